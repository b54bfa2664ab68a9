export * from './public';

// For the `gaigel` command alone.
export { MAX_RECORD_CHARACTERS } from './records/record-splitter';
export { siteUrlOf, socketUrlOf } from './transport/address';
