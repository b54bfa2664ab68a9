import { BroadcastChannel } from 'node:worker_threads';
import { StorageDamagedError } from './error';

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
