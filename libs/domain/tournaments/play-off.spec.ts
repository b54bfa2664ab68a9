import type { TournamentRequest } from '@gaigel/tournaments';
import { Evening, ORGANISER } from '../../../test/support/tournament/evening';
import { RealEvening } from '../../../test/support/tournament/real-evening';

/** Plays one round, and corrects the scores so that entry N has the Nth of these. */
function afterTheRounds(scores: number[], request: TournamentRequest = {}) {
  const settings = { kind: 'kreuzgaigel', scoring: 'handsWon', rounds: 1, ...request } as const;
  const evening = new RealEvening(2 * scores.length, settings).startRound().recordAll(() => [5, 5]);
  scores.forEach((score, index) => evening.correct(1, index + 1, score));
  return evening;
}

const winning =
  (...winners: number[]) =>
  (entries: number[]) =>
    entries.map((entry) => (winners.includes(entry) ? 7 : 3));
const takingTheHand =
  (...winners: number[]) =>
  (entries: number[]) =>
    entries.map((entry) => Number(winners.includes(entry)));
const goHome = (evening: Evening, entry: number) =>
  [2 * entry - 1, 2 * entry].forEach((person) =>
    evening.must(ORGANISER, { type: 'checkOut', playerId: `named-${person}` }),
  );

describe('a play-off', () => {
  it('seeds the best eight, and ranks by how far each got and then by the rounds', () => {
    const evening = afterTheRounds([10, 9, 8, 7, 6, 5, 4, 3, 2, 1], { playOff: 8 });
    expect(evening.view().upcoming).toBe('playOff');
    expect(evening.startRound().seating).toEqual([
      [1, 8],
      [4, 5],
      [2, 7],
      [3, 6],
    ]);
    expect(evening.recordAll(winning(8, 4, 2, 6)).startRound().seating).toEqual([
      [8, 4],
      [2, 6],
    ]);
    expect(evening.recordAll(winning(8, 2)).startRound().seating).toEqual([[8, 2]]);
    evening.recordAll(winning(8)).startRound();

    const { phase, standings, rounds } = evening.view();
    expect([phase, rounds.map(({ playOff }) => playOff)]).toEqual(['finished', [null, 8, 4, 2]]);
    expect(standings.map(({ entry, place, score }) => [entry, place, score])).toEqual(
      [8, 2, 4, 6, 1, 3, 5, 7, 9, 10].map((entry, index) => [entry, index + 1, 11 - entry]),
    );
  });

  it('gives the best a bye if too few are there, and skips those who went home', () => {
    const evening = afterTheRounds([9, 8, 7, 6], { playOff: 8 });
    goHome(evening, 2);
    expect([evening.startRound().seating, evening.round.bye]).toEqual([[[3, 4]], 1]);
    evening.recordAll(winning(4)).startRound().recordAll(winning(4));
    expect(evening.places).toEqual({ 4: 1, 1: 2, 3: 3, 2: 4 });
  });

  it('is won by the finalist who is still there', () => {
    const evening = afterTheRounds([9, 8, 7, 6], { playOff: 4 }).startRound().recordAll(winning(1, 3));
    goHome(evening, 1);
    expect([evening.view().upcoming, evening.places]).toEqual(['end', { 3: 1, 1: 2, 2: 3, 4: 4 }]);
  });

  it('needs a winner, and sends the better seed on from a table that was closed', () => {
    const evening = afterTheRounds([9, 8, 7, 6], { playOff: 4 }).startRound();
    expect(evening.record(1, [5, 5])).toBe('INVALID_INPUT');
    evening.record(1, [5, 6]);
    evening.must(ORGANISER, { type: 'callOffTable', round: 2, table: 2 });
    expect(evening.startRound().seating).toEqual([[4, 2]]);
  });

  it('takes another winner until the next match is drawn, and for the final after the end', () => {
    const evening = afterTheRounds([9, 8, 7, 6], { playOff: 4 }).startRound().recordAll(winning(1, 2));
    evening.record(1, [3, 7]);
    expect(evening.startRound().seating).toEqual([[4, 2]]);
    expect(evening.record(1, [7, 3], { round: 2 })).toBe('INVALID_INPUT');
    expect(evening.record(1, [2, 8], { round: 2 })).not.toBe('INVALID_INPUT');
    evening.recordAll(winning(4)).startRound().record(1, [3, 7]);
    expect(evening.places).toEqual({ 2: 1, 4: 2, 1: 3, 3: 4 });
  });

  it.each<TournamentRequest>([
    {},
    { kind: 'kreuzgaigel', partners: 'drawn', scoring: 'stakes' },
    { kind: 'kreuzgaigel', partners: 'redrawn', scoring: 'handsWon' },
  ])('is played out online, head to head, with %j', (request) => {
    const evening = new Evening({ ...request, rounds: 1, playOff: 4, format: { kind: 'hands', hands: 2 } });
    for (let player = 1; player <= 8; player++) evening.enter(`p${player}`);
    const tables = [1, 2, 3].map(() => evening.startRound().playOut()).slice(1);
    const seats = request.partners === 'drawn' ? 4 : 2;
    expect(tables.map((round) => round.map(({ table }) => table.seats.length))).toEqual([
      [seats, seats],
      [seats],
    ]);
    const [final] = evening.round.tables;
    expect(final!.scores[0]).not.toBe(final!.scores[1]);
    evening.wait();
    expect(evening.view()).toMatchObject({ phase: 'finished' });
    expect(
      evening
        .view()
        .standings.slice(0, 2)
        .map(({ entry, place }) => [entry, place]),
    ).toEqual([
      [final!.sides[final!.winner!]!.entry, 1],
      [final!.sides[1 - final!.winner!]!.entry, 2],
    ]);
  });
});

