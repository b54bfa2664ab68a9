import { once } from 'node:events';
import type { Player } from '@gaigel/accounts';

/** Waits for a slow reader, so that long output does not pile up in memory. */
export async function printLine(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

export function nameOf({ name, id }: Player): string {
  return `${name} (${id})`;
}
