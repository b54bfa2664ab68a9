import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, LOOPBACK } from '../../../services/ports';
import { Program } from '../../../services/program';
import type { Scope } from './scope';

const READY_MARK = 'is ready';
const LOOK_EVERY_MS = 10;

export interface ServerProcess {
  url: string;
  pid: number;
  secondsToReady: number;
  output(): string;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Runs Node with these arguments on a free port, and waits until it prints that it is ready. */
export async function startServer(
  scope: Scope,
  name: string,
  args: string[],
  env: Record<string, string | undefined>,
): Promise<ServerProcess> {
  const logFile = join(scope.folder(), 'output.log');
  const port = await freePort();
  const started = performance.now();
  const program = new Program(name, [process.execPath, ...args], {
    logFile,
    env: { NODE_ENV: 'production', HOST: LOOPBACK, PORT: String(port), ...env },
  });
  scope.defer(() => program.stop('SIGKILL'));
  const output = () => readFileSync(logFile, 'utf8');
  let hasEnded = false;
  void program.ended.then(() => (hasEnded = true));
  await program.ready(async () => {
    while (!hasEnded && !output().includes(READY_MARK)) await sleep(LOOK_EVERY_MS);
  });
  return {
    url: `http://${LOOPBACK}:${port}`,
    pid: program.pid,
    secondsToReady: (performance.now() - started) / 1000,
    output,
    stop: (signal) => program.stop(signal),
  };
}
