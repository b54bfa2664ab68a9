import { execFile } from 'node:child_process';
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
