import { rankOf, RANKS } from '@gaigel/rules';
import { nextOrder, recordReport, reportOf } from '@gaigel/tournaments';
import type { Scene } from '../../../../test/support/table/scene';
import { Evening, ORGANISER } from '../../../../test/support/tournament/evening';

function firstTable(hands = 3, seed = 0, players = 3) {
  const evening = Evening.of(players, { format: { kind: 'hands', hands } }, seed).startRound();
  return { evening, scene: evening.openTables()[0]! };
}

const inHand = (number: number) => (table: Scene['table']) =>
  table.phase === 'playing' && table.hand!.number === number;

/** These are indexed by hand, and then by seat. */
const prizesAt = (scene: Scene) => scene.ofType('HandEnded').map(({ result }) => result.prize!);
const total = (prizes: (readonly number[])[], seat: number) =>
  prizes.reduce((sum, prize) => sum + prize[seat]!, 0);
const scoreAt = (evening: Evening, seat: number) =>
  evening.view().standings.find(({ entry }) => entry === evening.seating[0]![seat])!.score;

it.each([1, 2, 3, 4, 5, 6])('lets the highest card deal first, and moves nobody (seed %i)', (seed) => {
  const { evening, scene } = firstTable(1, seed);
  const { cards, order } = scene.ofType('SeatsDrawn')[0]!;
  const ranksOf = (seat: number) =>
    cards
      .filter((cut) => cut.seat === seat)
      .map(({ card }) => RANKS.indexOf(rankOf(card)))
      .join('');

  expect(order).toEqual([0, 1, 2]);
  expect(ranksOf(scene.table.dealer)).toBe(order.map(ranksOf).sort()[0]);
  expect(order.map((seat) => scene.playerAt(seat))).toEqual(evening.seating[0]!.map((entry) => `p${entry}`));
});

it('reports after each hand, and ends after the last, also in a tie', () => {
  const seen = { ties: 0 };
  for (let seed = 0; seed < 12; seed++) {
    const { evening, scene } = firstTable(2, seed);
    evening.settle(scene.playUntil(inHand(2)));
    expect(evening.round.tables).toMatchObject([{ hands: 1, finished: false, scores: prizesAt(scene)[0] }]);

    evening.playOut([scene]);
    const scores = [0, 1, 2].map((seat) => total(prizesAt(scene), seat));
    expect(evening.round.tables).toMatchObject([{ hands: 2, finished: true }]);
    expect([0, 1, 2].map((seat) => scoreAt(evening, seat))).toEqual(scores);
    if (scores.filter((score) => score === Math.max(...scores)).length > 1) seen.ties++;
  }
  expect(seen.ties).toBeGreaterThan(0);
});

it('takes no report twice, and no older one after a newer', () => {
  const { evening, scene } = firstTable();
  const reportNow = () => reportOf(evening.tournament, scene.table);
  const record = (report: ReturnType<typeof reportNow>) =>
    evening.apply(recordReport(evening.tournament, { round: 1, table: 1 }, report)).length;
  scene.playUntil(inHand(2));
  const first = reportNow();
  scene.playUntil(inHand(3));
  const second = reportNow();
  scene.playUntil(({ phase }) => phase === 'ended');

  expect([second, second, first, reportNow(), reportNow(), second].map(record)).toEqual([1, 0, 0, 1, 0, 0]);
  expect(scoreAt(evening, 0)).toBe(total(prizesAt(scene), 0));
});

it('gives the seat of who withdraws to a bot, whose further hands count for nobody', () => {
  const { evening, scene } = firstTable(4);
  const leaver = scene.playUntil(inHand(2)).playerAt(0);
  expect(scene.try(leaver, { type: 'leave' })).toBe('FORBIDDEN');
  evening.must(leaver, { type: 'withdraw' });
  // A player who comes back, however soon, plays again only from the next round.
  evening.enter(leaver);
  evening.settle(scene);
  expect(scene.table.seats[0]).toMatchObject({ kind: 'houseBot' });
  expect(evening.view(leaver).myTable).toBeNull();

  evening.playOut([scene]);
  const prizes = prizesAt(scene);
  expect(total(prizes.slice(2), 0)).toBeGreaterThan(0);
  expect(scoreAt(evening, 0)).toBe(total(prizes.slice(0, 2), 0));
  expect(scoreAt(evening, 1)).toBe(total(prizes, 1));
  expect(evening.view().rounds[0]!.tables[0]!.sides[0]!.score).toBe(scoreAt(evening, 0));
  expect(evening.startRound().view(leaver).myTable).toMatchObject({ round: 2 });
});

