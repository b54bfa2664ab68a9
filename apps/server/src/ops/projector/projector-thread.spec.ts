import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ProjectorThread } from './projector-thread';

const folder = mkdtempSync(join(tmpdir(), 'gaigel-thread-'));
afterAll(() => rmSync(folder, { recursive: true }));

function threadThat(code: string) {
  const file = join(folder, `${crypto.randomUUID()}.mjs`);
  writeFileSync(file, `import { parentPort as port } from 'node:worker_threads';\n${code}`);
  return new ProjectorThread(file);
}

it('gives the cause if it cannot start, and can be stopped all the same', async () => {
  const thread = threadThat('throw new Error("No database.")');
  await expect(thread.started).rejects.toMatchObject({ message: 'No database.' });
  await thread.stop();
});

it('tells which worker has stopped, and counts a crash for both', async () => {
  const thread = threadThat(`
    port.postMessage({ kind: 'started' });
    port.postMessage({ kind: 'relay', cause: 'Another log.' });
    port.on('message', () => { throw new Error('Crashed.'); });`);
  await thread.started;
  expect((await thread.failed.relay).message).toBe('Another log.');
  await thread.stop();
  expect((await thread.failed.projector).message).toBe('Crashed.');
});
