import { typesOf, type Scene } from '../../../../test/support/table/scene';
import { Evening, ORGANISER } from '../../../../test/support/tournament/evening';

/** Lets the clock run out for the absent players, while the others play on. */
function playWithout(evening: Evening, scene: Scene, absentIds: string[], hands = Infinity) {
  const isAbsent = (seat: number) => absentIds.includes(scene.playerAt(seat));
  while (scene.table.phase !== 'ended' && scene.ofType('HandScored').length < hands) {
    const choice = scene.table.phase === 'playing' && scene.botMoves().find(({ seat }) => !isAbsent(seat));
    const { awaitedSeat } = scene.view(null);
    if (choice) scene.move(choice.seat, choice.move);
    else if (scene.table.phase === 'cutting' && awaitedSeat !== null && !isAbsent(awaitedSeat)) scene.step();
    else scene.wait();
  }
  evening.settle(scene);
}

function firstRound(evening: Evening, absentIds: string[], hands?: number) {
  const scene = evening.startRound().openTables()[0]!;
  playWithout(evening, scene, absentIds, hands);
  return scene;
}

const THREE_HANDS = { format: { kind: 'hands', hands: 3 } } as const;
const sideOfFirst = (evening: Evening) => evening.seating[0]!.indexOf(1);

describe('a player who makes no move', () => {
  it('gets neither points nor a place, and is left out until they check in', () => {
    const evening = Evening.of(3, { ...THREE_HANDS, nextRound: 'atOnce' });
    const scene = firstRound(evening, ['p1']);
    const side = sideOfFirst(evening);
    expect(scene.table.standing!.scores[side]).toBeGreaterThan(0);
    expect(evening.view().rounds[0]!.tables[0]!.sides[side]).toMatchObject({
      score: 0,
      missed: true,
      won: false,
    });
    expect(evening.view('p1')).toMatchObject({
      myEntry: { place: null, score: 0, results: [{ missed: true }] },
      myEntrant: { status: 'entered', checkOutCause: 'missedRound' },
    });

    evening.wait();
    expect(evening.seating.flat().sort()).toEqual([2, 3, null]);
    evening.must('p1', { type: 'checkIn', playerId: 'p1' });
    evening.finishRound().wait();
    expect(evening.seating.flat().sort()).toEqual([1, 2, 3]);
  });

  it('loses nothing by coming back for the last hand', () => {
    const evening = Evening.of(3, THREE_HANDS);
    const scene = firstRound(evening, ['p1'], 2);
    expect(evening.view('p1')).toMatchObject({ myEntry: { score: 0 }, myEntrant: { status: 'checkedIn' } });

    evening.playOut([scene]);
    expect(evening.view('p1')).toMatchObject({
      myEntry: { score: scene.table.standing!.scores[sideOfFirst(evening)], results: [{ missed: false }] },
      myEntrant: { status: 'checkedIn' },
    });
  });

  it('gets nothing by withdrawing after the deal, and stays checked in if they have come back', () => {
    const evening = Evening.of(3, THREE_HANDS).startRound();
    const scene = evening.openTables()[0]!;
    scene.step();
    evening.must('p1', { type: 'withdraw' });
    evening.enter('p1');
    evening.settle(scene);
    evening.playOut([scene]);
    expect(evening.view('p1')).toMatchObject({
      myEntry: { place: null, results: [{ score: 0, missed: true }] },
      myEntrant: { status: 'checkedIn' },
    });
  });

  it('is not blamed if the table is closed before their turn', () => {
    const evening = Evening.of(3).startRound();
    evening.must(ORGANISER, { type: 'callOffTable', round: 1, table: 1 });
    evening.settle(evening.openTables()[0]!);
    expect(evening.view().standings).toMatchObject(
      new Array(3).fill({ place: 1, players: [{ status: 'checkedIn' }], results: [{ missed: false }] }),
    );
  });

  it('counts as having played once the organiser awards a score', () => {
    const evening = Evening.of(3, THREE_HANDS);
    firstRound(evening, ['p1']);
    evening.correct(1, 1, 27);
    expect(evening.view('p1').myEntry).toMatchObject({ place: 1, players: [{ sharesPlace: true }] });
  });

  it.each([0, 1, 2, 3])('loses a deciding hand, whatever the stand-in does (seed %i)', (seed) => {
    const evening = Evening.of(3, { rounds: 1 }, seed)
      .startRound()
      .finishRound((entry) => (entry < 3 ? 9 : 0));
    firstRound(evening, ['p1']);
    expect(evening.round.tables[0]!.winner).toBe(1 - sideOfFirst(evening));
    expect(evening.try('p1', { type: 'checkIn', playerId: 'p1' })).toBe('WRONG_PHASE');
    expect(evening.places).toEqual({ 2: 1, 1: 2, 3: 3 });
  });

  it('can check in for a deciding hand after missing the last round', () => {
    const evening = Evening.of(3, { rounds: 2 })
      .startRound()
      .finishRound(() => 9)
      .startRound();
    evening.report(1, { scores: [0, 0, 0], winner: null, noShowSeats: [sideOfFirst(evening)] });
    expect(evening.places).toEqual({ 2: 1, 3: 1, 1: 3 });
    evening.must('p1', { type: 'checkIn', playerId: 'p1' });
    expect(evening.startRound().seating[0]).toHaveLength(3);
  });
});

