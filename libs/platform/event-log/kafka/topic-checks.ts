import { reportDamage } from '@gaigel/damage';
import { UnsafeLogError } from '../errors';
import type { FetchedRecord } from './protocol';

export type TopicConfig = Record<string, string | undefined>;

interface Requirement {
  value: string;
  /** Accepts other values that do no harm. */
  allows?: (value: string) => boolean;
  otherwise: string;
}

const REQUIREMENTS: Record<string, Requirement> = {
  'retention.ms': { value: '-1', otherwise: 'deletes old events' },
  'retention.bytes': { value: '-1', otherwise: 'deletes old events' },
  'cleanup.policy': {
    value: 'delete',
    allows: (policy) => !policy.includes('compact'),
    otherwise: "keeps only each stream's last commit",
  },
  'unclean.leader.election.enable': { value: 'false', otherwise: 'lets a stale replica erase events' },
  'compression.type': {
    value: 'uncompressed',
    allows: (codec) => codec === 'producer' || codec === 'gzip',
    otherwise: 'this client cannot read',
  },
};

/**
 * The setting that makes an acknowledged record durable. An acknowledgement is not an fsync, so either a second
 * broker must have the record, or the only broker must flush it.
 */
export function durabilityFor(replicas: number): [name: string, value: string] {
  return replicas > 1 ? ['min.insync.replicas', '2'] : ['flush.messages', '1'];
}

export function configOfNewTopic(replicas: number): { name: string; value: string }[] {
  const [name, value] = durabilityFor(replicas);
  return [...Object.entries(REQUIREMENTS).map(([name, { value }]) => ({ name, value })), { name, value }];
}

function commandToSet(topic: string, broker: string, settings: string[]): string {
  return `kafka-configs.sh --bootstrap-server ${broker} --alter --topic ${topic} --add-config ${settings.join()}`;
}

export function checkConfig(config: TopicConfig, topic: string, broker: string): void {
  const broken = Object.entries(REQUIREMENTS).filter(([name, { value, allows }]) => {
    const actual = config[name];
    return actual !== undefined && actual !== value && !allows?.(actual);
  });
  if (broken.length === 0) return;
  const faults = broken.map(([name, { otherwise }]) => `${name}=${config[name]!}, which ${otherwise}`);
  const fixes = broken.map(([name, { value }]) => `${name}=${value}`);
  throw new UnsafeLogError(
    `The topic ${topic} has ${faults.join(', and ')}. Mend it with: ${commandToSet(topic, broker, fixes)}`,
  );
}

export function durabilityWarning(
  config: TopicConfig,
  replicas: number,
  topic: string,
  broker: string,
): string | undefined {
  const [name, value] = durabilityFor(replicas);
  const isDurable = replicas > 1 ? Number(config[name]) >= Number(value) : config[name] === value;
  if (isDurable) return undefined;
  const fix = commandToSet(topic, broker, [`${name}=${value}`]);
  return `The topic ${topic} can lose acknowledged events if a broker's machine fails. Mend it with: ${fix}`;
}

export function checkStart(startOffsets: number[], topic: string): void {
  const partition = startOffsets.findIndex((offset) => offset > 0);
  if (partition === -1) return;
  throw reportDamage(
    `The topic ${topic} has lost the first ${startOffsets[partition]!} records of partition ${partition}.`,
  );
}

export function checkWrittenWith({ writtenWith }: FetchedRecord, topic: string, partitions: number): void {
  if (writtenWith === undefined || writtenWith === partitions) return;
  const original = Math.min(writtenWith, partitions);
  throw new UnsafeLogError(
    `The topic ${topic} went from ${original} to ${Math.max(writtenWith, partitions)} partitions, ` +
      "which would scatter each stream's commits. Kafka cannot undo that: copy partitions " +
      `0 to ${original - 1}, each to its own number, into a new topic of ${original} partitions, ` +
      'and set the topic prefix to match.',
  );
}
