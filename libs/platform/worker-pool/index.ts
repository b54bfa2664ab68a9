export { NoResult } from './job';
export { workOn } from './job';
export { type PoolOptions, WorkerPool } from './worker-pool';