describe('a deciding hand for a prize', () => {
  it('settles each tie that is named, and leaves the scores alone', () => {
    const evening = afterTheRounds([9, 7, 7, 4, 4, 2, 2, 1]);
    evening.settleTies(2, 4);
    expect(evening.seating.map((table) => table.toSorted())).toEqual([
      [2, 3],
      [4, 5],
    ]);
    expect(evening.record(1, [1, 1])).toBe('INVALID_INPUT');
    evening.recordAll(takingTheHand(3, 4));
    expect(evening.places).toEqual({ 1: 1, 3: 2, 2: 3, 4: 4, 5: 5, 6: 6, 7: 6, 8: 8 });
    expect(evening.view().standings.map(({ score }) => score)).toEqual([9, 7, 7, 4, 4, 2, 2, 1]);
  });

  it('keeps the losers of a first hand behind its winners, whatever they win among themselves', () => {
    const evening = afterTheRounds([9, 7, 7, 7, 7, 1]);
    evening.settleTies(2);
    const [[first, third], [second, fourth]] = evening.seating as [number[], number[]];
    evening.recordAll(takingTheHand(first!, second!)).settleTies(4);
    evening.recordAll(takingTheHand(third!));
    expect([first, second, third, fourth].map((entry) => evening.places[entry!])).toEqual([2, 2, 4, 5]);
  });

  it('is lost by whoever went home, and decides nothing once a correction brings in another entry', () => {
    const evening = afterTheRounds([9, 7, 7, 7, 3, 1]);
    goHome(evening, 2);
    evening.settleTies(2);
    expect(evening.recordAll(takingTheHand(4)).places).toMatchObject({ 4: 2, 2: 3, 3: 3 });
    evening.correct(1, 5, 7);
    expect(evening.places).toMatchObject({ 2: 2, 3: 2, 4: 2, 5: 2 });
  });

  it('can settle who reaches the play-off', () => {
    const evening = afterTheRounds([9, 7, 7, 1], { playOff: 2 });
    evening.settleTies(2);
    expect(evening.recordAll(takingTheHand(3)).startRound().seating).toEqual([[1, 3]]);
  });

  it('is offered for first place, where the organiser may also let the tie stand', () => {
    const evening = afterTheRounds([7, 7, 3, 1]);
    expect(evening.view().upcoming).toBe('decidingRound');
    evening.must(ORGANISER, { type: 'finish' });
    expect([evening.view().phase, evening.places]).toEqual(['finished', { 1: 1, 2: 1, 3: 3, 4: 4 }]);
  });

  it('is refused without a tie, before the last round, and online', () => {
    expect(afterTheRounds([9, 7, 7, 1]).settleTies(1)).toBe('INVALID_INPUT');
    expect(afterTheRounds([9, 7, 7, 1], { rounds: 2 }).settleTies(2)).toBe('WRONG_PHASE');
    const online = Evening.of(3, { rounds: 1 }).startRound().finishRound();
    expect(online.try(ORGANISER, { type: 'settleTies', round: 2, places: [1] })).toBe('FORBIDDEN');
    expect(online.try(ORGANISER, { type: 'finish' })).toBe('FORBIDDEN');
  });
});
