export { NoResult, workOn } from './job';
export { type PoolOptions, WorkerPool } from './worker-pool';
