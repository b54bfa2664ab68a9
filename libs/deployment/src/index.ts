export { createLogger, type Logger } from './logger';
export { openLog, openPresenceChannel, openStore } from './storage';
