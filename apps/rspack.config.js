// Each app is bundled with its packages, which is quicker to start than thousands of files.
// nest-cli.json excludes those that load files of their own, such as a worker's script.
import { chmodSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { LicenseWebpackPlugin } from 'license-webpack-plugin';

/** Libraries ask for these only for features that Gaigel does not use, so they are not installed. */
const NOT_INSTALLED = /^(@apollo\/(gateway|subgraph)|@as-integrations\/fastify|ts-morph)(\/|$)/;

// Worker threads and the reader's process load these without the rest of the server.
const FURTHER_ENTRIES = {
  'apps/server': {
    jobs: resolve('libs/services/workers/jobs.ts'),
    projector: resolve('apps/server/src/ops/projector/thread.ts'),
    reader: resolve('apps/server/src/reader.ts'),
    writer: resolve('apps/server/src/core/threads/writer.ts'),
  },
};

// The bundler comments out a shebang in the source, and writes no file as executable.
const makeExecutable = (compiler) =>
  compiler.hooks.assetEmitted.tap('make-executable', (name, { targetPath }) => {
    if (name.endsWith('main.js')) chmodSync(targetPath, 0o755);
  });

const PACKAGE_FOLDER = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/;

// The plugin overlooks concatenated ES modules, so it is told of every package that was read.
const writeLicenses = (outputFilename) => (compiler) => {
  const additionalModules = [];
  compiler.hooks.thisCompilation.tap('licenses', (compilation) =>
    compilation.hooks.finishModules.tap('licenses', (modules) => {
      for (const { resource = '' } of modules) {
        const [directory, name] = PACKAGE_FOLDER.exec(resource) ?? [];
        if (name) additionalModules.push({ name, directory });
      }
    }),
  );
  new LicenseWebpackPlugin({ outputFilename, additionalModules, perChunkOutput: false }).apply(compiler);
};

export default (defaults, rspack) => {
  // For Nest's ES2021, each class field becomes a call and each private one a WeakMap.
  defaults.module.rules[0].use[0].options.jsc.target = 'es2023';
  const folder = dirname(defaults.output.filename);
  const shebang = new rspack.BannerPlugin({ banner: '#!/usr/bin/env node', raw: true, entryOnly: true });
  return {
    entry: { main: defaults.entry, ...FURTHER_ENTRIES[folder] },
    // What an app imports only when it needs it stays beside the app's own file.
    output: { ...defaults.output, filename: `${folder}/[name].js`, chunkFilename: `${folder}/[name].js` },
    // Without this, every use of an import is a call to a getter, which slows the search severalfold.
    optimization: { ...defaults.optimization, concatenateModules: true },
    plugins: [
      ...defaults.plugins,
      new rspack.IgnorePlugin({ resourceRegExp: NOT_INSTALLED }),
      writeLicenses(`${folder}/licenses.txt`),
      ...(folder === 'apps/cli' ? [shebang, makeExecutable] : []),
    ],
  };
};
