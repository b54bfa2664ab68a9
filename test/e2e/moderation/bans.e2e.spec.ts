import type { GaigelClient } from '@gaigel/client';
import { freshName, PASSWORD } from '../../support/members';
import { Caller } from '../../support/api';
import { apiTest } from '../../support/api-test';
import { playACardEach } from '../../support/company';
import { everyFieldBelow, schema } from '../../support/schema-walk';
import { serverForSuite } from '../../support/server';
import { until } from '../../support/until';
import { compete } from '../../support/tournament/competing';
import { chatOf, codeOf, moderationRig } from '../../support/moderation-rig';

const suite = serverForSuite();
const { client, guest, gaigel, gather, moderator, registered } = moderationRig(suite);

afterEach(() => expect(suite.server.complaints).toEqual([]));

type Member = GaigelClient & { token: string };

async function winRated(winner: Member, loser: Member) {
  const { tableId } = await gather([winner, loser], { settings: { rated: true, rules: { players: 2 } } });
  await winner.tables.start(tableId);
  await playACardEach(
    [winner, loser].map(({ token }) => new Caller(suite.url, token)),
    tableId,
  );
  await loser.tables.leave(tableId);
}

/** Reads the leaderboard two lines at a time, so that ranks have to carry over from page to page. */
async function leaderboardPages() {
  const { ratings } = client();
  const pages: [number, string][][] = [];
  for (let after: string | null = null; ;) {
    const { nodes, pageInfo }: any = await ratings.leaderboard({
      players: 2,
      withProvisional: true,
      first: 2,
      after,
    });
    pages.push(nodes.map(({ rank, playerId }: any) => [rank, playerId]));
    if (!pageInfo.hasNextPage) return pages;
    after = pageInfo.endCursor;
  }
}

it('takes banned players off the leaderboard and out of the search, with full pages and no gap in the ranks', async () => {
  const stem = freshName('Club');
  const players = await Promise.all([...'abcdef'].map((letter) => registered(`${stem} ${letter}`)));
  for (const index of [0, 2, 4]) await winRated(players[index]!, players[index + 1]!);
  const before = await until(async () => {
    const pages = await leaderboardPages();
    return pages.flat().length === 6 ? pages : null;
  });
  const ids = before.flat().map(([, id]) => id);

  // The three winners share a rank, as do the three losers.
  // The best goes by the operator's command, and the next two and the last by a moderator's word.
  await gaigel('ban', ids[0]!);
  await until(async () => (await leaderboardPages()).flat().length === 5);
  expect(await leaderboardPages()).toEqual([
    [
      [1, ids[1]],
      [1, ids[2]],
    ],
    [
      [3, ids[3]],
      [3, ids[4]],
    ],
    [[3, ids[5]]],
  ]);
  const moderation = moderator();
  for (const index of [1, 2, 5]) await moderation.ban(ids[index]!, 'Cheating');
  expect(await leaderboardPages()).toEqual([
    [
      [1, ids[3]],
      [1, ids[4]],
    ],
  ]);

  const left = players.filter(({ id }) => [ids[3], ids[4]].includes(id));
  expect(await client().players.find(stem, { first: 2 })).toMatchObject(left.map(({ id }) => ({ id })));
  const firstPage = await moderation.bannedPlayers({ first: 3 });
  const secondPage = await moderation.bannedPlayers({ first: 3, after: firstPage.pageInfo.endCursor });
  expect([...firstPage.nodes, ...secondPage.nodes].map(({ id }) => id)).toEqual(
    [0, 1, 2, 5].map((index) => ids[index]).sort(),
  );

  for (const index of [0, 1, 2, 5]) await moderation.unban(ids[index]!, 'A mistake');
  expect(await leaderboardPages()).toEqual(before);
  expect(await client().players.find(stem)).toHaveLength(6);
  expect((await moderation.bannedPlayers()).nodes).toEqual([]);
});

