import { resolve } from 'node:path';
import { BroadcastChannel } from 'node:worker_threads';

const HOW_TO_RESTORE =
  'Restore a backup into empty storage with "gaigel restore FILE". ' +
  'Without a backup, "gaigel recover" says how to go on and what would be lost.';

/**
 * Stored data is lost, is corrupt, or belongs to another installation. Unlike an outage, this does not pass by
 * waiting.
 */
export class StorageDamagedError extends Error {
  override readonly name = 'StorageDamagedError';

  /** @param finding Whole sentences that name the file, topic or database. */
  constructor(readonly finding: string) {
    super(`${finding} ${HOW_TO_RESTORE}`);
  }
}

// Damage can be met in any thread, and under callers that retry or swallow errors. A broadcast channel
// takes it straight to the code that stops the process.
const CHANNEL = 'gaigel:storage-damage';

/** Raises the alarm in every thread of this process, and returns the error to throw. */
export function reportDamage(finding: string): StorageDamagedError {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(finding);
  channel.close();
  return new StorageDamagedError(finding);
}

export interface DamageAlarm {
  /** Rejects with the first damage that any thread reports. It never resolves. */
  raised: Promise<never>;
  close(): void;
}

export function listenForDamage(): DamageAlarm {
  const channel = new BroadcastChannel(CHANNEL);
  channel.unref();
  const raised = new Promise<never>((_, reject) => {
    channel.onmessage = ({ data }) => reject(new StorageDamagedError(data as string));
  });
  // The alarm can go off before its owner waits for it.
  raised.catch(() => undefined);
  return { raised, close: () => channel.close() };
}

const CORRUPTION_CODES = /^SQLITE_(CORRUPT|NOTADB|IOERR_CORRUPTFS)/;

/**
 * Reports that a file is damaged, and returns the error to throw. The cause must not quote the file, which holds
 * secrets.
 */
export function damagedFile(file: string, cause: string): StorageDamagedError {
  return reportDamage(`${resolve(file)} is damaged: ${cause}.`);
}

/** Reports and throws damage if that is what SQLite's error means. A lock or a full disk is only an outage. */
export function throwIfCorrupt(error: unknown, file: string): void {
  const { code, message } = error as { code?: unknown; message: string };
  if (typeof code === 'string' && CORRUPTION_CODES.test(code)) throw damagedFile(file, message);
}
