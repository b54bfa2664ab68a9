export { openKafkaBroadcast } from './kafka-broadcast';
export { findKafkaLog, openKafkaLog } from './kafka-log';
export { openKafkaOutlet } from './kafka-outlet';
