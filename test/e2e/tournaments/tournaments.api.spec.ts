import type { FollowedTable, TournamentSettingsInput } from '@gaigel/client';
import { createLogger } from '@gaigel/runtime';
import { openLog } from '@gaigel/deployment';
import { appendCommit } from '@gaigel/event-log';
import { readSettings } from '@gaigel/settings';
import { Caller } from '../../support/api';
import { runGaigel } from '../../support/gaigel';
import { tapLog } from '../../support/raw-log';
import { everyFieldBelow, schema } from '../../support/schema-walk';
import { serverForSuite } from '../../support/server';
import { until } from '../../support/until';
import { compete } from '../../support/tournament/competing';
import { Evening } from '../../support/tournament/evening';
import { recountStandings, scoresIn } from '../../support/tournament/recount';
import { botMoveAt, clientRig, playUntil } from '../../support/client-rig';

/** Writes a tournament that closed so long ago that no node holds it. */
async function archiveAnEvening(env: Record<string, string>) {
  const past = Evening.of(3, { rounds: 1 })
    .startRound()
    .finishRound((entry) => entry);
  while (!past.tournament.closed) past.wait();
  const settings = readSettings({ ...env, GAIGEL_LOG_LEVEL: 'silent' });
  const log = await openLog(settings, createLogger(settings));
  for (const commit of past.commits) await appendCommit(log, { ...commit, at: '2020-01-01T00:00:00.000Z' });
  await log.close();
}

const suite = serverForSuite({}, archiveAnEvening);
const { guest, client } = clientRig(suite);
const SHORT: TournamentSettingsInput = {
  rounds: 1,
  format: { hands: 1 },
  showPoints: true,
  nextRound: 'atOnce',
};

afterEach(() => expect(suite.server.complaints).toEqual([]));

/** Creates a tournament with these players checked in. */
async function evening(names: string[], settings: TournamentSettingsInput = {}) {
  const organiser = await guest({}, 'Organiser');
  const { id, inviteCode } = await organiser.tournaments.create({
    name: 'Herbstgaigel',
    settings: { ...SHORT, ...settings },
  });
  const players = await Promise.all(names.map((name) => guest({}, name)));
  for (const player of players) await player.tournaments.enter(id, { inviteCode, checkIn: true });
  const live = await organiser.tournaments.follow(id);

  /** Starts the round, and gives its only table as each player sees it. */
  async function sitDown(round = 1) {
    await organiser.tournaments.startRound(id, round);
    const { currentRound } = await live.until(
      ({ currentRound }) => currentRound?.number === round && currentRound.tables[0]!.tableId,
    );
    return Promise.all(players.map((player) => player.follow(currentRound!.tables[0]!.tableId!)));
  }

  async function playOut() {
    await organiser.tournaments.startRound(id, 1);
    await Promise.all(players.map((player) => compete(player, id)));
    return live.until(({ phase }) => phase === 'finished');
  }

  return { id, organiser, players, live, sitDown, playOut };
}

const all = (tables: FollowedTable[], isMet: (view: FollowedTable['view']) => unknown) =>
  Promise.all(tables.map((table) => table.until(isMet)));

async function standingsFile(id: string) {
  const response = await fetch(client().exports.standingsLink(id));
  // No name in these tests holds a comma or a quote.
  const [header, ...rows] = (await response.text())
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  return rows.map((cells) => Object.fromEntries(header!.map((name, index) => [name, cells[index]])));
}

