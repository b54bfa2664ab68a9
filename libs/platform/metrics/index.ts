export { Metrics, serveMetrics } from './metrics';
