export * from './public';

// For the `gaigel` command and the web app alone.
export { allPages } from './features/account';
export { LeftOutTally } from './records/left-out-tally';
export { MAX_RECORD_CHARACTERS } from './records/record-splitter';
export { siteUrlOf, socketUrlOf } from './transport/address';