it('plays a Preisgaigel with a bot at a short table, and puts it into the archive', async () => {
  const { id, organiser, players, playOut } = await evening(['Ann', 'Ben', '=Cem()', 'Dörte', 'Ed'], {
    rounds: 2,
  });
  const final = await playOut();
  const tables = (await organiser.tournaments.tables(id)).flat();
  expect(final.standings).toHaveLength(5);
  expect(tables.flatMap(({ sides }) => sides.filter(({ entry }) => entry === null))).toHaveLength(2);

  const hands = await until(async () => {
    const { nodes } = await organiser.archive.hands({ filter: { tournamentId: id } });
    return nodes.length === tables.length ? nodes : null;
  });
  expect(hands.map(({ matchId }) => matchId).sort()).toEqual(tables.map(({ matchId }) => matchId).sort());
  const { stdout } = await runGaigel(['export', '--url', suite.url, '--tournament', id]);
  expect(recountStandings(stdout, 2)).toEqual(scoresIn(final));
  expect(JSON.parse(stdout.split('\n')[0]!).tournamentId).toBe(id);

  const annsEntry = final.standings.find(({ number }) => number === 1);
  const annsResult = await until(async () => (await client().tournaments.resultsOf(players[0]!.id)).nodes[0]);
  expect(annsResult).toMatchObject({ id, name: 'Herbstgaigel', entry: annsEntry });

  const rows = await standingsFile(id);
  expect(rows.map(({ place, score }) => [place, score].map(Number))).toEqual(
    final.standings.map(({ place, score }) => [place, score]),
  );
  expect(rows.map(({ name }) => name).sort()).toEqual(["'=Cem()", 'Ann', 'Ben', 'Dörte', 'Ed']);
  const german = await fetch(client().exports.standingsLink(id, { separator: 'semicolon' }));
  expect(Buffer.from(await german.arrayBuffer()).toString()).toMatch(/^\ufeffplace;entry;name;.*;Dörte;/s);
  expect((await fetch(`${client().exports.standingsLink(id)}?separator=tab`)).status).toBe(400);
  expect(await runGaigel(['audit'], { env: suite.site.env })).toMatchObject({ code: 0 });
});

it('plays a Kreuzgaigel of five pairs, in which no pair has two byes', async () => {
  const { id, organiser, live } = await evening([], { kind: 'kreuzgaigel', rounds: 3 });
  const players = await Promise.all(Array.from({ length: 10 }, () => guest()));
  for (const player of players.slice(0, 5)) await player.tournaments.enter(id, { checkIn: true });
  for (const [index, player] of players.slice(5).entries())
    await player.tournaments.enter(id, { partnerOf: index + 1, checkIn: true });
  await organiser.tournaments.startRound(id, 1);
  await Promise.all(players.map((player) => compete(player, id)));

  const { standings, rounds } = await live.until(({ phase }) => phase === 'finished');
  const byes = rounds.slice(0, 3).map(({ bye }) => bye);
  const wins = [...byes];
  for (const { matchId, sides } of (await organiser.tournaments.tables(id)).slice(0, 3).flat()) {
    const { ranking } = await organiser.archive.match(matchId!, { wait: true });
    wins.push(sides[ranking[0]!]!.entry);
  }
  expect(new Set(byes).size).toBe(3);
  expect(standings.map(({ score }) => score)).toEqual(
    standings.map(({ number }) => wins.filter((entry) => entry === number).length),
  );
  expect(standings.filter(({ place }) => place === 1)).toHaveLength(1);
});

it('lets the organiser pause, through a crash, and remove a player, close a table and correct a score', async () => {
  const { id, organiser, players, live, sitDown } = await evening(['Ann', 'Ben', 'Cem'], {
    rounds: 2,
    format: { hands: 5 },
    nextRound: 'onWord',
  });
  const tables = await sitDown();
  await playUntil(tables, () =>
    tables.every(({ view }) => view.hand?.number === 2 && view.phase === 'playing'),
  );
  const mover = await until(() => tables.find(botMoveAt));
  const move = botMoveAt(mover)!;

  await organiser.tournaments.pause(id);
  await all(tables, ({ paused }) => paused);
  await suite.server.restart();
  await expect(mover.move(move)).rejects.toMatchObject({ code: 'WRONG_PHASE' });
  await organiser.tournaments.pause(id, false);
  await all(tables, ({ paused }) => !paused);
  await mover.move(move);

  await organiser.tournaments.remove(id, players[2]!.id);
  await tables[2]!.until(({ mySeat }) => mySeat === null);
  await organiser.tournaments.closeTable(id, { round: 1, tableNumber: 1 });
  const closed = await live.until(({ phase }) => phase === 'betweenRounds');
  expect(closed.currentRound!.tables).toMatchObject([{ calledOff: true, finished: true, hands: 1 }]);
  expect(closed.standings.at(-1)).toMatchObject({ number: 3, place: null, players: [{ status: 'removed' }] });

  const correction = { round: 1, entry: 2, score: 20, reason: 'The <b>phone</b> fell into the beer' };
  await expect(players[1]!.tournaments.correctScore(id, correction)).rejects.toMatchObject({
    code: 'FORBIDDEN',
  });
  await expect(organiser.tournaments.correctScore(id, { ...correction, reason: ' ' })).rejects.toMatchObject({
    code: 'INVALID_INPUT',
    field: 'reason',
  });
  await organiser.tournaments.correctScore(id, correction);
  expect(await client().tournaments.view(id)).toMatchObject({
    standings: [{ number: 2, score: 20 }, {}, {}],
    corrections: [{ round: 1, entry: 2, to: 20, reason: correction.reason }],
  });

  const next = await sitDown(2);
  await organiser.tournaments.cancel(id);
  await all(next, ({ result }) => result?.outcome === 'aborted');
  expect((await organiser.tournaments.current()).nodes.map((each) => each.id)).not.toContain(id);
});

