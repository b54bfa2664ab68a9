import { PresenceRegistry } from './presence-registry';

it('counts a player as connected while any node reports them', () => {
  const registry = new PresenceRegistry();
  registry.note('table', 'one', ['ann', 'bob'], 10);
  registry.note('table', 'other', ['ann'], 10);
  registry.note('table', 'one', [], 10);
  expect([registry.has('table', 'ann'), registry.has('table', 'bob'), registry.has('next', 'ann')]).toEqual([
    true,
    false,
    false,
  ]);
});

it('takes a repeated report for no news, but lets it hold longer', () => {
  const registry = new PresenceRegistry();
  expect(registry.note('kept', 'one', ['ann', 'bob'], 10)).toBe(true);
  expect(registry.note('lost', 'other', ['eve'], 10)).toBe(true);
  expect(registry.note('kept', 'one', ['bob', 'ann'], 20)).toBe(false);

  expect([registry.expire(9), registry.expire(10), registry.expire(11)]).toEqual([[], ['lost'], []]);
  expect([registry.has('kept', 'ann'), registry.has('lost', 'eve')]).toEqual([true, false]);
});
