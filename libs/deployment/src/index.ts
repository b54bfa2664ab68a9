export { claimDataFolder } from './data-folder';
export { createLogger, type Logger } from './logger';
export { type Projecting, startProjecting } from './projecting';
export { openLog, openPresenceChannel, openRatingsSequence, openResultsTopic, openStore } from './storage';
