import { chmodSync } from 'node:fs';

// The bundler comments out a shebang in the source, and writes no file as executable.
const makeExecutable = (compiler) =>
  compiler.hooks.assetEmitted.tap('make-executable', (name, { targetPath }) => {
    if (name.endsWith('main.js')) chmodSync(targetPath, 0o755);
  });

export default (defaults, rspack) => ({
  // What a command imports only when it runs stays beside the command's own file.
  output: { ...defaults.output, chunkFilename: 'apps/cli/[name].js' },
  plugins: [
    ...defaults.plugins,
    new rspack.BannerPlugin({ banner: '#!/usr/bin/env node', raw: true, entryOnly: true }),
    makeExecutable,
  ],
});
