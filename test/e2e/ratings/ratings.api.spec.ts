import { readFileSync } from 'node:fs';
import { GaigelClient } from '@gaigel/client';
import WebSocket from 'ws';
import { ask, member, PASSWORD } from '../../support/members';
import { Caller, FAILURE } from '../../support/api';
import { playACardEach } from '../../support/company';
import { serverForSuite } from '../../support/server';
import { until } from '../../support/until';

const suite = serverForSuite();
const settings = { rated: true, rules: { players: 2 } };
let client: GaigelClient;
let anna: Caller, bert: Caller, guest: Caller;

beforeAll(async () => {
  client = new GaigelClient({ url: suite.url, webSocket: WebSocket as any });
  [anna, bert, guest] = await Promise.all([member(suite.url), member(suite.url), Caller.guest(suite.url)]);
});
afterAll(() => client.close());

async function queue(caller: Caller, key: string, args = 'rated: true') {
  const query = `mutation { joinQuickPlay(key: "${key}", rules: { players: 2 }, ${args}) { ${FAILURE} ... on Ticket { status tableId } } }`;
  return (await caller.query(query)).joinQuickPlay;
}

const ratingAfter = (player: Caller, matches: number) =>
  until(async () => (await client.ratings.of(player.id)).find((rating) => rating.matches === matches));

it('rates a match that its host can only concede, but none that was left before the first card', async () => {
  const early = await anna.must('createTable', { settings });
  await bert.must('joinTable', { tableId: early.tableId });
  await anna.must('startTable', { tableId: early.tableId });
  await bert.must('leaveTable', { tableId: early.tableId });

  expect(await guest.send('createTable', { settings })).toMatchObject({ code: 'FORBIDDEN' });
  const { tableId } = await anna.must('createTable', { settings });
  expect(await guest.send('joinTable', { tableId })).toMatchObject({ code: 'FORBIDDEN' });
  await bert.must('joinTable', { tableId });
  const { matchId } = (await anna.must('startTable', { tableId })).table;
  expect(await anna.send('closeTable', { tableId })).toMatchObject({ code: 'FORBIDDEN' });
  await playACardEach([anna, bert], tableId);
  await anna.must('leaveTable', { tableId });

  expect(await ratingAfter(bert, 1)).toMatchObject({
    players: 2,
    wins: 1,
    provisional: true,
    opponentsMissing: 2,
  });
  expect((await client.ratings.history(anna.id, { players: 2 })).nodes).toMatchObject([
    { matchId, place: 2, weight: 1 },
  ]);
  expect((await client.ratings.leaderboard({ players: 2 })).nodes).toEqual([]);

  const example = /```graphql\n(.*?)```/s.exec(readFileSync('docs/players/ratings.md', 'utf8'))![1]!;
  expect((await guest.query(example)).leaderboard.nodes).toMatchObject([
    { rank: 1, player: { ratingHistory: { nodes: [{ matchId, place: 1 }] } } },
    { rank: 2 },
  ]);
  expect(await guest.errorOf('{ leaderboard(players: 5) { nodes { rank } } }')).toBe('INVALID_INPUT');
});

it('matches only those who ask for rated quick play, and has an erasure concede', async () => {
  expect(await queue(guest, 'rated')).toMatchObject({ code: 'FORBIDDEN' });
  expect(await queue(anna, 'mixed', 'rated: true, withBots: true')).toMatchObject({ field: 'withBots' });
  expect(await queue(guest, 'friendly', 'rated: false')).toMatchObject({ status: 'waiting' });
  expect(await queue(anna, 'rated')).toMatchObject({ status: 'waiting' });
  expect(await queue(anna, 'rated', 'rated: false')).toMatchObject({ code: 'KEY_REUSED' });
  const { tableId } = await queue(bert, 'rated');
  expect((await anna.table(tableId, 'settings { rated onLeave }')).settings).toEqual({
    rated: true,
    onLeave: 'concede',
  });

  await playACardEach([anna, bert], tableId);
  await ask(bert, 'eraseAccount', { password: PASSWORD });
  expect(await ratingAfter(anna, 2)).toMatchObject({ wins: 1 });
  const lines = async () => (await client.ratings.leaderboard({ players: 2, withProvisional: true })).nodes;
  await until(async () => (await lines()).length === 1);
  expect(await lines()).toMatchObject([{ rank: 1, playerId: anna.id }]);
});
