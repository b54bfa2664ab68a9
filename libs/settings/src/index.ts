export {
  type KafkaSettings,
  readSettings,
  type ReviewSettings,
  type Settings,
  SettingsError,
  type SiteSettings,
  type Storage,
} from './settings';
export { type Variable, VARIABLES } from './variables';
export type { Rate } from './limit-formats';
export type { LimitSettings, RateName } from './limit-settings';
