import { join } from 'node:path';
import type { GaigelClient } from '@gaigel/client';
import { clientRig } from '../../support/client-rig';
import { clockAt } from '../../support/clock/clock-at';
import { enterResult, memberIdOf, playWithRealCards, REAL_CARDS } from '../../support/clubs/evenings';
import { linesOf, recountSeason, type Slip } from '../../support/clubs/recount';
import { gaigelOutput, runGaigel } from '../../support/gaigel';
import { openSiteStorage } from '../../support/open-storage';
import { freshSite, serverForSuite } from '../../support/server';
import { compete } from '../../support/tournament/competing';
import { until } from '../../support/until';

// The tests follow one season, so each builds on the one before.
// It is played a month ago, so that a server with today's clock closes its evenings.
const suite = serverForSuite(clockAt(Date.now() - 31 * 86_400_000));
const { client, guest } = clientRig(suite);
const restored = freshSite();
afterAll(() => restored.cleanUp());

const NAMES = ['Anna', 'Bärbel', 'Cem', 'Dora', 'Emil', 'Frieda', 'Gustav', '=Hans; "jun."'];
const PLACE_POINTS = [10, 6, 3, 1];
const RULES = { placePoints: PLACE_POINTS, bestOf: 2 };

const season = { clubId: '', id: '', token: '', eveningIds: [] as string[], slips: [] as Slip[][] };
const accounts = { annaId: '', visitorToken: '' };
const tableAt = (viewer: GaigelClient) => viewer.clubs.seasonTable(season.clubId, season.id);

/** Reads the slips of an online evening from its exported hands. */
async function exportedSlips(tournamentId: string, names: Record<string, string>, count: number) {
  const lines = await until(async () => {
    const found = (await (await fetch(`${suite.url}/export/hands?tournament=${tournamentId}`)).text())
      .split('\n')
      .filter(Boolean);
    return found.length >= count ? found : null;
  });
  const hands = lines.map((line) => JSON.parse(line));
  // A deciding hand is a match of its own, and adds to no score.
  const played = hands.filter(({ matchId }) => matchId === hands[0].matchId);
  const slips: Slip[] = played.map(({ playerIds, result }) =>
    Object.fromEntries(playerIds.map((id: string, seat: number) => [names[id], result.prize[seat]])),
  );
  return slips;
}