it('gives nobody a place at a table where nobody moved, and waits for them', () => {
  const evening = Evening.of(3, { ...THREE_HANDS, nextRound: 'atOnce' });
  firstRound(evening, ['p1', 'p2', 'p3']);
  expect(evening.places).toEqual({ 1: null, 2: null, 3: null });
  expect(evening.view()).toMatchObject({ phase: 'betweenRounds', endNeedsConfirmation: true });
  expect(typesOf(evening.must(ORGANISER, { type: 'startRound', round: 2 }))).toEqual(['TournamentEnded']);
});

describe('in a Kreuzgaigel', () => {
  const request = { kind: 'kreuzgaigel', format: { kind: 'hands', hands: 1 } } as const;

  it('gives the match to the pair that came, also if the stand-ins were better', () => {
    const standInsWon = [0, 1, 2, 3, 4, 5].map((seed) => {
      const evening = Evening.of(2, request, seed);
      const scene = firstRound(evening, ['p1', 'partner1']);
      expect(evening.view().standings).toMatchObject([
        { entry: 2, score: 1, place: 1 },
        { entry: 1, score: 0, tieBreak: 0, place: null },
      ]);
      return scene.table.outcome!.ranking[0] === sideOfFirst(evening);
    });
    expect(standInsWon).toContain(true);
  });

  it('leaves the result to a player whose partner is away, and draws them without that partner', () => {
    const evening = Evening.of(2, request);
    const scene = firstRound(evening, ['partner1']);
    expect(evening.view('p1').myEntry).toMatchObject({
      score: Number(scene.table.outcome!.ranking[0] === sideOfFirst(evening)),
      results: [{ missed: false }],
      players: [
        { status: 'checkedIn', sharesPlace: true },
        { checkOutCause: 'missedRound', sharesPlace: false },
      ],
    });
    expect(evening.startRound().round.tables[0]!.sides[sideOfFirst(evening)]!.playerIds).toEqual(['p1']);
  });

  it('gives no final place to a pair that only came for the last round, and drew its bye', () => {
    const evening = Evening.of(2, { ...request, rounds: 2 })
      .startRound()
      .finishRound((entry) => entry);
    evening.enter('late');
    evening.apply([
      {
        type: 'RoundDrawn',
        round: 2,
        deciding: false,
        tables: evening.round.tables.map(({ id, sides }) => ({ id, sides })),
        bye: 3,
      },
    ]);
    evening.finishRound((entry) => entry).wait();
    expect([evening.view().phase, evening.places]).toEqual(['finished', { 2: 1, 1: 2, 3: null }]);
  });

  it('gives no final place for a walkover before the first turn, and lets it hide no tie', () => {
    const evening = Evening.of(4, { ...request, rounds: 1 }).startRound();
    const [[absent, leaver], level] = evening.seating as [number[], number[]];
    for (const playerId of [`p${leaver}`, `partner${leaver}`]) evening.must(playerId, { type: 'withdraw' });
    evening.settle(evening.openTables()[0]!);
    expect(evening.view(`p${absent}`).myEntry).toMatchObject({ score: 1, place: 1 });

    evening.report(2, { scores: [1, 1], winner: null, movedSeats: [0, 1, 2, 3] });
    expect(evening.startRound().seating[0]!.toSorted()).toEqual(level.toSorted());
    evening.finishRound((entry) => entry).wait();
    expect(evening.view().standings.map(({ place }) => place)).toEqual([1, 2, null, null]);
    expect(evening.places[absent!]).toBeNull();
  });

  it('gives no place for a bye to a pair that then stays away, or goes home', () => {
    const evenings = [0, 1].map(() => Evening.of(3, request).startRound().finishRound());
    const [absent, gone] = evenings as [Evening, Evening];
    const pair = absent.round.bye!;
    expect(absent.places[pair]).not.toBeNull();

    const side = absent.startRound().seating[0]!.indexOf(pair);
    absent.report(1, { scores: [1, 1], winner: 1 - side, noShowSeats: [side, side + 2] });
    for (const playerId of [`p${pair}`, `partner${pair}`]) gone.must(playerId, { type: 'withdraw' });
    expect(evenings.map(({ places }) => places[pair])).toEqual([null, null]);
  });
});