it('previews and corrects a whole table, ends only on the word, and has one result everywhere', async () => {
  const { id, organiser, players, live, sitDown } = await evening(['Ann', 'Ben'], {
    kind: 'kreuzgaigel',
    format: { deckel: 5 },
    nextRound: 'onWord',
  });
  const { tournaments } = organiser;
  await sitDown();
  await tournaments.closeTable(id, { round: 1, tableNumber: 1 });
  const { currentRound } = await live.until(({ upcoming }) => upcoming === 'decidingRound');
  const [loser, winner] = currentRound!.tables[0]!.sides.map(({ entry }) => entry!);

  const result = { round: 1, tableNumber: 1, scores: [3, 0] };
  expect(await tournaments.previewCorrection(id, result)).toMatchObject({
    leaders: [winner],
    upcoming: 'end',
  });
  await expect(players[0]!.tournaments.previewCorrection(id, result)).rejects.toMatchObject({
    reason: 'NOT_ORGANISER',
  });
  await expect(tournaments.previewCorrection(id, { ...result, entry: 1 })).rejects.toMatchObject({
    code: 'INVALID_INPUT',
  });
  await tournaments.correctScore(id, { round: 1, entry: loser!, score: 1, reason: 'A slip' });
  await tournaments.correctResult(id, { ...result, reason: 'Played with real cards' });
  expect(await tournaments.view(id)).toMatchObject({ phase: 'betweenRounds', endNeedsConfirmation: true });

  await tournaments.startRound(id, 2);
  expect((await tournaments.tables(id))[0]![0]!.sides).toMatchObject([
    { score: 3, won: false, corrected: true },
    { score: 0, won: true, corrected: true },
  ]);
  expect(await standingsFile(id)).toMatchObject([
    { entry: String(winner), round1: '1', corrected: 'true' },
    { entry: String(loser), round1: '0', corrected: 'true' },
  ]);
  const archived = await until(async () => (await tournaments.resultsOf(players[winner! - 1]!.id)).nodes[0]);
  expect(archived.entry).toMatchObject({ place: 1, results: [{ score: 1, corrected: true }] });
});

it('starts under changed settings only with those who have agreed to them', async () => {
  const { id, organiser, players } = await evening(['Ann', 'Ben', 'Cem', 'Dörte']);
  const { tournaments } = organiser;
  await tournaments.changeSettings(id, { ...SHORT, clockSeconds: 600 });
  const { settingsVersion, myAgreedSettings } = await players[0]!.tournaments.view(id);
  expect(myAgreedSettings).toMatchObject({ clockSeconds: 60 });
  await expect(players[0]!.tournaments.agree(id, settingsVersion! - 1)).rejects.toMatchObject({
    reason: 'TOURNAMENT_SETTINGS_CHANGED',
  });
  for (const player of players.slice(0, 3)) await player.tournaments.agree(id, settingsVersion!);
  await expect(tournaments.startRound(id, 1)).rejects.toMatchObject({ reason: 'ENTRANTS_NOT_AGREED' });

  await tournaments.checkOut(id, players[3]!.id);
  await tournaments.startRound(id, 1);
  expect(
    (await tournaments.tables(id))[0]!.map(({ sides }) => sides.map(({ entry }) => entry).sort()),
  ).toEqual([[1, 2, 3]]);
  await tournaments.cancel(id);
});

