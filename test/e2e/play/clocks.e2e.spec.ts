import { setTimeout as sleep } from 'node:timers/promises';
import { Caller } from '../../support/api';
import { apiTest } from '../../support/api-test';
import { Company } from '../../support/company';
import { tapLog } from '../../support/raw-log';
import { freshSite, type TestServer } from '../../support/server';
import { until } from '../../support/until';

const sites: ReturnType<typeof freshSite>[] = [];
afterAll(() => Promise.all(sites.map((site) => site.cleanUp())));

function startServer(settings: Record<string, string> = {}) {
  const site = freshSite(settings);
  sites.push(site);
  return site.startServer();
}

async function storedEventsOf(server: TestServer, tableId: string) {
  const tap = await tapLog(server.env);
  return tap.eventsOf(tableId).finally(() => tap.close());
}

apiTest('has a stand-in move when time runs out, and gives the seat back', async () => {
  const server = await startServer({ GAIGEL_BOT_PAUSE_MS: '60000' });
  const { host, tableId } = await Company.deal(server.url, { rules: { players: 2 }, clockSeconds: 3 });
  await until(async () => (await host.table(tableId)).seats[0].standIn);
  expect((await host.must('takeSeatBack', { tableId })).table.seats[0].standIn).toBe(false);

  const events = await storedEventsOf(server, tableId);
  expect(events.find(({ type }) => type === 'CardPlayed')).toMatchObject({ seat: 0, standIn: true });
});

// Both mostly wait for a clock, so they run side by side.
it.concurrent.each<[string, (server: TestServer, downtime: () => Promise<void>) => Promise<void>]>([
  [
    'killed',
    async (server, downtime) => void (await server.stop('SIGKILL'), await downtime(), await server.start()),
  ],
  [
    'frozen',
    async (server, downtime) => void (server.signal('SIGSTOP'), await downtime(), server.signal('SIGCONT')),
  ],
])('gives fresh time to a player whose clock ran out while the server was %s', async (_, outage) => {
  const server = await startServer();
  const { host, tableId } = await Company.deal(server.url, { rules: { players: 2 }, clockSeconds: 10 });
  const { deadline } = await host.table(tableId);
  await outage(server, () => sleep(Date.parse(deadline) + 100 - Date.now()));

  await until(async () => (await host.table(tableId)).deadline !== deadline);
  const events = await storedEventsOf(server, tableId);
  const sinceTheOutage = events.slice(events.findIndex((event) => event.deadline === deadline) + 1);
  expect(sinceTheOutage[0]).toMatchObject({ type: 'ClockStarted', seat: 0 });
});

apiTest('closes an idle table as aborted', async () => {
  const { url } = await startServer({ GAIGEL_TABLE_IDLE_SECONDS: '1' });
  const host = await Caller.guest(url);
  const { tableId, cursor } = await host.must('createTable', {});
  const feed = host.follow(
    tableId,
    cursor,
    '... on MatchEnded { outcome } ... on TableClosed { closingCause }',
  );
  await until(() => feed.ended);
  await feed.close();
  expect(feed.events()).toMatchObject([{ outcome: 'aborted' }, { closingCause: 'expired' }]);
});
