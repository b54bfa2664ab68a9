import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { precompress } from './build/precompress.ts';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here('.'),
  resolve: { alias: [{ find: /^@gaigel\/(.+)$/, replacement: here('../../libs/$1/src/index.ts') }] },
  plugins: [precompress()],
  build: {
    outDir: here('../../dist/apps/web'),
    emptyOutDir: true,
    reportCompressedSize: false,
    // The Content-Security-Policy admits no fonts from data: addresses.
    assetsInlineLimit: 0,
    manifest: true,
    rolldownOptions: {
      // Otherwise the unused schemas of the rules bring zod, which is large and tries `eval`.
      treeshake: { moduleSideEffects: (id) => (id.startsWith(here('../../libs/')) ? false : undefined) },
      // "use client" means nothing where there are no server components.
      checks: { moduleLevelDirective: false },
    },
  },
});