it('has a stand-in play for who is absent, and leaves out of the next draw who never moved', async () => {
  const { id, organiser, live } = await evening([], { rounds: 2, clockSeconds: 3, nextRound: 'onWord' });
  // Bot accounts get no time to read the cut, so the first clock runs out sooner.
  const players = [client(), client(), client()];
  for (const [index, player] of players.entries()) {
    await player.account.registerBot(`Absent ${index}`);
    await player.tournaments.enter(id, { checkIn: true });
  }
  await organiser.tournaments.startRound(id, 1);
  const { currentRound } = await live.until(({ currentRound }) => currentRound?.tables[0]!.tableId);
  const { tableId, sides } = currentRound!.tables[0]!;
  const seat = (await organiser.follow(tableId!)).view.awaitedSeat!;
  const absent = players.splice(sides[seat]!.entry! - 1, 1)[0]!;
  const tables = await Promise.all(players.map((player) => player.follow(tableId!)));
  await playUntil(tables, () => tables[0]!.view.phase === 'ended');

  const { standings } = await live.until(({ phase }) => phase === 'betweenRounds');
  expect(standings.find(({ number }) => number === sides[seat]!.entry)).toMatchObject({
    place: null,
    score: 0,
    results: [{ missed: true }],
  });
  const own = await absent.tournaments.followSeat(id);
  expect(own.value.myEntrant).toMatchObject({ status: 'entered', checkOutCause: 'missedRound' });
  await absent.tournaments.checkIn(id);
  await organiser.tournaments.startRound(id, 2);
  await own.until(({ myTable }) => myTable?.round === 2);
  await organiser.tournaments.cancel(id);
});

it('gives bad input a typed error', async () => {
  const { id, organiser, players } = await evening(['Ann', 'Ben'], { access: 'invitation' });
  const { tournaments } = organiser;
  const stranger = await guest();
  const failureOf = (attempt: Promise<unknown>) =>
    attempt.then(
      () => 'none',
      ({ code, field }) => [code, field].join(' ').trim(),
    );

  expect(await failureOf(tournaments.startRound(id, 1))).toBe('TOO_FEW_PLAYERS');
  expect(await failureOf(players[0]!.tournaments.enter(id))).toBe('ALREADY_ENTERED');
  expect(await failureOf(stranger.tournaments.enter(id))).toBe('FORBIDDEN');
  expect(await failureOf(stranger.tournaments.withdraw(id))).toBe('NOT_ENTERED');
  expect(await failureOf(client().tournaments.enter(id))).toBe('UNAUTHENTICATED');
  for (const unknown of ['nowhere', '', 'x'.repeat(5000), '\u0000']) {
    expect(await failureOf(stranger.tournaments.enter(unknown))).toBe('NOT_FOUND');
    expect(await failureOf(stranger.tournaments.follow(unknown))).toBe('NOT_FOUND');
  }
  expect((await fetch(stranger.exports.standingsLink('nowhere'))).status).toBe(404);
  expect(await failureOf(tournaments.create({ name: 'x'.repeat(200) }))).toBe('INVALID_INPUT name');
  expect(await failureOf(tournaments.create({ settings: { rounds: 0 } }))).toBe('INVALID_INPUT rounds');

  await tournaments.enter(id, { checkIn: true });
  await tournaments.startRound(id, 1);
  expect(await failureOf(tournaments.startRound(id, 1))).toBe('WRONG_PHASE');
  const { inviteCode } = await tournaments.checkIn(id);
  expect(await failureOf(stranger.tournaments.enter(id, { inviteCode }))).toBe('WRONG_PHASE');

  for (let made = 1; made < 5; made++) await tournaments.create({ settings: { access: 'invitation' } });
  expect(await failureOf(tournaments.create())).toBe('LIMIT_EXCEEDED');
});

