export { findLog, findStore, type LogName, sqliteFileOf } from './existing-storage';
export { upcastPrivateDocument } from './private-format';
export {
  claimDataFolder,
  openLog,
  openPresenceChannel,
  openRatingsSequence,
  openResultsTopic,
  openStore,
} from './storage';
export { RESTORES, START_AFRESH } from './unfinished-restore';
