import type { ConnectionOptions } from 'node:tls';
import type { Reporter } from '../reporter';

export interface Address {
  host: string;
  port: number;
}

export interface KafkaLogOptions {
  /** Each as `host:port`. */
  brokers: string[];
  topicPrefix: string;
  /** For a new topic; one that exists keeps its own count. */
  partitions?: number;
  tls?: ConnectionOptions;
  sasl?: { mechanism: 'plain' | 'scram-sha-256' | 'scram-sha-512'; username: string; password: string };
  /** Where to connect for the address that a broker advertises: through a tunnel or a proxy. */
  route?: (advertised: Address) => Address;
  logger?: Reporter;
}