it('lists one by invitation only for its own, and tells nobody the next seed, nor strangers the code', async () => {
  const { id, organiser, players, sitDown } = await evening(['Ann', 'Ben', 'Cem'], {
    access: 'invitation',
    rounds: 2,
  });
  await sitDown();
  const tap = await tapLog(suite.site.env);
  const events = await tap.eventsIn(`tournament-${id}`).finally(() => tap.close());
  const [revealed, next] = events.flatMap(({ seed }) => seed ?? []);
  const query = `{ ${everyFieldBelow(schema.getQueryType()!.getFields().tournament!, { id })} }`;

  for (const viewer of [organiser, players[0]!, await guest()]) {
    const isOwn = viewer === organiser || viewer === players[0];
    const told = JSON.stringify(await new Caller(suite.url, viewer.token).query(query));
    expect([revealed, next, events[0].inviteCode].map((secret) => told.includes(secret))).toEqual([
      true,
      false,
      isOwn,
    ]);
    expect((await viewer.tournaments.current()).nodes.some((each) => each.id === id)).toBe(isOwn);
  }
  expect(suite.server.logs).not.toContain(next);
});

it("pages through the current tournaments, the viewer's own first", async () => {
  const [viewer, other] = await Promise.all([guest(), guest()]);
  const own = await viewer.tournaments.create({ settings: { access: 'invitation' } });
  const made = [await other.tournaments.create(), await other.tournaments.create()];
  const first = await viewer.tournaments.current({ first: 2 });
  const rest = await viewer.tournaments.current({ first: 100, after: first.pageInfo.endCursor });
  const ids = [...first.nodes, ...rest.nodes].map(({ id }) => id);

  expect([first.pageInfo.hasNextPage, rest.pageInfo.hasNextPage]).toEqual([true, false]);
  expect([ids[0], new Set(ids.slice(1, 3))]).toEqual([own.id, new Set(made.map(({ id }) => id))]);
  expect(new Set(ids).size).toBe(ids.length);
  await expect(viewer.tournaments.current({ after: 'x' })).rejects.toMatchObject({ code: 'INVALID_CURSOR' });
});

it('withdraws an erased player, and forgets who they were', async () => {
  const { id, organiser, players, live, sitDown } = await evening(['Ann', 'Ben', 'Cem'], {
    format: { hands: 2 },
  });
  const tables = await sitDown();
  await playUntil(tables, () => tables[0]!.view.hand?.number === 2);
  const erased = players.pop()!;
  await erased.account.erase();
  await Promise.all(players.map((player) => compete(player, id)));

  const { standings } = await live.until(({ phase }) => phase === 'finished');
  expect(standings.find(({ number }) => number === 3)!.players).toEqual([
    expect.objectContaining({ playerId: null, player: null, status: 'withdrawn' }),
  ]);
  await until(async () => (await organiser.tournaments.resultsOf(players[0]!.id)).nodes[0]);
  const past = await new Caller(suite.url).query(
    '{ pastTournaments(first: 3) { nodes { id standings { players { playerId } } } } }',
  );
  const told = JSON.stringify([past, await standingsFile(id)]);
  expect([id, erased.id].map((each) => told.includes(each))).toEqual([true, false]);
  expect((await organiser.tournaments.resultsOf(erased.id)).nodes).toEqual([]);
});

it('shows a tournament that has closed from the archive, and says that it has ended', async () => {
  const { tournaments } = await guest();
  await until(async () => (await tournaments.past()).nodes.some(({ id }) => id === 'evening'));
  const live = await tournaments.follow('evening');
  expect(await live.ended).toBeNull();
  expect(live.value).toMatchObject({ closed: true, standings: [{ number: 3, place: 1 }, {}, {}] });
  expect((await standingsFile('evening')).map(({ score }) => score)).toEqual(['3', '2', '1']);
  await expect(tournaments.enter('evening')).rejects.toMatchObject({ code: 'WRONG_PHASE' });
});
