export { Closers } from './closers';
export { claimDataFolder } from './data-folder';
export { findLog, findStore, type LogName, sqliteFileOf } from './existing-storage';
export { createLogger, type Logger } from './logger';
export { openLog, openPresenceChannel, openRatingsSequence, openResultsTopic, openStore } from './storage';
export { RESTORES, START_AFRESH } from './unfinished-restore';
export { upcastPrivateDocument } from './private-upcast';
