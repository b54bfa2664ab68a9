import { type Card, PACK } from '@gaigel/rules';
import { openRig, type Rig } from '../../../test/support/read-models/rig';
import { TIMEOUT_MS } from '../../../test/support/until';
import { HOUSE_BOT, recount, ScriptedTable } from '../../../test/support/read-models/scripted-table';
import { type HandSearch, InvalidCursorError } from './index';

/** With two seats and trumps turned after the first packet, forehand gets the cards at 0, 1, 2, 7 and 8. */
function deckWithFiveSevens(): Card[] {
  const sevens = PACK.filter((card) => card.endsWith('7'));
  const others = PACK.filter((card) => !card.endsWith('7'));
  return [...sevens.splice(0, 3), ...others.splice(0, 4), ...sevens.splice(0, 2), ...others, ...sevens];
}

const kreuzgaigel = new ScriptedTable('kreuz', ['ann', 'bob', 'cem', null])
  .deal()
  .move()
  .signal(0)
  .finish()
  .play(9);
const three = new ScriptedTable('three', ['ann', 'bob', 'cem'], { preset: 'preisgaigel' }).play(4).close();
const six = new ScriptedTable('six', ['ann', null, 'bob', null, 'cem', null], { preset: 'wirtshaus' }).play(
  3,
);
const instant = new ScriptedTable('instant', ['dora', null], { preset: 'wikipedia', tickMs: 0 });
for (let count = 0; count < 105; count++) instant.deal(deckWithFiveSevens());
const double = new ScriptedTable('double', ['ann', 'bob'], { preset: 'wirtshaus' });
while (!double.hands.at(-1)?.end.gigackel) double.play(1);
const cutShort = new ScriptedTable('short', ['ann', 'bob']).play(1).deal().move().close();
const running = new ScriptedTable('running', ['ann', 'bob']).deal().move();
const away = new ScriptedTable('away', ['emil', 'fritz']);
for (let count = 0; count < 4; count++) away.deal().finish({ standInAt: 0 });
const left = new ScriptedTable('left', ['gerd', 'hans']).deal().leave(0).finish().play(1);
const secret = new ScriptedTable('secret', ['ann', 'bob'], { visibility: 'private' })
  .play(2)
  .leave(1)
  .play(1);

const publicTables = [kreuzgaigel, three, six, instant, double, cutShort, running, away, left];
const publicHands = publicTables.flatMap(({ hands }) => hands);
const idsOf = (hands: { id: string }[]) => hands.map(({ id }) => id);

let rig: Rig;

async function listAll(search: Omit<HandSearch, 'first'>, first = 7) {
  const hands = [];
  for (let after = search.after, more = true; more;) {
    const { edges, hasNextPage } = await rig.archive.hands({ ...search, first, after });
    expect(edges.length === first || !hasNextPage).toBe(true);
    hands.push(...edges.map(({ node }) => node));
    [after, more] = [edges.at(-1)?.cursor, hasNextPage];
  }
  return hands;
}

beforeAll(async () => {
  rig = await openRig();
  await rig.startProjector();
  await rig.appendTables(...publicTables, secret);
  await rig.caughtUp();
});

afterAll(() => rig.close());

describe('a finished hand', () => {
  it('is archived with its table, rules, outcome and proof', async () => {
    const { id, trumps, events, end } = kreuzgaigel.hands[1]!;
    expect(await rig.archive.hand(id, null)).toEqual({
      id,
      imported: false,
      tableId: 'kreuz',
      tournamentId: null,
      matchId: kreuzgaigel.matchId,
      handNumber: 2,
      startedAt: events[0]!.at,
      endedAt: events.at(-1)!.at,
      visibility: 'public',
      occupants: [
        ...['ann', 'bob', 'cem'].map((playerId) => ({ kind: 'player', playerId, isBot: false })),
        HOUSE_BOT,
      ],
      preset: 'standard',
      options: expect.objectContaining({ players: 4, geElfen: true }),
      rulesRevision: expect.any(Number),
      dealer: 1,
      trumps,
      points: end.points,
      tricks: end.tricks,
      result: end.result,
      gigackel: end.gigackel,
      standing: { scores: [2, 2], pool: null },
      proof: expect.objectContaining({ seed: kreuzgaigel.seedOf(2) }),
    });
  });

  it('keeps its events with their times, signals and stand-in marks, and nothing else', async () => {
    const hands = [...kreuzgaigel.hands, ...away.hands, instant.hands[0]!];
    const found = await rig.archive.handEvents([...idsOf(hands), 'unknown']);
    expect(Object.fromEntries(found)).toEqual(
      Object.fromEntries(hands.map(({ id, events }) => [id, events])),
    );
  });

  it('names the occupants at its deal, and marks the moves of a bot that took a seat over', async () => {
    const [first, second] = await Promise.all(left.hands.map(({ id }) => rig.archive.hand(id, null)));
    expect([first!.occupants[0], second!.occupants[0]]).toMatchObject([{ playerId: 'gerd' }, HOUSE_BOT]);
    const events = (await rig.archive.handEvents([first!.id])).get(first!.id)!;
    const cards = events.flatMap(({ event }) => (event.type === 'CardPlayed' ? [event] : []));
    expect(new Set(cards.map(({ seat, standIn }) => `${seat} ${standIn}`))).toEqual(
      new Set(['0 true', '1 undefined']),
    );
  });

  it('is found only by its own players if it is private', async () => {
    const finds = async (handId: string, viewerId: string | null) =>
      (await rig.archive.hand(handId, viewerId)) !== null;
    expect(await Promise.all(['ann', 'bob', 'cem', null].map((id) => finds('secret-hand-1', id)))).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect(await finds('secret-hand-3', 'bob')).toBe(false);
  });
});

