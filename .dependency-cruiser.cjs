// The layers of docs/contributors/architecture.md. A folder's place says what it may use.
const SERVER = '^apps/server/src';
const WEB = '^apps/web/src';
/** The packages that do no I/O. */
const PURE_PACKAGES = 'node_modules/(zod|@noble/hashes|unhomoglyph|out-of-character)/';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

/** Each of the folders may use those that come after it, and none before it. */
const inOrder = (name, folders) =>
  folders
    .slice(1)
    .map((folder, index) => forbid(name, { path: folder }, { path: folders.slice(0, index + 1) }));

const onlyIn = (folder, name) =>
  forbid(`${name}-stays-in-its-folder`, { pathNot: folder }, { path: `node_modules/${name}/` });

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    { ...forbid('no-folder-cycles', {}, { circular: true }), scope: 'folder' },
    forbid('everything-resolves', {}, { couldNotResolve: true }),

    ...inOrder('layers', ['^apps/', '^libs/services/', '^libs/platform/']),
    ...inOrder('server-layers', [
      `${SERVER}/ops/`,
      `${SERVER}/api/`,
      `${SERVER}/transport/`,
      `${SERVER}/core/`,
    ]),
    ...inOrder('web-layers', [`${WEB}/app/`, `${WEB}/features/`, `${WEB}/game/`, `${WEB}/shared/`]),
    forbid(
      'the-domain-is-pure',
      { path: '^libs/domain/' },
      { pathNot: ['^libs/(domain|kernel)/', PURE_PACKAGES] },
    ),
    forbid('the-kernel-uses-nothing', { path: '^libs/kernel/' }, { pathNot: '^libs/kernel/' }),
    forbid(
      'the-platform-knows-no-game',
      { path: '^libs/platform/' },
      { path: '^libs/', pathNot: '^libs/(platform|kernel)/' },
    ),
    forbid(
      'transport-knows-no-feature',
      { path: `${SERVER}/transport/` },
      // It checks tokens, words refusals, and opens the read models for the reader.
      {
        path: '^libs/(domain|services)/',
        pathNot: '^libs/(domain/refusal|services/(accounts|settings|read-models))/',
      },
    ),
    forbid(
      'the-client-uses-only-the-domain',
      { path: '^libs/client/' },
      { path: '^(apps|libs)/', pathNot: '^libs/(client|domain)/' },
    ),
    forbid(
      'the-web-app-uses-only-the-client',
      { path: '^apps/web/' },
      { path: '^libs/', pathNot: '^libs/(client|domain/csv)/' },
    ),
    forbid(
      'commands-never-read-projections',
      { path: '^libs/(services/(play|accounts)|platform/streams)/' },
      { path: '^libs/(services/read-models|platform/projections)/' },
    ),

    forbid('apps-stand-alone', { path: '^apps/([^/]+)/' }, { path: '^apps/', pathNot: '^apps/$1/' }),
    forbid(
      'libs-are-used-through-their-index',
      { path: '^(apps/[^/]+|libs/client|libs/[^/]+/[^/]+)/' },
      { path: '^libs/', pathNot: ['^$1/', String.raw`^libs/(client|kernel|[^/]+/[^/]+)/index\.ts$`] },
    ),
    forbid('source-uses-no-test-code', {}, { path: '^(test|infra)/' }),
    onlyIn('^apps/', '@nestjs'),
    onlyIn('^libs/platform/event-log/', 'kafkajs'),
    onlyIn('^libs/platform/store/', 'mongodb'),
    onlyIn('^libs/platform/sqlite/', '@photostructure/sqlite'),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    // Tests may set up whatever they need, so the rules hold only for the source.
    exclude: { path: String.raw`\.spec\.ts$` },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
    },
  },
};