it('adds up three evenings, with real cards and online, as a recount does', async () => {
  const otto = await guest({}, 'Otto');
  const { id: clubId } = await otto.clubs.create('Sportfreunde');
  const club = await otto.clubs.addMembers(clubId, NAMES);
  const seasonId = (await otto.clubs.createSeason(clubId, 'Winter', RULES)).seasons[0]!.id;
  Object.assign(season, { clubId, id: seasonId, token: otto.token });
  const idsOf = (...names: string[]) => names.map((name) => memberIdOf(club, name));
  const [anna, cem, visitor] = await Promise.all(
    ['anna77', 'cem_online', 'Visitor'].map((name) => guest({}, name)),
  );
  for (const [player, name] of [
    [anna!, 'Anna'],
    [cem!, 'Cem'],
  ] as const) {
    const { members } = await otto.clubs.invite(clubId, memberIdOf(club, name));
    await player.clubs.accept(members.find((member) => member.name === name)!.code!.code);
  }

  Object.assign(accounts, { annaId: anna!.id, visitorToken: visitor!.token });

  // On the first evening all are ticked.
  const first = await otto.clubs.createEvening(clubId, { seasonId, settings: REAL_CARDS });
  await otto.clubs.enterMembers(clubId, first.id, idsOf(...NAMES));
  await otto.clubs.enterMembers(clubId, first.id, idsOf('Anna', 'Bärbel'));
  season.slips.push(await playWithRealCards(otto, first.id, [13, 11]));

  // On the second, four are typed in: a member, a linked member who claims his entry, a newcomer, and a guest who claims hers.
  const second = await otto.clubs.createEvening(clubId, { seasonId });
  await otto.clubs.enterMembers(clubId, second.id, idsOf('Anna', 'Dora', 'Emil', 'Gustav'));
  await otto.tournaments.enterByName(second.id, ['Frieda', 'Cem', 'Ida', 'Visitor']);
  const entrants = (await otto.tournaments.view(second.id)).standings.flatMap(({ players }) => players);
  const { claims } = await otto.tournaments.codes(second.id);
  for (const [player, name] of [
    [cem!, 'Cem'],
    [visitor!, 'Visitor'],
  ] as const) {
    const { playerId } = entrants.find((entrant) => entrant.name === name)!;
    await player.tournaments.claimEntry(second.id, claims.find((claim) => claim.playerId === playerId)!.code);
  }
  season.slips.push(await playWithRealCards(otto, second.id, [15, 8]));
  const { guests } = (await otto.clubs.evening(clubId, second.id))!.attendance;
  const guestId = (name: string) => guests.find((each) => each.name === name)!.id;
  const { members } = await otto.clubs.assignGuests(clubId, second.id, [
    { guestId: guestId('Frieda'), memberId: memberIdOf(club, 'Frieda') },
    { guestId: guestId('Ida'), asNewMember: true },
  ]);
  expect(members.map(({ name }) => name)).toEqual([...NAMES, 'Ida']);

  // The third is online, and counts only once it has ended.
  const settings = { rounds: 1, format: { hands: 2 }, nextRound: 'atOnce' } as const;
  const third = await otto.clubs.createEvening(clubId, { seasonId, settings });
  const players = [anna!, cem!, visitor!];
  for (const player of players) await player.tournaments.enter(third.id, { checkIn: true });
  await otto.tournaments.startRound(third.id, 1);
  expect(linesOf(await tableAt(client()))).toEqual(recountSeason(season.slips, RULES));
  await Promise.all(players.map((player) => compete(player, third.id)));
  const names = { [anna!.id]: 'Anna', [cem!.id]: 'Cem', [visitor!.id]: 'Visitor' };
  const slips = await exportedSlips(third.id, names, 2);
  // The cards may have given a tie for first place, whose deciding hand no slip shows. A bonus point then settles it.
  const { standings, rounds } = await otto.tournaments.view(third.id);
  if (rounds.length > 1) {
    const {
      number: entry,
      score,
      players: [winner],
    } = standings[0]!;
    await otto.tournaments.correctScore(third.id, { round: 1, entry, score: score + 1, reason: 'Bonus' });
    slips.push({ [names[winner!.playerId!]!]: 1 });
  }
  season.slips.push(slips);
  season.eveningIds = [first.id, second.id, third.id];

  const table = await tableAt(client());
  expect(linesOf(table)).toEqual(recountSeason(season.slips, RULES));
  expect(table.standings.filter(({ memberId }) => memberId === null).map(({ name }) => name)).toEqual([
    'Visitor',
  ]);
  expect(table.standings.find(({ name }) => name === 'Anna')).toMatchObject({
    player: null,
    results: [{ entered: true }, { entered: true }, { entered: false }],
  });
});

it('follows a later correction, and other rules', async () => {
  const otto = client({ token: season.token });
  const before = linesOf(await tableAt(otto));
  season.slips[0]![0] = await enterResult(otto, season.eveningIds[0]!, 1, 2);
  const after = linesOf(await tableAt(otto));
  expect(after).not.toEqual(before);
  expect(after).toEqual(recountSeason(season.slips, RULES));

  await otto.clubs.changeSeason(season.clubId, season.id, { rules: { scoring: 'score' } });
  expect(linesOf(await tableAt(otto))).toEqual(recountSeason(season.slips, {}));
  await otto.clubs.moveEvening(season.clubId, season.eveningIds[1]!, null);
  expect(linesOf(await tableAt(otto))).toEqual(recountSeason(season.slips.toSpliced(1, 1), {}));
  await otto.clubs.moveEvening(season.clubId, season.eveningIds[1]!, season.id);
  await otto.clubs.changeSeason(season.clubId, season.id, { rules: RULES });
});

it('gives the same standings as a CSV that a spreadsheet reads as text', async () => {
  const viewer = client();
  const response = await fetch(
    viewer.exports.seasonLink(season.clubId, season.id, { separator: 'semicolon' }),
  );
  expect(response.headers.get('content-disposition')).not.toContain(season.clubId);
  const text = Buffer.from(await response.arrayBuffer()).toString();
  const [header, ...rows] = text.trimEnd().split(/\r?\n/);
  const columns = [1, 2, 3].map((n) => `points${n};place${n};score${n};counts${n};entered${n}`);
  expect(header).toBe(`\ufeffplace;name;memberId;guest;total;evenings;${columns.join(';')}`);
  const cells = rows.map((row) => row.replace(`"'=Hans; ""jun."""`, 'HANS').split(';'));
  expect(
    cells
      .map(([place, name, , , total]) => `${name!.replace('HANS', NAMES[7]!)}: ${total}, place ${place}`)
      .sort(),
  ).toEqual(recountSeason(season.slips, RULES));
  expect(
    cells.find(([, name]) => name === 'Anna')!.filter((_, index) => [10, 15, 20].includes(index)),
  ).toEqual(['true', 'true', 'false']);
  expect((await fetch(viewer.exports.seasonLink(season.id, season.id))).status).toBe(404);
});

