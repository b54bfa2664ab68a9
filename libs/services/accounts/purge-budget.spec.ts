import { PurgeBudget } from './purge-budget';

/** Purges as often as the budget allows, and returns the time that this took. */
function timeInPurges(eachMs: number, untilMs: number) {
  const budget = new PurgeBudget();
  let spent = 0;
  for (let now = 0; now < untilMs; now += eachMs) {
    if (budget.waitMs(now) > 0) continue;
    budget.spend(now, now + eachMs);
    spent += eachMs;
  }
  return spent;
}

it('lets the next erasure through at once after a purge that stalled', () => {
  const budget = new PurgeBudget();
  budget.spend(0, 3000);
  expect(budget.waitMs(3000)).toBe(0);
});

it('gives purges ten seconds, and then a hundredth of the time', () => {
  expect(timeInPurges(1000, 3_600_000)).toBe(10_000 + 36_000);
});
