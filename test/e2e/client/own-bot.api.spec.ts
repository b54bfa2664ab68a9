import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { serverForSuite } from '../../support/server';

const suite = serverForSuite();

it('runs the example of the manual', async () => {
  const example = /```ts\n([\s\S]+?)```/.exec(readFileSync('docs/clients/own-bot.md', 'utf8'))![1]!;
  // The example is written inside the project, where its imports resolve.
  mkdirSync('.cache', { recursive: true });
  const folder = mkdtempSync('.cache/example-');
  const file = join(folder, 'my-bot.ts');
  writeFileSync(file, example);

  try {
    const { stdout } = await promisify(execFile)(process.execPath, ['--import', 'tsx', file, suite.url]);
    const [own, other, deals] = /^The match ended (\d+):(\d+), after (\d+) verified deals\.\n$/
      .exec(stdout)!
      .slice(1)
      .map(Number);
    expect(own).not.toBe(other);
    expect(deals).toBeGreaterThanOrEqual(3);
  } finally {
    rmSync(folder, { recursive: true });
  }
});
