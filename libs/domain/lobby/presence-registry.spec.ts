import { PresenceBook } from './presence-registry';

it('counts a player as connected while any node reports them', () => {
  const book = new PresenceBook();
  book.note('table', 'one', ['ann', 'bob'], 10);
  book.note('table', 'other', ['ann'], 10);
  book.note('table', 'one', [], 10);
  expect([book.has('table', 'ann'), book.has('table', 'bob'), book.has('next', 'ann')]).toEqual([
    true,
    false,
    false,
  ]);
});

it('takes a repeated report for no news, but lets it hold longer', () => {
  const book = new PresenceBook();
  expect(book.note('kept', 'one', ['ann', 'bob'], 10)).toBe(true);
  expect(book.note('lost', 'other', ['eve'], 10)).toBe(true);
  expect(book.note('kept', 'one', ['bob', 'ann'], 20)).toBe(false);

  expect([book.expire(9), book.expire(10), book.expire(11)]).toEqual([[], ['lost'], []]);
  expect([book.has('kept', 'ann'), book.has('lost', 'eve')]).toEqual([true, false]);
});
