import { readFileSync, statfsSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';

// `npm test` runs on SQLite. `npm run test:cluster` starts Kafka and MongoDB, sets this flag,
// and runs every suite that touches storage on them instead.
const onCluster = process.env.GAIGEL_TEST_CLUSTER === 'true';
// `npm run test:browser` sets this flag.
const needsBrowser = process.env.GAIGEL_TEST_BROWSER === 'true';
// `npm run test:long` sets this flag, which adds the suites whose subject does not depend on storage.
const isLongRun = process.env.GAIGEL_TEST_LONG === 'true';

const cores = availableParallelism();
// The cache stays on the disk, even if the tests' files go in memory.
const cacheDirectory = join(tmpdir(), `jest-${process.getuid?.() ?? ''}`);

/** Whether /dev/shm is mounted, allows programs to run, and has room for 2 GB. */
function isMemoryUsable() {
  if (process.platform !== 'linux') return false;
  const mounts = readFileSync('/proc/mounts', 'utf8');
  if (!mounts.includes(' /dev/shm ') || / \/dev\/shm .*noexec/.test(mounts)) return false;
  const { bavail, bsize } = statfsSync('/dev/shm');
  return bavail * bsize > 2e9;
}

// The suites on SQLite sync thousands of files, but none cuts the power. So the files go in memory if they can.
if (!onCluster && !needsBrowser && isMemoryUsable()) process.env.TMPDIR ??= '/dev/shm';

const SUITES = {
  plain: {
    sqlite: String.raw`(?<!\.cluster|\.browser)\.spec\.ts$`,
    cluster: String.raw`\.(${isLongRun ? 'api|' : ''}contract|e2e|cluster|cluster\.browser)\.spec\.ts$`,
  },
  browser: {
    sqlite: String.raw`(?<!\.cluster)\.browser\.spec\.ts$`,
    cluster: String.raw`\.browser\.spec\.ts$`,
  },
};

export default {
  roots: ['apps', 'libs', 'infra', 'test'],
  testRegex: SUITES[needsBrowser ? 'browser' : 'plain'][onCluster ? 'cluster' : 'sqlite'],
  cacheDirectory,
  testEnvironment: '<rootDir>/test/support/jest/environment.js',
  runtime: '<rootDir>/test/support/jest/runtime.js',
  testSequencer: '<rootDir>/test/support/jest/sequencer.js',
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: {
    '^@gaigel/([^/]+)$': ['domain/', 'platform/', 'services/', ''].map(
      (layer) => `<rootDir>/libs/${layer}$1/index.ts`,
    ),
  },
  transform: {
    '\\.ts$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2023',
          experimental: { keepImportAttributes: true },
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
        },
      },
    ],
  },
  // Many suites mostly wait, and Jest's default is a single worker on two cores.
  maxWorkers: Math.min(needsBrowser ? cores : (onCluster ? 1 : 2) * cores + 1, 8),
  testTimeout: 300_000,
};