apiTest(
  'shows nothing that a banned player typed, by any query or download, keeps their hands, and undoes it all',
  async () => {
    const typed = {
      name: freshName('Rude'),
      tableName: freshName('Table'),
      line: freshName('Line'),
      tournamentName: freshName('Cup'),
      correction: freshName('Reason'),
    };
    const [rude, ann, bob] = [await registered(typed.name), await guest({}, 'Ann'), await guest({}, 'Bob')];
    const { id: tournamentId } = await rude.tournaments.create({
      name: typed.tournamentName,
      settings: { access: 'public', rounds: 1, format: { hands: 1 }, showPoints: true, nextRound: 'atOnce' },
    });
    for (const player of [rude, ann, bob]) await player.tournaments.enter(tournamentId, { checkIn: true });
    await rude.tournaments.startRound(tournamentId, 1);
    await Promise.all([rude, ann, bob].map((player) => compete(player, tournamentId)));
    await rude.tournaments.correctScore(tournamentId, {
      round: 1,
      entry: 1,
      score: 7,
      reason: typed.correction,
    });
    const hand = await until(async () => (await ann.archive.hands({ playerId: rude.id })).nodes.at(-1));
    await until(async () => (await ann.tournaments.past()).nodes.length);
    const { tableId } = await gather([rude, ann], { name: typed.tableName });
    await rude.chat.post(tableId, typed.line);
    await ann.chat.post(tableId, 'Steady on');

    /** Returns which of the typed texts Ann gets from every field of every query, and from the downloads. */
    async function shownToAnn() {
      const viewer = new Caller(suite.url, ann.token);
      const known = { tableId, tournamentId, first: 2, name: typed.name.slice(0, -1) };
      const queries = Object.values(schema.getQueryType()!.getFields()).flatMap((field) =>
        [tableId, tournamentId, hand.id, hand.matchId!, rude.id, ann.id].map(
          (id) => `{ ${everyFieldBelow(field, { ...known, id, playerId: id === ann.id ? id : rude.id })} }`,
        ),
      );
      const answers: unknown[] = [];
      for (const query of new Set(queries)) {
        const { data, errors = [] } = await viewer.post(query);
        // A query that was not run would prove nothing.
        for (const { extensions } of errors)
          expect(['NOT_FOUND', 'FORBIDDEN', 'INVALID_INPUT']).toContain(extensions.code);
        answers.push(data);
      }
      for (const path of [
        `tournaments/${tournamentId}`,
        'hands',
        'hands?format=csv',
        'hands?rows=seats',
        'hands?rows=matches',
      ])
        answers.push(await (await fetch(`${suite.url}/export/${path}`)).text());
      const told = JSON.stringify(answers);
      return Object.values(typed).filter((text) => told.includes(text));
    }
    expect(await shownToAnn()).toEqual(Object.values(typed));

    await moderator().ban(rude.id, 'Insults');
    await until(
      async () => (await ann.lobby.page()).tables.find(({ id }) => id === tableId)?.hostId === ann.id,
    );
    expect(await shownToAnn()).toEqual([]);
    expect(await chatOf(ann, tableId)).toEqual([null, 'Steady on']);
    expect(await codeOf(ann.players.get(rude.id))).toBe('NOT_FOUND');
    const kept = (await ann.archive.hands({ playerId: rude.id })).nodes.at(-1)!;
    expect(kept.id).toBe(hand.id);
    expect(kept.occupants.filter(({ player }) => player === null)).toMatchObject([{ playerId: rude.id }]);

    await moderator().unban(rude.id, 'They apologised');
    expect(await shownToAnn()).toEqual(Object.values(typed));
    expect((await client().account.signIn(typed.name, PASSWORD)).player.id).toBe(rude.id);
  },
);

apiTest('takes a table out of the lobby when its only player is banned', async () => {
  const [rude, watcher] = [await guest(), client()];
  const { tableId } = await rude.tables.create({ name: 'Rude words' });
  const lobby = await watcher.lobby.follow();
  expect(lobby.value.tables.map(({ id }) => id)).toContain(tableId);
  await moderator().ban(rude.id, 'The name of the table');
  await lobby.until(({ tables }) => tables.every(({ id }) => id !== tableId));
});
