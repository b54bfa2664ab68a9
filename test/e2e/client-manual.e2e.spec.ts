import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { jest } from '@jest/globals';
import { serverForSuite } from '../support/server';

const suite = serverForSuite();

it('runs the example of the manual', async () => {
  const example = /```ts\n([\s\S]+?)```/.exec(readFileSync('docs/client.md', 'utf8'))![1]!;
  // Inside the project, where its imports resolve.
  mkdirSync('.cache', { recursive: true });
  const folder = resolve(mkdtempSync('.cache/example-'));
  writeFileSync(join(folder, 'example.ts'), example.replace('http://localhost:4000', suite.url));
  const log = jest.spyOn(console, 'log').mockImplementation(() => undefined);

  try {
    await import(join(folder, 'example.ts'));
    expect(log.mock.calls).toEqual([
      [expect.objectContaining({ handNumber: 1, verified: true, withOwnSalt: true })],
    ]);
  } finally {
    log.mockRestore();
    rmSync(folder, { recursive: true });
  }
});
