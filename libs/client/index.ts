export * from './public';

// Only the `gaigel` command and the web app use these. The package does not export them.
export { allPages } from './graphql/paging';
export { LeftOutTally } from './features/imports';
export { MAX_RECORD_CHARACTERS } from './features/find-records';
export { siteUrlOf, socketUrlOf } from './transport/address';

// The web app keeps a score pad without a server, and so runs the domain's scoring itself.
export * from '@gaigel/score-pads';
