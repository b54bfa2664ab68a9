export { createLogger, type Logger } from './logger';
export { openLog, openStore } from './storage';
