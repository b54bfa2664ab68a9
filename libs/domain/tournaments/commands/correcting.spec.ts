import { unlessRefused } from '@gaigel/refusal';
import {
  MAX_CORRECTIONS,
  previewCorrection,
  TOURNAMENT_IDLE_MS,
  type TournamentRequest,
} from '@gaigel/tournaments';
import { START, typesOf } from '../../../../test/support/table/scene';
import { Evening, ORGANISER } from '../../../../test/support/tournament/evening';

/** One table, at which the entries 1 and 2 tie for first place after the only round. */
const tied = () =>
  Evening.of(3, { rounds: 1 })
    .startRound()
    .finishRound((entry) => (entry < 3 ? 40 : 10));

/** One table of two pairs. Its first side has won. */
function pairs(format: TournamentRequest['format'] = { kind: 'deckel', pool: 5 }, scores = [0, 3]) {
  return Evening.of(2, { kind: 'kreuzgaigel', format }).startRound().report(1, { scores, winner: 0 });
}

const sidesOf = (evening: Evening) => evening.view().rounds[0]!.tables[0]!.sides;
const totalsOf = (evening: Evening) =>
  sidesOf(evening).map(({ entry }) => evening.view().standings.find((each) => each.entry === entry)!.score);
const byEntry = (evening: Evening, scores: number[]) =>
  evening.seating[0]!.map((entry) => scores[entry! - 1]!);

describe('the end', () => {
  it('waits for the organiser after a correction, so that a slip can be undone', () => {
    const evening = tied();
    evening.correct(1, 2, 4);
    expect(evening.view()).toMatchObject({
      phase: 'betweenRounds',
      upcoming: 'end',
      endNeedsConfirmation: true,
    });
    expect(evening.action!.dueAt).toBe(START + TOURNAMENT_IDLE_MS);

    evening.correct(1, 2, 40);
    evening.startRound().finishRound((entry) => entry);
    expect(evening.view().endNeedsConfirmation).toBe(false);
    expect([typesOf(evening.wait()), evening.now]).toEqual([['TournamentEnded'], START]);
  });

  it.each([
    [3, 11, false],
    [3, 90, true],
    [2, 4, true],
  ])(
    'after entry %i is corrected to %i during the last hand waits only if that decides first place: %s',
    (entry, score, waits) => {
      const evening = tied().startRound();
      evening.correct(1, entry, score);
      evening.finishRound((each) => each);
      expect(evening.view()).toMatchObject({ upcoming: 'end', endNeedsConfirmation: waits });
    },
  );

  it('comes on the word, and does not lose its result if the word never comes', () => {
    const [confirmed, forgotten] = [tied(), tied()];
    for (const evening of [confirmed, forgotten]) evening.correct(1, 2, 41);
    confirmed.must(ORGANISER, { type: 'startRound', round: 2 });
    forgotten.wait();
    expect([confirmed, forgotten].map((evening) => evening.view().phase)).toEqual(['finished', 'finished']);
  });
});

describe('the preview', () => {
  it('tells what the correction then does', () => {
    const evening = tied();
    const command = { type: 'correctScore', round: 1, entry: 2, to: 4, reasonRef: 'reason' } as const;
    expect(
      unlessRefused(previewCorrection(evening.tournament, { playerId: ORGANISER, organises: true }, command)),
    ).toEqual({
      changes: [
        { entry: 3, scoreBefore: 10, score: 10, placeBefore: 3, place: 2 },
        { entry: 2, scoreBefore: 40, score: 4, placeBefore: 1, place: 3 },
      ],
      ...{ leadersBefore: [1, 2], leaders: [1], upcomingBefore: 'decidingRound', upcoming: 'end' },
    });
    expect(
      previewCorrection(evening.tournament, { playerId: 'p1', organises: false }, command),
    ).toMatchObject({ code: 'FORBIDDEN' });
    expect(evening.view().corrections).toEqual([]);

    evening.must(ORGANISER, command);
    expect(evening.places).toEqual({ 1: 1, 3: 2, 2: 3 });
  });
});

