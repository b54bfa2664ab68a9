export * from './command-id';
export * from './action-scheduler';
export { keyReused } from './executor';
export * from './feed';
export { CLOSED_STREAM_MEMORY_MS, type HeldStreams } from './held-streams';
export * from './live-node';
export { discardSnapshot, snapshotPosition } from './snapshot';
export type * from './stream-kind';
export { logUnavailable } from './waiters';
