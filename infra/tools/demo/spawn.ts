import { spawn } from 'node:child_process';

/** Runs the demo on a free port. `started` gives its address and its folder. */
export function spawnDemo(args: string[] = []) {
  const child = spawn(process.execPath, ['--import', 'tsx', 'infra/tools/demo/main.ts', ...args], {
    env: { ...process.env, PORT: '0', HOST: '127.0.0.1' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  async function readOn() {
    let printed = '';
    for await (const text of child.stdout.iterator({ destroyOnReturn: false })) {
      const found = /at (http\S+)[^]*(?:removes|keeps) (.+)\n/.exec((printed += text));
      if (found) return { url: found[1]!, folder: found[2]! };
    }
    throw new Error(`The demo did not start: ${printed}`);
  }
  return { child, started: readOn() };
}
