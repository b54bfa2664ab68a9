import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Starts the built command as a user would. */
export function spawnGaigel(args: string[], env: Record<string, string> = {}) {
  const child = spawn(process.execPath, ['dist/apps/cli/main.js', ...args], {
    // Jest sets NODE_ENV to `test`, under which graphql-js and Express run slower code than users get.
    env: { ...process.env, NODE_ENV: undefined, ...env },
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
