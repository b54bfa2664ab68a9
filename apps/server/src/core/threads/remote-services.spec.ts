import { fork } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { StoreUnavailableError } from '@gaigel/store';
import { RemoteServices } from './remote-services';

const folder = mkdtempSync(join(tmpdir(), 'gaigel-remote-'));
afterAll(() => rmSync(folder, { recursive: true }));

const file = join(folder, 'host.cjs');
writeFileSync(
  file,
  `const { parentPort } = require('node:worker_threads');
  let count = 0;
  (parentPort ?? process).on('message', ({ id, call }) => {
    if (call.method === 'crash') process.exit(1);
    const message = { id, reply: { value: ++count } };
    if (call.method === 'count') parentPort ? parentPort.postMessage(message) : process.send(message);
  });`,
);
const callOf = (method: string) => ({ service: 'test', method, args: [] });

it.each([
  ['thread', () => new Worker(file, { execArgv: [] })],
  ['process', () => fork(file, { execArgv: [] })],
])('starts a %s again after a crash, and fails the calls that it leaves unanswered', async (name, start) => {
  const remote = new RemoteServices(name, start);
  expect(await Promise.all([remote.call(callOf('count')), remote.call(callOf('count'))])).toEqual([1, 2]);
  await expect(remote.call(callOf('crash'))).rejects.toThrow(`The ${name} has stopped.`);
  expect(await remote.call(callOf('count'))).toBe(1);

  const unanswered = remote.call(callOf('wait')).catch((error: unknown) => error);
  await remote.close(callOf('count'));
  expect(await unanswered).toBeInstanceOf(StoreUnavailableError);
  await expect(remote.call(callOf('count'))).rejects.toThrow('The store is closed.');
});
