export { NoResult } from './job';
export { SearchPool } from './search-pool';
export { NICENESS } from './worker-pool';