it('leaves running hands, hands cut short and the seeds of later ones out of the public scope', async () => {
  const everything = JSON.stringify(
    await Promise.all(
      ['hands', 'hand_events', 'player_stats', 'checkpoints'].map((name) => rig.documents(name)),
    ),
  );
  expect(everything).toContain(kreuzgaigel.seedOf(10));
  for (const hidden of ['running-hand-1', 'short-hand-2', kreuzgaigel.seedOf(11), running.seedOf(2)]) {
    expect(everything).not.toContain(hidden);
  }
});

describe('the list of hands', () => {
  it.each([null, 'ann'])('holds each public hand once, newest first, for viewer %s', async (viewerId) => {
    const hands = await listAll({ viewerId });
    expect(idsOf(hands).sort()).toEqual(idsOf(publicHands).sort());
    const times = hands.map(({ endedAt }) => endedAt);
    expect(times).toEqual(times.toSorted().reverse());
  });

  it.each([7, 100, 105])('keeps a match in order within one millisecond, in pages of %i', async (first) => {
    const hands = await listAll({ viewerId: null, matchId: instant.matchId }, first);
    expect(idsOf(hands)).toEqual(idsOf(instant.hands).reverse());
  });

  it("shows a player's private hands to them alone", async () => {
    const played = publicHands.filter(({ playerIds }) => playerIds.includes('ann'));
    const seenBy = async (viewerId: string | null) =>
      idsOf(await listAll({ viewerId, playerId: 'ann' })).sort();
    expect(await seenBy('ann')).toEqual(idsOf([...played, ...secret.hands]).sort());
    expect(await seenBy('bob')).toEqual(idsOf(played).sort());
    expect(await seenBy(null)).toEqual(idsOf(played).sort());
  });

  it.each<[string | null, string | undefined, number[]]>([
    ['ann', undefined, [3, 2, 1]],
    ['bob', undefined, [2, 1]],
    ['ann', 'bob', [2, 1]],
    ['cem', 'ann', []],
    [null, undefined, []],
  ])(
    'of a private match gives viewer %s, asking for player %s, hands %j',
    async (viewerId, playerId, numbers) => {
      const hands = await listAll({ viewerId, playerId, matchId: secret.matchId }, 1);
      expect(hands.map(({ handNumber }) => handNumber)).toEqual(numbers);
    },
  );

  it.each(['', 'nonsense', Buffer.from('{"$gt":""}').toString('base64url')])(
    'refuses the cursor %j',
    async (after) => {
      await expect(rig.archive.hands({ viewerId: null, first: 1, after })).rejects.toThrow(
        InvalidCursorError,
      );
    },
  );
});

describe('statistics', () => {
  it('are tested with hands that move every counter', () => {
    const counts = ['ann', 'bob', 'cem'].flatMap((playerId) =>
      Object.entries(recount(playerId, publicHands)),
    );
    expect(new Set(counts.filter(([, count]) => count > 0).map(([counter]) => counter)).size).toBe(11);
  });

  it.each(['ann', 'bob', 'cem', 'dora', 'emil', 'fritz', 'gerd', 'nobody'])(
    'of %s match a recount',
    async (playerId) => {
      const statistics = (viewerId: string | null) => rig.archive.playerStatistics(playerId, viewerId);
      expect(await statistics(null)).toEqual(recount(playerId, publicHands));
      expect(await statistics('hans')).toEqual(recount(playerId, publicHands));
      expect(await statistics(playerId)).toEqual(recount(playerId, [...publicHands, ...secret.hands]));
    },
  );
});

it('waits for a hand, and pages on unmoved when it arrives', async () => {
  const ofIda = { viewerId: 'ida', playerId: 'ida' };
  const table = new ScriptedTable('late', ['ida', null], { visibility: 'private' }).play(3);
  await rig.appendTables(table);
  expect(await rig.archive.waitForHand('late-hand-3', TIMEOUT_MS)).toBe(true);
  expect(await rig.archive.waitForHand('late-hand-4', 50)).toBe(false);
  const { edges } = await rig.archive.hands({ ...ofIda, first: 1 });

  const waiting = rig.archive.waitForHand('late-hand-4', TIMEOUT_MS);
  const appended = table.commits.length;
  await rig.append(table.play(1).commits.slice(appended));
  expect(await waiting).toBe(true);
  expect(idsOf(await listAll({ ...ofIda, after: edges[0]!.cursor }))).toEqual(['late-hand-2', 'late-hand-1']);
});
