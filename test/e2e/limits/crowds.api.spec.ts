import { Company } from '../../support/company';
import { sized } from '../../support/deployment';
import { runGaigel } from '../../support/gaigel';
import { serverForSuite } from '../../support/server';
import { until } from '../../support/until';
import { DEFAULT_RATES, statusOf } from '../../support/raw-requests';

const HALL = sized({ long: 100, full: 20 });
const TABLES = sized({ long: 50, full: 3 });

// All the players come from one address.
const suite = serverForSuite(DEFAULT_RATES);

// The client would silently wait out a refusal, so the server's count is checked.
afterEach(async () => expect((await statusOf(suite.url)).rateRefusals).toBe(0));

it(`lets a hall of ${HALL} players in at once, to follow their tables, play, signal and chat`, async () => {
  const companies = await Promise.all(Array.from({ length: HALL / 4 }, () => Company.deal(suite.url)));
  const feeds = companies.flatMap(({ players, tableId }) => players.map((player) => player.follow(tableId)));
  await until(() => feeds.every(({ results, errors }) => results.length + errors.length > 0));
  expect(await statusOf(suite.url)).toMatchObject({ sockets: HALL, subscriptions: HALL });

  await Promise.all(
    companies.map(async (company) => {
      const { tableId } = company;
      for (const player of company.players) {
        await player.must('signal', { tableId, signal: { strongInTrumps: true } });
        await company.step();
        await player.must('chat', { tableId, text: 'Grüß Gott' });
      }
    }),
  );
  const hasAllChat = (feed: (typeof feeds)[0]) =>
    feed.events().filter(({ __typename }) => __typename === 'ChatPosted').length === 4;
  await until(() => feeds.every(hasAllChat));
  expect(feeds.flatMap(({ errors }) => errors)).toEqual([]);
  await Promise.all(feeds.map((feed) => feed.close()));
});

it(`lets ${TABLES} tables of six programs play at full speed, and their hands be exported`, async () => {
  const simulation = await runGaigel([
    'simulate',
    '--url',
    suite.url,
    '--json',
    ...`--tables ${TABLES} --players 6 --hands ${TABLES}`.split(' '),
  ]);
  expect(simulation).toMatchObject({ code: 0 });
  expect(JSON.parse(simulation.stdout)).toMatchObject({ tables: TABLES, verified: TABLES });
  const { stdout } = await runGaigel(['export', '--url', suite.url]);
  expect(stdout.trimEnd().split('\n').length).toBeGreaterThanOrEqual(TABLES);
}, 300_000);
