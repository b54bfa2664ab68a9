import { spawnSync } from 'node:child_process';

// In a process of its own, so that the bundle meets none of the globals or module hooks of Jest.
const BUNDLE_AND_RUN = `
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { runInNewContext } from 'node:vm';
import { rspack } from '@rspack/core';

const path = mkdtempSync(join(tmpdir(), 'gaigel-bundle-'));
const stats = await promisify(rspack)({
  mode: 'production',
  target: 'web',
  entry: './libs/client/src/index.ts',
  output: { path, library: 'gaigel' },
  resolve: { extensions: ['.ts', '.js'], tsConfig: resolve('tsconfig.json') },
  module: { rules: [{ test: /\\.ts$/, loader: 'builtin:swc-loader' }] },
});
if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
const script = readFileSync(join(path, 'main.js'), 'utf8');
rmSync(path, { recursive: true });
console.log(runInNewContext(script + '; typeof gaigel.GaigelClient', { TextEncoder }));
`;

it('bundles for a browser, and loads without anything of Node', () => {
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', BUNDLE_AND_RUN], {
    encoding: 'utf8',
  });

  expect({ stdout, stderr }).toEqual({ stdout: 'function\n', stderr: '' });
});
