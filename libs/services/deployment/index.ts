export { claimDataFolder } from './data-folder';
export { findLog, findStore, type LogName, sqliteFileOf } from './existing-storage';
export { upcastPrivateDocument } from './private-upcast';
export { openLog, openPresenceChannel, openRatingsSequence, openResultsTopic, openStore } from './storage';
export { RESTORES, START_AFRESH } from './unfinished-restore';
