export { Closers } from './closers';
export { createLogger, type Logger } from './logger';
