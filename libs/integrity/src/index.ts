export { bindStorage } from './binding';
export { guardStorage, refuseUsedStorage } from './guard';
export { beginRecovery, finishRecovery, planRecovery } from './recovery';
