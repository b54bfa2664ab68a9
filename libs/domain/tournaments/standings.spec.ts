import { CORRECTABLE_MS, MAX_DECIDING_ROUNDS } from '@gaigel/tournaments';
import { Evening, ORGANISER } from '../../../test/support/tournament/evening';

/** One round of nine, after which the entries 1 to `leaders` tie for first place. */
function tieOf(leaders: number, seed = 0) {
  return Evening.of(9, { rounds: 1 }, seed)
    .startRound()
    .finishRound((entry) => (entry <= leaders ? 50 : 30 - entry));
}

const winnersOf = (evening: Evening) =>
  evening.round.tables.map(({ sides, winner }) => sides[winner!]!.entry!);

describe('the standings', () => {
  it('sum the rounds, share a place among equals, and leave the bots out', () => {
    const evening = Evening.of(4, { rounds: 2 });
    evening.startRound().finishRound((entry) => [0, 9, 5, 3, 1][entry]!);
    evening.startRound().finishRound((entry) => [0, 5, 3, 5, 0][entry]!);

    expect(evening.view().standings.map(({ entry, place, score }) => [entry, place, score])).toEqual([
      [1, 1, 14],
      [2, 2, 8],
      [3, 2, 8],
      [4, 4, 1],
    ]);
    expect(evening.wait()).toMatchObject([{ type: 'TournamentEnded', outcome: 'finished' }]);
  });

  it('keep who has withdrawn, and give no place to who was removed or has not played', () => {
    const evening = Evening.of(6)
      .startRound()
      .finishRound((entry) => 10 - entry);
    evening.must('p2', { type: 'withdraw' });
    evening.must(ORGANISER, { type: 'remove', playerId: 'p1' });
    evening.enter('late');

    expect(evening.places).toEqual({ 1: null, 2: 1, 3: 2, 4: 3, 5: 4, 6: 5, 7: null });
    expect(evening.startRound().seating.flat().sort()).toEqual([3, 4, 5, 6, 7, null]);
  });

  it("order pairs with as many wins by their opponents' wins", () => {
    const evening = Evening.of(4, { kind: 'kreuzgaigel', rounds: 2 });
    evening.startRound().finishRound((entry) => entry);
    evening.startRound().finishRound((entry) => entry);
    const [best] = evening.view().standings;
    evening.correctTable(1, best!.results[0]!.tableNumber!, [2, 2]);

    const { standings } = evening.view();
    const scoreOf = (entry: number | null) => standings.find((each) => each.entry === entry)!.score;
    for (const { results, opponentsScore } of standings)
      expect(opponentsScore).toBe(scoreOf(results[0]!.opponents[0]!) + scoreOf(results[1]!.opponents[0]!));
    expect(standings.map(({ score, opponentsScore, place }) => [score, opponentsScore, place])).toEqual([
      [1, 2, 1],
      [1, 1, 2],
      [1, 1, 2],
      [0, 2, 4],
    ]);
  });
});

