export { Metrics } from './metrics';
export { serveMetrics } from './serve-metrics';
