import { deckOf } from '@gaigel/fair-deal';
import { type Card, PACK } from '@gaigel/rules';
import { chiSquareTail, meanOf, normalTail, rateOf } from './estimates';
import { auditOf, shuffleTallyOf } from './shuffle-audit';
import { addAll, type Tally } from './tally';

describe('intervals', () => {
  it.each([
    [5, 10, 0.2366, 0.7634],
    [0, 20, 0, 0.1611],
    [1, 1, 0.2065, 1],
  ])('are Wilson’s for %d of %d', (hits, count, low, high) => {
    expect(rateOf(hits, count)).toMatchObject({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
  });

  it.each([
    [2, 12.706],
    [6, 2.571],
    [11, 2.228],
    [31, 2.042],
    [1001, 1.962],
  ])('are Student’s for a mean of %d', (count, quantile) => {
    // The mean is 100 and the variance 1.
    const { high } = meanOf(100 * count, 10_000 * count + count - 1, count);
    expect((high! - 100) * Math.sqrt(count)).toBeCloseTo(quantile, 3);
  });

  it('are missing where there is too little', () => {
    expect(rateOf(0, 0)).toEqual({ count: 0, total: 0, value: null, low: null, high: null });
    expect(meanOf(7, 49, 1)).toEqual({ count: 1, total: 7, value: 7, low: null, high: null });
  });

  it('rest on the right tails', () => {
    expect([normalTail(1.96), normalTail(-1)]).toEqual([expect.closeTo(0.025, 4), expect.closeTo(0.8413, 4)]);
    expect(chiSquareTail(1074.679, 1000)).toBeCloseTo(0.05, 4);
  });
});

describe('the audit of the shuffle', () => {
  const fair = Array.from({ length: 4800 }, (_, index) => deckOf({ seed: `${index}`, salts: [], cut: null }));
  const audit = (decks: Card[][]) =>
    auditOf(decks.map(shuffleTallyOf).reduce<Tally>((sum, tally) => addAll(sum, tally), {}));
  const moved = (deck: Card[], from: number, to: number) =>
    deck.toSpliced(from, 1).toSpliced(to, 0, deck[from]!);

  it('says nothing of too few decks', () => {
    expect(audit(fair.slice(0, 119))).toEqual({ decks: 119, places: null, twins: null, suspicious: null });
  });

  it('passes fair decks, whose statistics have the stated distributions', () => {
    expect(audit(fair).suspicious).toBe(false);
    const audits = Array.from({ length: 40 }, (_, part) => audit(fair.slice(120 * part, 120 * (part + 1))));
    const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;
    // The tolerance is two standard errors. Pearson's plain sum would have a mean of 1,104.
    expect(Math.abs(mean(audits.map(({ places }) => places!.statistic)) - 1081)).toBeLessThan(15);
    expect(Math.abs(mean(audits.map(({ twins }) => twins!.statistic ** 2)) - 1)).toBeLessThan(0.45);
  });

  it('fails decks of which one in twenty has an ace put on top', () => {
    const rigged = fair.map((deck, index) => (index % 20 === 0 ? moved(deck, deck.indexOf('HA'), 0) : deck));
    expect(audit(rigged)).toMatchObject({ suspicious: true, places: { pValue: expect.closeTo(0, 4) } });
  });

  it('fails decks that were only cut, though every card is at every place equally often', () => {
    const cut = fair.map((_, index) => [...PACK.slice(index % 48), ...PACK.slice(0, index % 48)]);
    expect(audit(cut)).toMatchObject({ suspicious: true, places: { statistic: 0 }, twins: { pValue: 0 } });
  });
});
