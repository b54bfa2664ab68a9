export { Archive } from './archive';
export type { ArchivedHand, ArchivedOccupant, TimedEvent } from './finished-hand';
export type { ArchivedMatch } from './finished-match';
export { InvalidCursorError } from './hands/cursor';
export type { HandPage, HandSearch } from './hands/queries';
export * from './statistics';
export { type Projector, startProjector } from './projector/projector';
