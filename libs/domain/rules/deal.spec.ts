import fc from 'fast-check';
import { anyDeal, SEED } from '../../../test/support/rules/random-hands';
import { compileRules, dealHand, dealIds, idOf, numbersBelow } from './index';

it('deals the same on integer cards as with events', () => {
  fc.assert(
    fc.property(anyDeal, ({ deal }) => {
      const { hand } = dealHand({ ...deal, knock: false, lots: numbersBelow(deal.lots.length) });
      expect(dealIds(compileRules(deal.options), deal.dealer, deal.deck.map(idOf))).toEqual(hand);
    }),
    { seed: SEED, numRuns: 100 },
  );
});
