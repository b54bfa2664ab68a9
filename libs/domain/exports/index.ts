// These schemas describe what Gaigel hands to other programs. Types and JSON Schemas are derived from them.
export { EXPORTED_HAND, type ExportedHand } from './exported-hand';
export * from './fields';
export { HAND_RECORD } from './hand-record';
export { RESULT_RECORD, type ResultRecord } from './result-record';
