export { type SeatKind, timesOf } from './details';
export * from './events';
export { LEFT_OUT_REASONS, type LeftOut } from './left-out';
export { type CheckedRecord, leftOutOf, RECORDS_PER_REQUEST, refereeImport } from './referee';
