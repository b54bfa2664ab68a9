export { LEFT_OUT_REASONS, type LeftOut, type SeatKind, timesOf } from './details';
export * from './events';
export { type CheckedRecord, leftOutOf, RECORDS_PER_REQUEST, refereeImport } from './referee';
