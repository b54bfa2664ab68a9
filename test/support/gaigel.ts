import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';

/** Starts the built command as a user would, or the one that is installed in a folder. */
export function spawnGaigel(args: string[], env: Record<string, string> = {}, installedIn?: string) {
  const main = installedIn ? 'node_modules/.bin/gaigel' : 'dist/apps/cli/main.js';
  const child = spawn(process.execPath, [main, ...args], {
    cwd: installedIn,
    // Jest sets NODE_ENV to `test`, under which graphql-js and Express run slower code than users get.
    // Extra certificates slow the start of every process, and a test speaks only to this machine.
    env: { ...process.env, NODE_ENV: undefined, NODE_EXTRA_CA_CERTS: undefined, ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const exited = once(child, 'close').then(([code]) => ({ code: code as number | null, ...output }));
  return { child, output, exited };
}

export function runGaigel(
  args: string[],
  { env = {}, input = '' }: { env?: Record<string, string>; input?: string } = {},
) {
  const { child, exited } = spawnGaigel(args, env);
  // A command that fails at once may never read its input.
  child.stdin.on('error', () => undefined).end(input);
  return exited;
}

/** Returns what a command prints, and throws if it fails. */
export async function gaigelOutput(args: string[], env: Record<string, string> = {}) {
  const { code, stdout, stderr } = await spawnGaigel(args, env).exited;
  if (code !== 0) throw new Error(`gaigel ${args.join(' ')} ended with ${code}: ${stdout}${stderr}`);
  return stdout;
}

/** Returns what a command prints as bytes, and throws if it fails. */
export async function gaigelBytes(args: string[]) {
  const options = { encoding: 'buffer', maxBuffer: Infinity } as const;
  return (await promisify(execFile)(process.execPath, ['dist/apps/cli/main.js', ...args], options)).stdout;
}
