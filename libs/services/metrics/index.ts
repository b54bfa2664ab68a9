export { Metrics } from './metrics';
export { serveMetrics } from './serve-metrics';
export { watchStorage } from './watch-storage';
