import { mergeConfig } from 'vite';
import { pageConfig } from './build/config.ts';
import { offlinePad } from './build/offline-pad.ts';

export default mergeConfig(pageConfig('apps/web', 'web'), {
  plugins: [offlinePad()],
  // This proxy lets `npx vite apps/web` use the server that `npm start` runs.
  server: { proxy: { '^/(graphql|graphiql|export)': { target: 'http://127.0.0.1:4000', ws: true } } },
});