it('keeps every name, and the link, out of the log and the read models', async () => {
  const storage = await openSiteStorage(suite.site.env);
  try {
    const archived = await until(async () => {
      const found = await storage.documents('public', 'tournaments');
      return found.length === 3 ? found : null;
    });
    const stored = (await storage.rawLog()) + JSON.stringify(archived);
    expect(stored).toContain('NamesEntered');
    expect(
      [season.clubId, 'Sportfreunde', 'Winter', 'Frieda', 'Gustav'].filter((each) => stored.includes(each)),
    ).toEqual([]);
  } finally {
    await storage.close();
  }
});

it('keeps every total and place when the accounts of a linked member and of a guest are erased', async () => {
  const before = await tableAt(client());
  await gaigelOutput(['erase-account', accounts.annaId, '--yes'], suite.site.env);
  const visitor = client({ token: accounts.visitorToken });
  const { id: visitorId } = (await visitor.account.data()).player;
  await visitor.account.erase();

  const standings = before.standings.map((row) =>
    ['Anna', 'Visitor'].includes(row.name!) ? { ...row, name: null, player: null } : row,
  );
  expect((await tableAt(client())).standings).toEqual(standings);
  const storage = await openSiteStorage(suite.site.env);
  const stored = JSON.stringify(
    await Promise.all(['clubs', 'club_assignments'].map((name) => storage.documents('private', name))),
  );
  await storage.close();
  expect([accounts.annaId, visitorId].filter((id) => stored.includes(id))).toEqual([]);
});

it('is the same from the archive, after a rebuild, and after a restore, and passes the audit', async () => {
  const expected = await tableAt(client());
  const today = { NODE_OPTIONS: '' };
  await suite.server.stop();
  const server = await suite.site.startServer(today);
  const viewer = client({ url: server.url });
  for (const id of season.eveningIds) await until(async () => (await viewer.tournaments.view(id)).closed);
  expect(await tableAt(viewer)).toEqual(expected);

  const env = { ...suite.site.env, ...today };
  const file = join(suite.site.env.GAIGEL_DATA_DIR!, 'season.backup');
  await gaigelOutput(['rebuild'], env);
  expect(await tableAt(viewer)).toEqual(expected);
  await gaigelOutput(['backup', file], env);
  expect(server.complaints).toEqual([]);
  await server.stop();

  await gaigelOutput(['restore', file], restored.env);
  const otto = client({ url: (await restored.startServer()).url, token: season.token });
  const audit = () => runGaigel(['audit', '--json'], { env: restored.env });
  await until(async () =>
    (await tableAt(otto).catch(() => null))?.evenings.every(({ facts }) => facts !== null),
  );
  await until(async () => linesOf(await tableAt(otto)).join() === linesOf(expected).join());
  expect(await tableAt(otto)).toEqual({ ...expected, club: { ...expected.club, canOrganise: true } });
  expect(JSON.parse((await audit()).stdout)).toMatchObject({ agrees: true, clubsChecked: 1 });

  // An evening that the log has lost shows as missing, in the season and to the audit, until it is taken off the list.
  const storage = await openSiteStorage(restored.env);
  const [document] = await storage.documents('private', 'clubs');
  document.club.evenings.push({ tournamentId: 'lost', seasonId: season.id });
  await storage.store.commit([
    { kind: 'put', collection: { name: 'clubs', scope: 'private', indexes: [] }, document },
  ]);
  await storage.close();
  expect((await tableAt(otto)).evenings.at(-1)).toMatchObject({ tournamentId: 'lost', facts: null });
  expect((await fetch(otto.exports.seasonLink(season.clubId, season.id))).status).toBe(503);
  const { code, stdout } = await audit();
  expect([code, JSON.parse(stdout).clubFaults.listed]).toEqual([
    1,
    [{ clubId: document._id, kind: 'unknownEvening', id: 'lost' }],
  ]);
  await otto.clubs.removeEvening(season.clubId, 'lost');
  expect((await fetch(otto.exports.seasonLink(season.clubId, season.id))).status).toBe(200);
});
