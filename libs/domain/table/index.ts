export * from './access';
export * from './blocks';
export type { Bot } from './bot-turns';
export * from './catch-up';
export { CHAT_LINES_PER_PLAYER, MUTES_PER_PLAYER } from './commands/chat';
export { changedSettingsRefusal } from './consent';
export * from './create';
export * from './cursor';
export * from './decide';
export type { CommandContext } from './draft';
export * from './scheduled-actions';
export * from './events';
export * from './evolve';
export * from './history';
export * from './moderation';
export { abortingPlayerIds, noShowIds } from './participation';
export * from './practice';
export { RATED_CLOCK_SECONDS, unregisteredRefusal } from './rated';
export * from './rematch';
export * from './resolve-settings';
export { playerIdOf } from './occupant';
export {
  awaitedSeat,
  hasPerson,
  isRematchOffer,
  memberIds,
  missingPlayerIds,
  seatedPlayerIds,
  seatOf,
} from './seats';
export * from './seen-events';
export * from './settings';
export * from './stand-in';
export * from './stream';
export * from './table';
export * from './view';
export * from './orders';
export { rankSides } from './standing';
