export { backUp } from './backup/back-up';
export { type Counts, KEPT_COLLECTIONS } from './backup/contents';
export { checkBackup } from './backup/read-file';
export { restore } from './backup/restore';
export { bindStorage } from './integrity/binding';
export { guardStorage, refuseUsedStorage } from './integrity/guard';
export { beginRecovery, finishRecovery, planRecovery } from './integrity/recovery';
export { audit } from './audit/audit';
export type { AuditReport, ClubFault, Difference, LogFault } from './audit/report';
