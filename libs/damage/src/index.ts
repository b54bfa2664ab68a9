export { type DamageAlarm, listenForDamage, reportDamage } from './alarm';
export { HOW_TO_RESTORE, StorageDamagedError } from './error';
export { damagedFile, throwIfCorrupt } from './sqlite';