describe('a Preisgaigel table', () => {
  it('shows the scores of the standings, marks those that changed, and has their winner', () => {
    const evening = tied();
    evening.correctTable(1, 1, byEntry(evening, [40, 10, 45]));
    expect(sidesOf(evening).toSorted((one, other) => one.entry! - other.entry!)).toMatchObject([
      { score: 40, corrected: false, won: false },
      { score: 10, corrected: true, won: false },
      { score: 45, corrected: true, won: true },
    ]);
    evening.correct(1, 1, 50);
    expect(sidesOf(evening).map(({ score }) => score)).toEqual(byEntry(evening, [50, 10, 45]));
    expect(totalsOf(evening)).toEqual(byEntry(evening, [50, 10, 45]));
    expect(sidesOf(evening).filter(({ won }) => won)).toMatchObject([{ entry: 1 }]);
  });
});

describe('a Kreuzgaigel table', () => {
  it.each<[TournamentRequest['format'], number[], number[], number[]]>([
    [{ kind: 'deckel', pool: 5 }, [0, 3], [2, 0], [0, 1]],
    [{ kind: 'hands', hands: 4 }, [3, 1], [1, 3], [0, 1]],
    [{ kind: 'hands', hands: 4 }, [3, 1], [4, 0], [1, 0]],
    [{ kind: 'striche', pool: 5 }, [0, 3], [2, 2], [0, 0]],
  ])('for %j goes from %j to %j, and so gives the wins %j', (format, played, scores, wins) => {
    const evening = pairs(format, played);
    evening.correctTable(1, 1, scores);
    expect(totalsOf(evening)).toEqual(wins);
    expect(sidesOf(evening)).toMatchObject(
      scores.map((score, side) => ({ score, won: wins[side] === 1, corrected: true })),
    );
  });

  it.each([
    [1, 1],
    [0, 0],
  ])('has one winner when only side %i is corrected, to %i', (side, score) => {
    const evening = pairs();
    evening.correct(1, evening.seating[0]![side]!, score);
    expect(totalsOf(evening)).toEqual([0, 1]);
    expect(sidesOf(evening)).toMatchObject([
      { score: 3, won: false, corrected: true },
      { score: 0, won: true, corrected: true },
    ]);
  });

  it('gives no win to a pair that made no move because the other loses its own', () => {
    const evening = Evening.of(2, { kind: 'kreuzgaigel' }).startRound();
    evening.report(1, { scores: [0, 3], winner: 0, noShowSeats: [1, 3] });
    evening.correct(1, evening.seating[0]![0]!, 0);
    expect(totalsOf(evening)).toEqual([0, 0]);
    expect(evening.places[evening.seating[0]![1]!]).toBeNull();
  });

  it.each([[[0]], [[0, 1, 2]], [[-1, 2]], [[0, 6]], [[3, 3]], [[0, 3]]])(
    'refuses the scores %j',
    (scores) => {
      expect(pairs().correctTable(1, 1, scores)).toBe('INVALID_INPUT');
    },
  );
});

it('refuses a table that is running or missing, and counts each changed score against the limit', () => {
  const evening = Evening.of(3).startRound();
  expect(evening.correctTable(1, 1, [1, 2, 3])).toBe('WRONG_PHASE');
  evening.finishRound();
  expect(evening.correctTable(1, 2, [1, 2, 3])).toBe('INVALID_INPUT');
  for (let count = 1; count < MAX_CORRECTIONS; count++) evening.correct(1, 1, 0);
  expect(evening.correctTable(1, 1, [0, 2, 3])).toBe('LIMIT_EXCEEDED');
  expect(evening.correctTable(1, 1, [0, 0, 3])).toHaveLength(2);
});
