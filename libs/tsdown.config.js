// What the package exports: `gaigel/rules` and `gaigel/client`, with their packages bundled in, for Node and browsers.
import { dirname } from 'node:path';

export default {
  cwd: dirname(import.meta.dirname),
  entry: { rules: 'libs/rules/src/public.ts', client: 'libs/client/src/public.ts' },
  outDir: 'dist/library',
  platform: 'browser',
  dts: true,
  sourcemap: false,
  hash: false,
  deps: { onlyBundle: ['zod', '@noble/hashes', 'graphql-ws'] },
  checks: { pluginTimings: false },
};
