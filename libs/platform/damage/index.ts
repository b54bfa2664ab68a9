export { damagedFile, listenForDamage, reportDamage, StorageDamagedError, throwIfCorrupt } from './alarm';