it('stops moves, bots and the clock in a pause, and starts the clock afresh after it', () => {
  const { evening, scene } = firstTable(3, 0, 4);
  scene.playUntil((table) => table.phase === 'playing' && table.clock);
  const { seat, move } = scene.nextBotMove()!;
  evening.must(ORGANISER, { type: 'pause', paused: true });
  const lagging = evening.tournament;
  evening.settle(scene);

  expect(scene.move(seat, move)).toBe('WRONG_PHASE');
  expect(scene.action).toBeNull();
  expect(scene.view(scene.playerAt(seat))).toMatchObject({
    paused: true,
    deadline: null,
    hand: { legalMoves: [] },
  });

  scene.now += 3_600_000;
  evening.must(ORGANISER, { type: 'pause', paused: false });
  evening.settle(scene);
  expect(nextOrder(lagging, scene.table)).toBeNull();
  expect(scene.view(null).deadline).toEqual(new Date(scene.now + 60_000));
  expect(scene.move(seat, move)).not.toBe('WRONG_PHASE');
});

it('keeps the finished hands of a table that is closed, also in a pause', () => {
  const { evening, scene } = firstTable();
  scene.playUntil(inHand(2));
  evening.must(ORGANISER, { type: 'pause', paused: true });
  evening.settle(scene);
  evening.must(ORGANISER, { type: 'callOffTable', round: 1, table: 1 });
  evening.settle(scene);

  expect(scene.table.outcome).toMatchObject({ outcome: 'aborted' });
  expect(evening.view()).toMatchObject({
    phase: 'betweenRounds',
    currentRound: { tables: [{ calledOff: true }] },
  });
  expect([0, 1, 2].map((seat) => scoreAt(evening, seat))).toEqual(prizesAt(scene)[0]);
});

it('ends the tables of a cancelled tournament before that closes', () => {
  const { evening, scene } = firstTable();
  evening.must(ORGANISER, { type: 'cancel' });
  expect(evening.action).toBeNull();
  evening.settle(scene);
  expect(scene.table.phase).toBe('ended');
  expect(evening.wait()).toEqual([{ type: 'TournamentClosed' }]);
});

describe('in a Kreuzgaigel', () => {
  const request = { kind: 'kreuzgaigel', format: { kind: 'deckel', pool: 2 } } as const;

  it('seats partners opposite each other, with a bot for one who is missing, and counts the match', () => {
    const evening = Evening.of(1, request);
    evening.enter('alone');
    const [scene] = evening.startRound().playOut();
    const side = evening.seating[0]!.indexOf(1);

    expect([side, side + 2, 1 - side, 3 - side].map((seat) => scene!.playerAt(seat))).toEqual([
      'p1',
      'partner1',
      'alone',
      null,
    ]);
    expect(evening.view().standings).toMatchObject([
      { entry: evening.seating[0]![scene!.table.outcome!.ranking[0]!], score: 1 },
      { score: 0 },
    ]);
  });

  it('gives the match to the other pair once both partners have left', () => {
    const evening = Evening.of(2, request).startRound();
    const scene = evening.openTables()[0]!;
    for (const [playerId, phase] of [
      ['p1', 'cutting'],
      ['partner1', 'ended'],
    ]) {
      evening.must(playerId!, { type: 'withdraw' });
      evening.settle(scene);
      expect(scene.table.phase).toBe(phase);
    }
    expect(evening.view().standings).toMatchObject([
      { entry: 2, score: 1 },
      { entry: 1, score: 0 },
    ]);
  });
});
