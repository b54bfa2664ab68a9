import { Evening } from '../../../test/support/tournament/evening';

const tieBreaksOf = (evening: Evening) =>
  Object.fromEntries(evening.view().standings.map(({ entry, tieBreak }) => [entry, tieBreak]));

/** At each table the pair that is named first wins. Null stands for house bots. */
function play(evening: Evening, tables: (number | null)[][], bye: number | null = null) {
  const sideOf = (entry: number | null) => ({
    entry,
    playerIds: entry ? [`p${entry}`, `partner${entry}`] : [],
  });
  const round = evening.tournament.rounds.length + 1;
  const drawn = tables.map((entries, index) => ({ id: `${round}.${index}`, sides: entries.map(sideOf) }));
  evening.apply([
    { type: 'RoundDrawn', round, deciding: false, tables: drawn, bye },
    { type: 'DrawCommitted', seed: 'f'.repeat(64), commitment: '' },
  ]);
  tables.forEach((_, index) => evening.report(index + 1, { scores: [0, 3], winner: 0 }));
  return evening;
}

/** The wins are 2, 2, 2, 2 and 1. The pairs 5, 4 and 3 have the byes. */
function fivePairs() {
  const evening = Evening.of(5, { kind: 'kreuzgaigel' });
  // prettier-ignore
  for (const [tables, bye] of [
    [[[1, 2], [3, 4]], 5],
    [[[1, 3], [2, 5]], 4],
    [[[4, 1], [2, 5]], 3],
  ] as [number[][], number][])
    play(evening, tables, bye);
  return evening;
}

it('counts a bye as an opponent who was level, lost, and won half of the later rounds', () => {
  const evening = fivePairs();
  expect(tieBreaksOf(evening)).toEqual({ 1: 6, 2: 4, 3: 4 + 1, 4: 4 + 0.5, 5: 4 + 1 });
  expect(evening.places).toEqual({ 1: 1, 3: 2, 4: 3, 2: 4, 5: 5 });
  expect(evening.view().standings[2]).toMatchObject({ entry: 4, opponentsScore: 5 });
});

it('does not let a bye outrank a win that was played in the same round', () => {
  const evening = play(Evening.of(3, { kind: 'kreuzgaigel', rounds: 1 }), [[1, 2]], 3);
  expect(evening.places).toEqual({ 1: 1, 3: 1, 2: 3 });
});

it('counts house bots like a bye, and half a win for each round that an opponent was not drawn for', () => {
  const evening = Evening.of(2, { kind: 'kreuzgaigel' });
  play(evening, [[1, 2]]);
  play(evening, [[null, 1]]);
  // Pair 2 has half a win for the second round. The bots were level at one win, and won.
  expect(tieBreaksOf(evening)[1]).toBe(0.5 + 2);
});

describe('a tournament that ended under the first scoring', () => {
  const endAsFormat1 = (evening: Evening) =>
    evening.apply([{ type: 'TournamentEnded', outcome: 'finished' }]);

  it('keeps its tie-break and its places', () => {
    const [old, recent] = [fivePairs(), fivePairs()];
    endAsFormat1(old);
    recent.wait();
    expect(tieBreaksOf(old)).toEqual({ 1: 6, 2: 4, 3: 4, 4: 4, 5: 4 });
    expect(old.places).toEqual({ 1: 1, 2: 2, 3: 2, 4: 2, 5: 5 });
    expect([recent.view().phase, recent.places]).toEqual(['finished', fivePairs().places]);
  });

  it('keeps its tables as they were played, and a place for every player and every bye', () => {
    const evening = play(Evening.of(3, { kind: 'kreuzgaigel' }), [[1, 2]], 3);
    for (const playerId of ['p3', 'partner3']) evening.must(playerId, { type: 'withdraw' });
    evening.apply([{ type: 'ScoreCorrected', round: 1, entry: 2, from: 0, to: 1, reasonRef: 'reason' }]);
    endAsFormat1(evening);
    expect(evening.view().rounds[0]!.tables[0]!.sides).toMatchObject([{ won: true }, { won: false }]);
    expect(evening.places).toEqual({ 1: 1, 2: 1, 3: 3 });
  });

  it('keeps second place shared among all who lost a deciding hand', () => {
    const evening = Evening.of(4, { rounds: 1 }).startRound().finishRound();
    for (let heat = 0; heat < 2; heat++) evening.startRound().finishRound((entry) => entry);
    expect(Object.values(evening.places).sort()).toEqual([1, 2, 3, 3]);
    endAsFormat1(evening);
    expect(Object.values(evening.places).sort()).toEqual([1, 2, 2, 2]);
  });
});
