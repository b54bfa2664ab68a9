import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** This environment lacks what `npm run` has added, which would tie a command to the checkout. */
const OWN_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache|cafile|nodedir)$)|NODE_ENV$)/.test(name),
  ),
);
OWN_ENV.PATH = OWN_ENV.PATH!.split(':')
  .filter((folder) => !folder.includes('node_modules'))
  .join(':');

export async function run(cwd: string, [command, ...args]: string[], env: Record<string, string> = {}) {
  try {
    return (await promisify(execFile)(command!, args, { cwd, env: { ...OWN_ENV, ...env } })).stdout;
  } catch (error: any) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** Offers the checkout's SQLite as the prebuilt binary that an install downloads, to spare minutes of compiling. */
export async function offerPrebuiltSqlite(folder: string) {
  const { version } = JSON.parse(readFileSync('node_modules/better-sqlite3/package.json', 'utf8'));
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  await run('node_modules/better-sqlite3', [
    'tar',
    '-czf',
    join(folder, name),
    'build/Release/better_sqlite3.node',
  ]);
  return { npm_config_better_sqlite3_local_prebuilds: folder, npm_config_prefer_offline: 'true' };
}
