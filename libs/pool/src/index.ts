export { NoResult } from './job';
export { SearchPool } from './search-pool';
