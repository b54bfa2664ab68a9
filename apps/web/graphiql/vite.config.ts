import { mergeConfig } from 'vite';
import { pageConfig } from '../build/config.ts';

// GraphiQL is a build of its own, so that the app shares no chunk with it and never waits for it.
export default mergeConfig(pageConfig('apps/web/graphiql', 'graphiql'), {
  base: '/graphiql/',
  // The Monaco editor is one large chunk that cannot be split.
  build: { chunkSizeWarningLimit: 5000 },
  worker: { format: 'es' },
});
