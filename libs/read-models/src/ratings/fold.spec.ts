import { NewerFormatError } from '@gaigel/event-log';
import { rate, rating } from 'openskill';
import type { ArchivedMatch } from '../finished-match';
import { RATINGS } from './documents';
import { type Entry, entryOf, matchEntryOf } from './entries';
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
  return matchEntryOf(match as ArchivedMatch)!;
}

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
  const ratings = ratingsAfter(entry('1', 'abcd', [1, 0], [0, 3]), entry('2', 'acbd', [0, 1], [2, 1]));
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
  expect(() => read('{"format":2}')).toThrow(NewerFormatError);
});
