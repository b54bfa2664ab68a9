export * from './deal';
export * from './seat-draws';
export { faultInRecordedDeal } from './check-proof';
export { cutterBy, faultInWitnessedDeal } from './check-witnessed';
export { type DealFault, dealFault, type DealFaultKind } from './faults';
export type { Sighting, Witness } from './witness';
export { seededDraws, seededShuffle } from './seeded-draws';
