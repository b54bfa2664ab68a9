const PURE = '^libs/(rules|table|tournament|player|lobby|bots|fair-deal|hand-import|refusal|csv|schemas)/';
const TESTS = String.raw`\.spec\.ts$`;

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('everything-resolves', {}, { couldNotResolve: true }),
    forbid('apps-stand-alone', { path: '^apps/([^/]+)/' }, { path: '^apps/', pathNot: '^apps/$1/' }),
    forbid('libs-know-no-app', { path: '^libs/' }, { path: '^apps/' }),
    forbid(
      'the-web-app-knows-only-the-client-and-csv',
      { path: '^apps/web/' },
      { path: '^libs/', pathNot: '^libs/(client|csv)/' },
    ),
    forbid('nest-stays-in-apps', { path: '^libs/' }, { path: 'node_modules/@nestjs/' }),
    forbid(
      'libs-are-used-through-their-index',
      { path: '^((?:apps|libs)/[^/]+)/' },
      { path: '^libs/', pathNot: ['^$1/', String.raw`^libs/[^/]+/src/index\.ts$`] },
    ),
    forbid(
      'pure-libs-do-no-io',
      { path: PURE, pathNot: TESTS },
      { pathNot: [PURE, 'node_modules/(zod|@noble/hashes)/'] },
    ),
    forbid(
      'commands-never-read-projections',
      { path: '^libs/(live|table|accounts)/' },
      { path: '^libs/read-models/' },
    ),
    forbid(
      'kafkajs-stays-in-event-log',
      { pathNot: ['^libs/event-log/', '^infra/', TESTS] },
      { path: 'node_modules/kafkajs/' },
    ),
    forbid(
      'mongodb-stays-in-store',
      { pathNot: ['^libs/store/', '^infra/', TESTS] },
      { path: 'node_modules/mongodb/' },
    ),
    forbid('source-uses-no-test-code', { pathNot: [TESTS, '^test/'] }, { path: [TESTS, '^test/'] }),
  ],
  options: {
    doNotFollow: { path: ['node_modules', '^test/'] },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
    },
  },
};
