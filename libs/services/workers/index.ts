export { SearchPool } from './search-pool';
