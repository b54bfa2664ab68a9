export { listenForDamage, reportDamage } from './alarm';
export { StorageDamagedError } from './error';
export { damagedFile, throwIfCorrupt } from './sqlite';
