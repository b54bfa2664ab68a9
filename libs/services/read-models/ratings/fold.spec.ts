import { NewerFormatError } from '@gaigel/event-log';
import { rate, rating } from 'openskill';
import type { ArchivedMatch } from '../common/finished-match';
import { RATING_HISTORY, RATINGS, SKILLS } from './documents';
import { type Entry, entryOf, type MatchEntry, matchEntryOf } from './entries';
import { foldEntries } from './fold';

function entry(id: string, players: string, ranking: number[], scores: number[] | null, outcome = 'decided') {
  const occupants = [...players].map((playerId) => ({ kind: 'player', playerId, isBot: false }));
  const standing = scores && { scores, pool: null };
  const match = {
    id,
    endedAt: '2030-01-01T00:00:00Z',
    settings: { rated: true },
    occupants,
    outcome,
    ranking,
    standing,
  };
  return matchEntryOf({ match: match as ArchivedMatch, events: [], isFormat1: false, absentSeats: [] })!;
}

function hoursLater(hours: number, match: MatchEntry): MatchEntry {
  return { ...match, endedAt: new Date(Date.parse(match.endedAt) + hours * 3600_000).toISOString() };
}

/** In each of these matches, the first seat's side wins. */
const wins = (...seatings: string[]) =>
  seatings.map((players, index) =>
    players.length === 3
      ? entry(`${index}`, players, [0, 1, 2], [3, 2, 1])
      : entry(`${index}`, players, [0, 1], [1, 0]),
  );
const times = (count: number, seating: string) => new Array<string>(count).fill(seating);

function historyOf(playerId: string, entries: Entry[]): any[] {
  return foldEntries(entries, [], [])
    .flatMap((change): any =>
      change.kind === 'insert' && change.collection === RATING_HISTORY ? change.document : [],
    )
    .filter((step) => step.playerId === playerId);
}
const weightsOf = (playerId: string, entries: Entry[]) =>
  historyOf(playerId, entries).map(({ weight }) => weight);

function ratingsAfter(...entries: Entry[]): Record<string, any> {
  const puts = foldEntries(entries, [], []).flatMap((change) =>
    change.kind === 'put' && change.collection === RATINGS ? change.document : [],
  );
  return Object.fromEntries(puts.map((document) => [document._id, document]));
}

it('rates partners as a team, as OpenSkill does', () => {
  const [[b, d], [a, c]] = rate([
    [rating(), rating()],
    [rating(), rating()],
  ]) as any;
  const [[a2, b2], [c2, d2]] = rate([
    [a, b],
    [c, d],
  ]) as any;
  const ratings = ratingsAfter(
    entry('1', 'abcd', [1, 0], [0, 3]),
    hoursLater(24, entry('2', 'acbd', [0, 1], [2, 1])),
  );
  expect(ratings).toMatchObject({
    'a 4': { ...a2, matches: 2, wins: 1 },
    'b 4': { ...b2, matches: 2, wins: 2 },
    'c 4': { ...c2, matches: 2, wins: 0 },
    'd 4': { ...d2, matches: 2, wins: 1 },
  });
});

it.each([
  [[2, 0, 1], [5, 3, 9], 'decided', [2, 3, 1]],
  [[2, 0, 1], [3, 3, 9], 'decided', [2, 2, 1]],
  [[2, 1, 0], [9, 1, 2], 'conceded', [3, 2, 1]],
  [[0, 2, 1], null, 'conceded', [1, 3, 1]],
])('places three players ranked %j with %j, %s', (ranking, scores, outcome, places) => {
  const made = entry('1', 'abc', ranking, scores, outcome);
  expect(made.sides.map(({ place }) => place)).toEqual(places);
  const { 'a 3': a, 'b 3': b, 'c 3': c } = ratingsAfter(made);
  const mus = [a.mu, b.mu, c.mu];
  expect(mus.map((mu) => 1 + mus.filter((other) => other > mu + 1e-9).length)).toEqual(places);
});

it('takes the first occurrence of a match, and keeps table sizes apart', () => {
  const first = entry('1', 'ab', [0, 1], [1, 0]);
  const ratings = ratingsAfter(
    first,
    entry('1', 'ab', [1, 0], [0, 1]),
    entry('2', 'abc', [2, 1, 0], [0, 1, 2]),
  );
  expect(ratings).toMatchObject(ratingsAfter(first));
  expect(ratings['a 3'].matches).toBe(1);
});

it("rates an erased player's last match by their real skill, though it comes after the erasure", () => {
  const [first, last] = [entry('1', 'ab', [0, 1], [1, 0]), entry('2', 'ac', [1, 0], [0, 1])];
  const { 'a 2': erased, ...others } = ratingsAfter(first, last);
  expect(erased.matches).toBe(2);
  expect(ratingsAfter(first, { format: 1, kind: 'erasure', playerId: 'a' }, last)).toEqual(others);
});

