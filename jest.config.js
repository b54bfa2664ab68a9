// `npm test` runs on SQLite. `npm run test:cluster` starts Kafka and MongoDB, sets this flag,
// and runs every suite that touches storage on them instead.
const onCluster = process.env.GAIGEL_TEST_CLUSTER === 'true';

export default {
  roots: ['apps', 'libs', 'infra', 'test'],
  testRegex: onCluster
    ? String.raw`\.(contract|e2e|cluster)\.spec\.ts$`
    : String.raw`(?<!\.cluster)\.spec\.ts$`,
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^@gaigel/([^/]+)$': '<rootDir>/libs/$1/src/index.ts' },
  transform: {
    '\\.ts$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2023',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
        },
      },
    ],
  },
  testTimeout: 300_000,
};
