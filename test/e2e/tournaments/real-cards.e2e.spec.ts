import { join } from 'node:path';
import type { Tournament, TournamentSettingsInput } from '@gaigel/client';
import { Caller } from '../../support/api';
import { apiTest } from '../../support/api-test';
import { gaigelOutput } from '../../support/gaigel';
import { codeOf, moderationRig } from '../../support/moderation-rig';
import { tapLog } from '../../support/raw-log';
import { everyFieldBelow, schema } from '../../support/schema-walk';
import { freshSite, serverForSuite } from '../../support/server';
import { until } from '../../support/until';

const suite = serverForSuite({ GAIGEL_RATES: 'true', GAIGEL_RATE_NAMES: '700/600', GAIGEL_RATE_WORK: 'off' });
const { client, guest, gaigel, moderator } = moderationRig(suite);
const DRAWN: TournamentSettingsInput = {
  kind: 'kreuzgaigel',
  partners: 'drawn',
  scoring: 'handsWon',
  format: { hands: 20 },
};

afterEach(() => expect(suite.server.complaints).toEqual([]));

const entrantsOf = ({ standings }: Tournament) => standings.flatMap(({ players }) => players);
const namesIn = (tournament: Tournament) =>
  entrantsOf(tournament)
    .sort((one, other) => one.playerId!.localeCompare(other.playerId!, 'en', { numeric: true }))
    .map(({ name }) => name);

async function evening(names: string[], settings: TournamentSettingsInput = {}) {
  const organiser = await guest({}, 'Organiser');
  const { tournaments } = organiser;
  const { id } = await tournaments.create({ settings: { cards: 'real', ...DRAWN, rounds: 1, ...settings } });
  await tournaments.enterByName(id, names);
  const view = () => tournaments.view(id);
  async function playOut() {
    await tournaments.startRound(id, 1);
    await tournaments.recordResult(id, { round: 1, tableNumber: 1, scores: [12, 8] });
    await tournaments.startRound(id, 2);
  }
  async function claim(playerId: string) {
    const claimer = await guest({}, 'Kartenhai');
    const { code } = (await tournaments.codes(id)).claims.find((each) => each.playerId === playerId)!;
    await claimer.tournaments.claimEntry(id, code);
    return claimer;
  }
  return { id, organiser, tournaments, view, playOut, claim };
}

it('runs an evening through a restart, a rebuild and a restore, and its standings equal the sum of the slips', async () => {
  const names = Array.from({ length: 13 }, (_, index) => `Häberle ${index + 1}`).with(0, '=Öchsle()');
  const { id, tournaments, view } = await evening(names, { rounds: 3 });
  const slips: { entries: number[]; scores: number[] }[] = [];
  const byes: number[] = [];
  for (const round of [1, 2, 3]) {
    if (round === 3) await tournaments.enterByName(id, ['Spätling']);
    await tournaments.startRound(id, round);
    const { tables, byes: resting } = (await view()).currentRound!;
    byes.push(...resting);
    for (const { number: tableNumber, sides } of tables) {
      const won = (7 * round + 3 * tableNumber) % 21;
      if (tableNumber === 2)
        await tournaments.recordResult(id, { round, tableNumber, scores: [20 - won, won] });
      await tournaments.recordResult(id, { round, tableNumber, scores: [won, 20 - won] });
      slips.push({ entries: sides.map(({ entry }) => entry!), scores: [won, 20 - won] });
    }
    if (round === 2) await suite.server.restart();
  }
  await tournaments.finish(id);

  const sums: Record<number, number> = Object.fromEntries(byes.map((entry) => [entry, 10]));
  for (const { entries, scores } of slips)
    entries.forEach((entry, side) => (sums[entry] = (sums[entry] ?? 0) + scores[side]!));
  const final = await view();
  expect(new Set(byes).size).toBe(3);
  expect(Object.fromEntries(final.standings.map(({ number, score }) => [number, score]))).toEqual(sums);
  expect(final.corrections.map(({ reason }) => reason)).toEqual(new Array(6).fill(null));
  expect(namesIn(final)).toEqual([...names, 'Spätling']);

  const csv = await (await fetch(client().exports.standingsLink(id))).text();
  expect(csv).toMatch(
    /^place,entry,name1,playerId1,status1,name2,.*,round3,corrected,missedRounds,entered\r?\n/,
  );
  expect(csv).toContain("'=Öchsle(),,checkedIn");
  const log = await tapLog(suite.site.env);
  const events = await log.allEvents().finally(() => log.close());
  expect(JSON.stringify(events)).not.toMatch(/berle|chsle|tling/);
  expect(events.filter(({ type }) => type === 'TableCreated')).toEqual([]);

  await gaigel('rebuild');
  await gaigel('audit');
  const file = join(suite.site.env.GAIGEL_DATA_DIR!, 'evening.backup');
  await gaigel('backup', file);
  const copy = freshSite();
  try {
    await gaigelOutput(['restore', file], copy.env);
    const restored = client({ url: (await copy.startServer()).url }).tournaments;
    const past = await until(async () => (await restored.past()).nodes.find((each) => each.id === id));
    expect([past.playerCount, (await restored.view(id)).standings]).toEqual([14, final.standings]);
  } finally {
    await copy.cleanUp();
  }
});