describe('a tie for first place', () => {
  it.each([2, 3])('of %i goes to one hand among them, with no bot', (leaders) => {
    const evening = tieOf(leaders);
    expect(evening.view()).toMatchObject({ phase: 'betweenRounds', upcoming: 'decidingRound' });
    expect(evening.places).toMatchObject({ 1: 1, [leaders]: 1, [leaders + 1]: leaders + 1 });

    const [scene, ...others] = evening.startRound().playOut();
    const { settings, seats } = scene!.table;
    expect(others).toEqual([]);
    expect(seats.map((seat: any) => seat.playerId).sort()).toEqual(['p1', 'p2', 'p3'].slice(0, leaders));
    expect(settings.rules.options).toEqual({
      ...evening.tournament.settings.rules.options,
      players: leaders,
    });

    const [{ result }, ...further] = scene!.ofType('HandEnded') as [any];
    const winner = evening.seating[0]![result.ranking[0]]!;
    expect(further).toEqual([]);
    expect(evening.view().standings.slice(0, leaders + 1)).toMatchObject([
      { entry: winner, place: 1, score: 50 },
      ...new Array(leaders - 1).fill({ place: 2, score: 50 }),
      { place: leaders + 1 },
    ]);
    expect(evening.wait()).toMatchObject([{ type: 'TournamentEnded', outcome: 'finished' }]);
  });

  it.each([
    [4, [2, 2]],
    [5, [3, 2]],
    [7, [3, 2, 2]],
  ])('of %i goes to tables of %j, whose winners play again', (leaders, sizes) => {
    const evening = tieOf(leaders);
    evening.startRound().playOut();
    expect(evening.seating.map(({ length }) => length)).toEqual(sizes);
    const finalists = winnersOf(evening);

    evening.startRound().playOut();
    expect(evening.seating.map((table) => table.sort())).toEqual([finalists.sort()]);
    expect(evening.view().standings.filter(({ place }) => place === 1)).toMatchObject([
      { entry: winnersOf(evening)[0] },
    ]);
    expect(evening.wait()).toMatchObject([{ type: 'TournamentEnded', outcome: 'finished' }]);
  });

  it('is won by who stays, if the other has gone home', () => {
    const evening = tieOf(2);
    evening.must('p1', { type: 'withdraw' });
    expect(evening.wait()).toMatchObject([{ type: 'TournamentEnded', outcome: 'finished' }]);
    expect(evening.places).toMatchObject({ 2: 1, 1: 2 });
  });

  it('is won by who stays, if the other leaves during the hand', () => {
    const evening = tieOf(2).startRound();
    const [scene] = evening.openTables();
    scene!.step();
    evening.must('p2', { type: 'withdraw' });
    evening.settle(scene!);
    expect(evening.round.tables).toMatchObject([{ finished: true }]);
    expect(evening.places).toMatchObject({ 1: 1, 2: 2 });
  });

  it('is won by who is here, if the other has entered again but not checked in', () => {
    const evening = Evening.of(4, { rounds: 2 })
      .startRound()
      .finishRound((entry) => (entry <= 2 ? 9 : 0));
    evening.must('p1', { type: 'withdraw' });
    evening.enter('p1', { checkIn: false });
    evening.startRound().finishRound().wait();
    expect(evening.places).toMatchObject({ 2: 1, 1: 2 });
  });

  it('stays won by who leaves after winning the hand', () => {
    const evening = tieOf(2)
      .startRound()
      .finishRound((entry) => entry);
    evening.must('p2', { type: 'withdraw' });
    expect(evening.places).toMatchObject({ 2: 1, 1: 2 });
  });

  it('goes to the other finalist, if one leaves before the final', () => {
    const evening = tieOf(4)
      .startRound()
      .finishRound((entry) => entry);
    const [leaver, other] = winnersOf(evening);
    evening.must(`p${leaver}`, { type: 'withdraw' });
    expect(evening.view().upcoming).toBe('end');
    expect(evening.places).toMatchObject({ [other!]: 1, [leaver!]: 2 });
  });

  it('is played again if its table was closed without a result, but not for ever', () => {
    const evening = tieOf(2);
    for (let round = 2; round <= MAX_DECIDING_ROUNDS + 1; round++) {
      expect(evening.view().upcoming).toBe('decidingRound');
      const [scene] = evening.startRound().openTables();
      evening.must(ORGANISER, { type: 'callOffTable', round, table: 1 });
      evening.settle(scene!);
    }
    expect(evening.wait()).toMatchObject([{ type: 'TournamentEnded', outcome: 'finished' }]);
    expect(evening.places).toMatchObject({ 1: 1, 2: 1 });
  });

  it('among three pairs lets one go on without playing', () => {
    const evening = Evening.of(6, { kind: 'kreuzgaigel', rounds: 1 })
      .startRound()
      .finishRound((entry) => entry);
    const leaders = winnersOf(evening);
    evening.startRound().finishRound((entry) => entry);
    expect([...evening.seating.flat(), evening.round.bye].sort()).toEqual(leaders.sort());

    evening.startRound().finishRound((entry) => entry);
    expect(evening.view()).toMatchObject({ upcoming: 'end' });
    expect(evening.view().standings[0]).toMatchObject({ entry: 6, place: 1, score: 1 });
  });
});

describe('a correction', () => {
  it('replaces one score, and is kept with the score before', () => {
    const evening = tieOf(1);
    evening.correct(1, 9, 60);
    evening.correct(1, 9, 55);

    expect(evening.view().standings[0]).toMatchObject({
      entry: 9,
      score: 55,
      results: [{ corrected: true }],
    });
    expect(evening.view().corrections).toMatchObject([
      { round: 1, entry: 9, from: 21, to: 60 },
      { round: 1, entry: 9, from: 60, to: 55 },
    ]);
  });

  it('can bring a deciding hand about, or make it needless', () => {
    const evening = tieOf(2);
    evening.correct(1, 2, 49);
    expect(evening.view().upcoming).toBe('end');
    evening.correct(1, 9, 50);
    expect(evening.startRound().seating[0]!.sort()).toEqual([1, 9]);
  });

  it('is possible for an hour after the end', () => {
    const evening = tieOf(1);
    evening.wait();
    const endedAt = evening.now;
    evening.correct(1, 2, 90);
    expect(evening.places[2]).toBe(1);
    expect(evening.wait()).toEqual([{ type: 'TournamentClosed' }]);
    expect(evening.now - endedAt).toBe(CORRECTABLE_MS);
    expect(evening.correct(1, 2, 0)).toBe('WRONG_PHASE');
  });

  it('is refused for a running table, and for what does not exist', () => {
    const evening = Evening.of(3).startRound();
    expect(evening.correct(1, 1, 5)).toBe('WRONG_PHASE');
    evening.finishRound();
    for (const [round, entry, score] of [
      [0, 1, 5],
      [2, 1, 5],
      [1, 4, 5],
      [1, 1, -1],
      [1, 1, 91],
    ] as const)
      expect(evening.correct(round, entry, score)).toBe('INVALID_INPUT');
  });
});
