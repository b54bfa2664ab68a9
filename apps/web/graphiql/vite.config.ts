import { mergeConfig } from 'vite';
import { pageConfig } from '../build/config.ts';

// A build of its own, so that the app shares no chunk with it and never waits for it.
export default mergeConfig(pageConfig('apps/web/graphiql', 'graphiql'), {
  base: '/graphiql/',
  // Monaco comes in one piece.
  build: { chunkSizeWarningLimit: 5000 },
  worker: { format: 'es' },
});
