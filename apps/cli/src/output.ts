import { once } from 'node:events';

/** Waits for a slow reader, so that long output does not pile up in memory. */
export async function printLine(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}
