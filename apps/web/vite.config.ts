import { mergeConfig } from 'vite';
import { pageConfig } from './build/config.ts';

export default mergeConfig(pageConfig('apps/web', 'web'), {
  // For `npx vite apps/web` beside `npm start`.
  server: { proxy: { '^/(graphql|graphiql|export)': { target: 'http://127.0.0.1:4000', ws: true } } },
});
