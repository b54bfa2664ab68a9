export { createLogger, type Logger } from './logger';
export { type KafkaSettings, readSettings, type Settings, SettingsError, type Storage } from './settings';
export { openLog, openStore } from './storage';
export { type Variable, VARIABLES } from './variables';
