// What the package exports: `gaigel/rules`, `gaigel/client` and `gaigel/bots`, with their packages bundled in, for
// Node and browsers.
import { dts } from 'rolldown-plugin-dts';

const bundle = (input, output) => ({
  input,
  output: { dir: 'dist/library', ...output },
  platform: 'browser',
  plugins: [dts({ sourcemap: false })],
  checks: { pluginTimings: false },
});

export default [
  bundle(
    { rules: 'libs/domain/rules/public.ts', client: 'libs/client/public.ts' },
    { cleanDir: true, chunkFileNames: 'common.js' },
  ),
  // In one build with the client, the bots' networks would land in a chunk that the client loads too.
  bundle({ bots: 'libs/domain/bots/public.ts' }),
];
