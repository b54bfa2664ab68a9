import type { ConnectionOptions } from 'node:tls';
import type { Reporter } from '../reporter';

export interface Address {
  host: string;
  port: number;
}

export interface KafkaLogOptions {
  /** Each broker is given as `host:port`. */
  brokers: string[];
  topicPrefix: string;
  /** The number of partitions of a new topic. A topic that exists keeps its own number. */
  partitions?: number;
  tls?: ConnectionOptions;
  sasl?: { mechanism: 'plain' | 'scram-sha-256' | 'scram-sha-512'; username: string; password: string };
  /** Maps the address that a broker advertises to the one to connect to, such as a tunnel or a proxy. */
  route?: (advertised: Address) => Address;
  logger?: Reporter;
}
