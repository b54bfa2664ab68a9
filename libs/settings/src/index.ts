export { type KafkaSettings, readSettings, type Settings, SettingsError, type Storage } from './settings';
export { type Variable, VARIABLES } from './variables';