it('passes over a record that is no entry, but stops at a newer format', () => {
  const read = (value: string) => entryOf({ partition: 0, offset: 0, value });
  expect(['{', 'null', JSON.stringify(entry('1', 'aa', [0, 1], [1, 0]))].map(read)).toEqual([
    null,
    null,
    null,
  ]);
  expect(() => read('{"format":3}')).toThrow(NewerFormatError);
});

describe('repeated wins against one account', () => {
  it('count half as much each time for both players, and at last nothing', () => {
    const entries = wins(...times(12, 'ab'));
    const halving = [...Array.from({ length: 10 }, (_, repeats) => 1 / 2 ** repeats), 0, 0];
    expect([weightsOf('a', entries), weightsOf('b', entries)]).toEqual([halving, halving]);

    const [first, second, ...later] = historyOf('a', entries);
    const inFull = historyOf('a', [entries[0]!, hoursLater(24, entries[1]!)])[1];
    expect(second.change).toBeCloseTo(inFull.change / 2, 9);
    expect(later.at(-1)).toMatchObject({ change: 0, matches: 12, wins: 12 });
    expect(later.at(-1).rating).toBeLessThan(2 * first.change);
  });

  it('count less whoever wins, and in full against somebody else and a day later', () => {
    expect(weightsOf('a', wins('ab', 'ac', 'ba', 'ab', 'ba'))).toEqual([1, 1, 0.5, 0.25, 0.125]);
    const spread = wins(...times(4, 'ab')).map((match, index) => hoursLater([0, 23, 25, 49][index]!, match));
    expect(weightsOf('a', spread)).toEqual([1, 0.5, 0.5, 1]);
  });

  it('count less whoever the partners are, but cost those partners nothing', () => {
    const entries = wins('abcd', 'abef', 'abgh');
    expect([...'abgh'].map((id) => weightsOf(id, entries).at(-1))).toEqual([0.25, 0.25, 1, 1]);
    expect([...'abd'].map((id) => weightsOf(id, wins('abc', 'dab')).at(-1))).toEqual([0.5, 0.5, 1]);
  });

  it('give the same ratings however the sequence is cut into batches', () => {
    const entries = wins('ab', 'ab', 'ac', 'ba', 'ab', 'ad', ...times(6, 'ab'));
    const stored = new Map<string, any>();
    for (const one of entries) {
      for (const change of foldEntries([one], JSON.parse(JSON.stringify([...stored.values()])), []))
        if (change.kind === 'put' && change.collection !== RATINGS)
          stored.set(change.document._id, change.document);
    }
    const atOnce = foldEntries(entries, [], []).flatMap((change) =>
      change.kind === 'put' && change.collection === SKILLS ? change.document : [],
    );
    expect([...stored.values()]).toEqual(atOnce);
  });
});

it.each([
  ['ten matches against one', times(10, 'ab'), true, 2],
  ['ten against two', [...times(9, 'ab'), 'ca'], true, 1],
  ['nine against three', [...times(7, 'ab'), 'ac', 'ad'], true, 0],
  ['ten against three', [...times(8, 'ab'), 'ac', 'ad'], false, 0],
  ['ten against one pair, with changing partners', [...times(9, 'abcd'), 'abed'], true, 1],
  ['ten against one team of three', times(10, 'abcdef'), true, 1],
])('after %s, says whether a rating is provisional', (_, seatings, provisional, opponentsMissing) => {
  expect(historyOf('a', wins(...seatings)).at(-1)).toMatchObject({ provisional, opponentsMissing });
});

it('rates matches of format 1 in full, and leaves established what they established', () => {
  const old = wins(...times(10, 'ab')).map((match): MatchEntry => ({ ...match, format: 1 }));
  let teams = [[rating()], [rating()]];
  for (let count = 0; count < 10; count++) teams = rate(teams);
  const { mu, sigma } = teams[0]![0]!;
  expect(ratingsAfter(...old)['a 2']).toMatchObject({ mu, sigma, provisional: false });

  const later = hoursLater(48, entry('later', 'ab', [0, 1], [1, 0]));
  expect(ratingsAfter(...old, later)['a 2']).toMatchObject({ provisional: false, opponentsMissing: 0 });
  expect(ratingsAfter(...old.slice(1), later)['a 2']).toMatchObject({ matches: 10, provisional: true });
});

it("gives a player nothing for a stand-in's win, and takes what a stand-in's loss costs", () => {
  const [match] = wins('abcd');
  const present = ratingsAfter(match!);
  const { 'a 4': absentWinner, ...others } = ratingsAfter({ ...match!, absentIds: ['a', 'b'] });
  expect(absentWinner).toMatchObject({ mu: 25, sigma: 25 / 3, matches: 1, wins: 0 });
  expect(present).toMatchObject(others);
});
