import { once } from 'node:events';
import type { Player } from '@gaigel/accounts';

/** Waits for a slow reader, so that long output does not pile up in memory. */
export async function print(output: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(output)) await once(process.stdout, 'drain');
}

export function printLine(line: string): Promise<void> {
  return print(`${line}\n`);
}

export function nameOf({ name, id }: Player): string {
  return `${name} (${id})`;
}
