export * from './deal';
export * from './proof';
export * from './umschlagen';
export { faultInRecordedDeal } from './check-recorded';
export { faultInWitnessedDeal } from './check-witnessed';
export type { DealFault, DealFaultKind } from './faults';
export type { Witness } from './witness';
