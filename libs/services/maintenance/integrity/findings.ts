import { existsSync } from 'node:fs';
import { type LogName, sqliteFileOf } from '@gaigel/deployment';
import type { Settings } from '@gaigel/settings';
import { databaseNameOf } from '@gaigel/store';

export type StorageSettings = Pick<Settings, 'storage'>;

/** The read models are a part of their own only on MongoDB, where they have their own database. */
export type Part = LogName | 'store' | 'readModels';

export type Finding =
  | { part: Part; kind: 'missing' | 'empty' | 'shortened' | 'foreign' | 'recovering' }
  /** The text is the storage adapter's own description of the damage. */
  | { part: Part; kind: 'corrupt'; text: string };

const ROLES: Record<Part, string> = {
  events: 'The event log',
  ratings: 'The ratings sequence',
  store: 'The store of accounts and keys',
  readModels: 'The archive',
};

/** The file, topic or database, as an operator finds it. */
export function locationOf({ storage }: StorageSettings, part: Part): string {
  if (storage.kind !== 'cluster')
    return sqliteFileOf(storage.dataDir, part === 'readModels' ? 'store' : part);
  if (part === 'events' || part === 'ratings') return `the topic ${storage.kafka.topicPrefix}.${part}`;
  return `the database ${databaseNameOf(storage.mongoUrl)}${part === 'store' ? '_private' : ''}`;
}

export function describeFinding(settings: StorageSettings, finding: Finding): string {
  const location = locationOf(settings, finding.part);
  const subject = `${ROLES[finding.part]}, ${location},`;
  switch (finding.kind) {
    case 'corrupt':
      return finding.text;
    case 'missing':
      return settings.storage.kind !== 'cluster' && existsSync(location)
        ? `${subject} has been emptied.`
        : `${subject} is missing.`;
    case 'empty':
      return `${subject} is missing or has been emptied.`;
    case 'shortened':
      return `${subject} lacks records that were read from it: it is an older copy, was cut short, or is another installation's.`;
    case 'foreign':
      return `${subject} belongs to another installation than the rest of the storage.`;
    case 'recovering':
      return `${subject} was lost, and "gaigel recover" has not finished.`;
  }
}

export function describeFindings(settings: StorageSettings, findings: Finding[]): string {
  const sentences = findings.map((finding) => describeFinding(settings, finding));
  const mayBeElsewhere = findings.some(({ kind }) => kind !== 'corrupt' && kind !== 'recovering');
  if (mayBeElsewhere) sentences.push('Check the settings, and put back what was moved.');
  return sentences.join(' ');
}