it('tells a replaced result from a correction whose reason was erased', async () => {
  const { id, organiser, tournaments, playOut } = await evening(['Hans', 'Fritz', 'Rösle', 'Karle']);
  await playOut();
  await tournaments.recordResult(id, { round: 1, tableNumber: 1, scores: [13, 7] });
  await tournaments.correctResult(id, { round: 1, tableNumber: 1, scores: [13, 5], reason: 'A penalty' });
  await organiser.account.erase();
  expect((await client().tournaments.view(id)).corrections).toMatchObject([
    { to: 13, reason: null, replacesResult: true },
    { to: 7, reason: null, replacesResult: true },
    { to: 5, reason: null, replacesResult: false },
  ]);
});

it('corrects and erases a name, and leaves no name behind of a list that was refused or an entry that was removed', async () => {
  const { id, organiser, tournaments, view, playOut } = await evening([
    'Hans',
    'Fritz',
    'Rösle',
    'Karle',
    'Tippfehler',
  ]);
  const typed = async () =>
    (
      await new Caller(suite.url, organiser.token).query('{ myData { texts { nodes { text } } } }')
    ).myData.texts.nodes
      .map(({ text }: any) => text)
      .sort();
  await expect(tournaments.enterByName(id, ['Anna', ' ', 'Berta'])).rejects.toMatchObject({
    field: 'names',
    message: expect.stringContaining('number 2'),
  });
  expect(await codeOf(tournaments.enterByName(id, ['Anna'], { partnerOf: 1 }))).toBe('INVALID_INPUT');
  await tournaments.remove(id, 'named-5');
  await playOut();

  const live = await client().tournaments.follow(id);
  await tournaments.renameEntrant(id, 'named-1', '  Hannes ');
  await tournaments.eraseEntrantName(id, 'named-2');
  await live.until((latest) => namesIn(latest).join() === 'Hannes,,Rösle,Karle');
  expect(await typed()).toEqual(['Hannes', 'Karle', 'Rösle']);
  await tournaments.renameEntrant(id, 'named-2', 'Frieder');
  const stranger = (await guest()).tournaments;
  expect(await codeOf(stranger.renameEntrant(id, 'named-3', 'Depp'))).toBe('FORBIDDEN');
  expect(await codeOf(stranger.eraseEntrantName(id, 'named-3'))).toBe('FORBIDDEN');
  expect(namesIn(await view())).toEqual(['Hannes', 'Frieder', 'Rösle', 'Karle']);

  await organiser.account.erase();
  expect(namesIn(await client().tournaments.view(id))).toEqual([null, null, null, null]);
});

it('shows a claimed result of an evening by invitation to its player alone, and erases the name with the account', async () => {
  const { id, organiser, view, playOut, claim } = await evening(['Hans', 'Fritz', 'Rösle', 'Karle'], {
    access: 'invitation',
  });
  await playOut();
  const claimer = await claim('named-3');
  const own = await until(async () => (await claimer.tournaments.resultsOf(claimer.id)).nodes[0]);
  expect(own.id).toBe(id);
  expect(own.entry!.players).toContainEqual(
    expect.objectContaining({ name: 'Rösle', player: expect.objectContaining({ id: claimer.id }) }),
  );
  expect((await client().tournaments.resultsOf(claimer.id)).nodes).toEqual([]);

  await claimer.account.erase();
  expect(namesIn(await view())).toEqual(['Hans', 'Fritz', null, 'Karle']);
  expect(await gaigel('export-account', organiser.id)).not.toMatch(new RegExp(`Rösle|${claimer.id}`));
});

