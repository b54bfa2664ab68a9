import { writeFileSync } from 'node:fs';
import type { Network } from '../../../libs/domain/bots/learned/network';
import { type Networks, stepOf, type StoredNetwork } from '../../../libs/domain/bots/learned/stored-network';

const MAX_STEPS = 127;

export function storable({ shape, layers }: Network): StoredNetwork {
  const bytes: number[] = [];
  for (const { weights, width } of layers) {
    for (let start = 0; start < weights.length; start += width) {
      const row = weights.subarray(start, start + width);
      const largest = Math.max(...row.map(Math.abs));
      let scale = 0;
      while (stepOf(scale) * MAX_STEPS < largest) scale++;
      bytes.push(scale, ...row.map((weight) => Math.round(weight / stepOf(scale))));
    }
  }
  return { ...shape, rows: Buffer.from(bytes).toString('base64') };
}

/** Writes the networks where the expert reads them, and returns the file's path. */
export function storeNetworks(players: number, { valueNetwork, scorer }: Networks, command: string) {
  const file = `libs/domain/bots/learned/trained/players-${players}.generated.ts`;
  const stored = { valueNetwork: storable(valueNetwork), scorer: storable(scorer) };
  writeFileSync(
    file,
    `// Written by \`${command}\`.
import type { Networks, StoredNetwork } from '../stored-network';

export const NETWORKS: Networks<StoredNetwork> = ${JSON.stringify(stored, null, 2)};
`,
  );
  return file;
}
