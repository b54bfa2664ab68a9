import { readFileSync } from 'node:fs';
import { exampleIn, jsonLinesOf, programsForSuite, PYTHON } from '../../support/bots/programs';
import { clientRig } from '../../support/client-rig';
import { gaigelOutput } from '../../support/gaigel';
import { PASSWORD } from '../../support/members';
import { serverForSuite } from '../../support/server';
import { until } from '../../support/until';

const suite = serverForSuite();
const { client } = clientRig(suite);
const { path, write } = programsForSuite();
const manualsBot = () => `exec:${PYTHON} ${write('bot.py', exampleIn('python'))}`;

it("plays 400 hands with the manual's bot, which `review` and `import` read", async () => {
  const flags = ['--deals', '200', '--time-limit', '120', '--json', '--out', path('hands.jsonl')];
  const { hands, wins } = JSON.parse(await gaigelOutput(['arena', manualsBot(), 'random', ...flags]));
  const records = jsonLinesOf(readFileSync(path('hands.jsonl'), 'utf8'));
  expect([hands, records.length]).toEqual([400, 400]);
  expect(records.filter(({ result, sideOfA }) => result.ranking[0] === sideOfA)).toHaveLength(wins);

  const one = write('one.json', JSON.stringify(records[0]));
  expect(await gaigelOutput(['review', '--samples', '20', one])).not.toBe('');
  expect(jsonLinesOf(await gaigelOutput(['import', '--url', suite.url, '--json', one])).at(-1)).toMatchObject(
    { imported: 1 },
  );
});

it("plays a rated match with the manual's bot", async () => {
  const flags = ['--url', suite.url, '--rated', '--players', '2', '--time-limit', '120', '--json'];
  const play = async (bot: string, name: string) =>
    JSON.parse(await gaigelOutput(['connect', bot, ...flags, '--name', name], { GAIGEL_PASSWORD: PASSWORD }));
  const results = await Promise.all([play(manualsBot(), 'Blechle'), play('club', 'Vereinsmeier')]);
  expect(results.map(({ rated, result }) => [rated, result]).sort()).toEqual([
    [true, 'lost'],
    [true, 'won'],
  ]);
  const { ratings } = client();
  const board = () => ratings.leaderboard({ players: 2, bots: true, withProvisional: true });
  await until(async () => (await board()).nodes.length === 2);
});
