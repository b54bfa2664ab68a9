import { resolve } from 'node:path';

// Worker threads load the jobs without the rest of the server.
export default (defaults) => ({
  entry: { main: defaults.entry, jobs: resolve('libs/pool/src/jobs.ts') },
  output: { ...defaults.output, filename: 'apps/server/[name].js' },
});
