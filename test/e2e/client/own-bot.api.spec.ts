import { execFile, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import type { TableView } from '@gaigel/client';
import { clientRig, playUntil } from '../../support/client-rig';
import { serverForSuite } from '../../support/server';
import { until } from '../../support/until';

const suite = serverForSuite();
const rig = clientRig(suite);

// The examples are written inside the project, where their imports resolve.
let folder: string;
beforeAll(() => {
  mkdirSync('.cache', { recursive: true });
  folder = mkdtempSync('.cache/example-');
});
afterAll(() => rmSync(folder, { recursive: true }));

/** Gives the arguments with which Node runs the TypeScript example of a page. */
function exampleOn(page: string) {
  const file = join(folder, `${page}.ts`);
  writeFileSync(file, /```ts\n([\s\S]+?)```/.exec(readFileSync(`docs/clients/${page}.md`, 'utf8'))![1]!);
  return ['--import', 'tsx', file, suite.url];
}

it('runs the example of the manual', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, exampleOn('own-bot'));
  const [own, other, deals] = /^The match ended (\d+):(\d+), after (\d+) verified deals\.\n$/
    .exec(stdout)!
    .slice(1)
    .map(Number);
  expect(own).not.toBe(other);
  expect(deals).toBeGreaterThanOrEqual(3);
});

it("keeps seats and hands apart in the manual's Apollo cache", async () => {
  const boardOf = ({ id, mySeat, awaitedSeat, seats, hand }: TableView) =>
    JSON.stringify([
      [id, mySeat, awaitedSeat],
      seats.map(({ number, occupant }) => [number, occupant?.playerId]),
      [hand?.id, hand?.cards, hand?.trumps],
    ]);
  // Ann has another seat and another opponent at each table.
  const [ann, bob, cem] = [await rig.guest(), await rig.guest(), await rig.guest()];
  const first = await rig.deal(ann, bob);
  const hers = [first[0], (await rig.deal(cem, ann))[1]];

  const program = spawn(process.execPath, [...exampleOn('recipes'), ann.token, ...hers.map(({ id }) => id)]);
  const printed: TableView[] = [];
  let complaints = '';
  createInterface(program.stdout).on('line', (line) => printed.push(JSON.parse(line)));
  program.stderr.on('data', (text) => (complaints += text));
  const showsBoth = () =>
    until(() => {
      if (complaints) throw new Error(complaints);
      const latest = hers.map(({ id }) => printed.findLast((table) => table.id === id));
      return latest.every((table, index) => table && boardOf(table) === boardOf(hers[index]!.view));
    });
  try {
    await showsBoth();
    await playUntil(first, () => first.every(({ view }) => view.hand!.number >= 2));
    await showsBoth();
  } finally {
    program.kill();
  }

  const handsAt = (id: string) =>
    new Set(printed.filter((table) => table.id === id).map(({ hand }) => hand!.id));
  expect(handsAt(first[0].id).size).toBeGreaterThanOrEqual(2);
  expect(printed.filter(({ id }) => id === hers[1]!.id).map(boardOf)).toEqual([boardOf(hers[1]!.view)]);
});
