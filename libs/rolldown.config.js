// What the package exports: `gaigel/rules` and `gaigel/client`, with their packages bundled in, for Node and browsers.
import { dts } from 'rolldown-plugin-dts';

export default {
  input: { rules: 'libs/domain/rules/public.ts', client: 'libs/client/public.ts' },
  output: { dir: 'dist/library', cleanDir: true, chunkFileNames: 'common.js' },
  platform: 'browser',
  plugins: [dts({ sourcemap: false })],
  checks: { pluginTimings: false },
};
