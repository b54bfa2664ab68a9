// This file fetches Kafka and MongoDB ahead of their first start. It needs no npm package, so it can run beside the
// install.
import { kafkaClassPath, mongodPath } from './downloads.js';

await Promise.all([kafkaClassPath(), mongodPath()]);
