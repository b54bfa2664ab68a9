export * from './deal';
export * from './proof';
export * from './umschlagen';
export { faultInRecordedDeal } from './check-recorded';
export { cutterBy, faultInWitnessedDeal } from './check-witnessed';
export { type DealFault, dealFault, type DealFaultKind } from './faults';
export type { Sighting, Witness } from './witness';
export * from './seat-draws';
export { seededDraws, seededShuffle } from './seeded-draws';