it('lets a moderator remove an entered name for good, and hides all of them while the organiser is banned', async () => {
  const { id, organiser, tournaments } = await evening(['Hans', 'Schimpfwort']);
  const names = async () => namesIn(await client().tournaments.view(id));
  const { report } = await (await guest()).moderation.reportTournament(id);
  const { context } = await moderator().report(report.id);
  await moderator().removeText(context.find(({ text }) => text === 'Schimpfwort')!.id, 'An insult');
  await expect(tournaments.renameEntrant(id, 'named-2', 'Schimpfwort')).rejects.toMatchObject({
    reason: 'NAME_REMOVED',
  });
  await tournaments.eraseEntrantName(id, 'named-2');
  expect(await codeOf(tournaments.renameEntrant(id, 'named-2', 'Schimpfwort'))).toBe('FORBIDDEN');
  expect(await names()).toEqual(['Hans', null]);
  await moderator().ban(organiser.id, 'More insults');
  expect(await names()).toEqual([null, null]);
});

apiTest(
  'takes a result from a phone without an account, and gives codes to nobody but the organiser',
  async () => {
    const { id, tournaments, view, claim } = await evening(['Hans', 'Fritz', 'Rösle', 'Karle']);
    await tournaments.startRound(id, 1);
    const { slips, claims } = await tournaments.codes(id);
    const phone = client().tournaments;
    expect(await phone.tableOfSlip(id, slips[0]!.code.toUpperCase())).toMatchObject({ round: 1, number: 1 });
    await expect(phone.sendResult(id, claims[0]!.code, { scores: [11, 9] })).rejects.toMatchObject({
      reason: 'CODE_UNKNOWN',
    });
    await phone.sendResult(id, slips[0]!.code, { scores: [11, 9] });
    expect((await view()).currentRound!.tables).toMatchObject([
      { finished: false, sentResult: { scores: [11, 9] } },
    ]);

    const player = await claim('named-1');
    expect([await codeOf(player.tournaments.codes(id)), await codeOf(phone.codes(id))]).toEqual([
      'FORBIDDEN',
      'UNAUTHENTICATED',
    ]);
    const everything = await new Caller(suite.url, player.token).query(
      `{ ${everyFieldBelow(schema.getQueryType()!.getFields().tournament!, { id })} }`,
    );
    expect(JSON.stringify(everything)).toContain('Rösle');
    for (const { code } of [...slips, ...claims])
      expect(JSON.stringify(everything) + suite.server.logs).not.toContain(code);
  },
);

it('shows a crowd that follows long standings what each of them gets by asking', async () => {
  const names = Array.from({ length: 40 }, (_, index) => `Häberle ${index + 1}`);
  const { id, tournaments, claim } = await evening(names);
  const crowd = [client(), await claim('named-1'), await claim('named-2'), await guest()];
  const followed = await Promise.all(crowd.map((each) => each.tournaments.follow(id)));
  await tournaments.eraseEntrantName(id, 'named-3');
  await tournaments.startRound(id, 1);

  const seen = await Promise.all(followed.map((live) => live.until(({ phase }) => phase === 'playing')));
  expect(seen).toEqual(await Promise.all(crowd.map((each) => each.tournaments.view(id))));
  expect(seen.map(({ myEntrant }) => myEntrant?.playerId)).toEqual([
    undefined,
    'named-1',
    'named-2',
    undefined,
  ]);
  expect(namesIn(seen[0]!)).toEqual(names.with(2, null as any));
});

it('enters a list once under one key, and refuses that key for another list', async () => {
  const { id, organiser, view } = await evening(['Hans']);
  const send = async (names: string[]) =>
    (
      await new Caller(suite.url, organiser.token).query(
        'mutation ($id: ID!, $names: [String!]!) { enterByName(tournamentId: $id, names: $names, key: "list") { ... on Failure { code } } }',
        { id, names },
      )
    ).enterByName.code;
  expect([await send(['A', 'B']), await send(['A', 'B'])]).toEqual([undefined, undefined]);
  for (const other of [['A', 'C'], ['A'], ['A', 'B', 'C']]) expect(await send(other)).toBe('KEY_REUSED');
  expect(namesIn(await view())).toEqual(['Hans', 'A', 'B']);
});

apiTest('enters the largest field at once, and counts each name against the rate', async () => {
  const names = Array.from({ length: 500 }, (_, index) => `Spieler ${index}`);
  const { id, organiser, view } = await evening(names);
  expect(namesIn(await view())).toEqual(names);
  const { enterByName } = await new Caller(suite.url, organiser.token).query(
    'mutation ($id: ID!, $names: [String!]!) { enterByName(tournamentId: $id, names: $names) { ... on Failure { code } } }',
    { id, names: names.slice(250) },
  );
  expect(enterByName.code).toBe('RATE_LIMITED');
});
