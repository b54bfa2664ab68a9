export { backUp } from './back-up';
export { type Counts, KEPT_COLLECTIONS } from './contents';
export { checkBackup } from './read-file';
export { restore } from './restore';
