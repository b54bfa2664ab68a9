import { type Deal, sideCount } from '@gaigel/rules';
import { faultInProof } from './check-proof';
import { deckOf, lotsOf } from './deal';
import { type DealFault, dealFault } from './faults';
import type { DealProof } from './proof';

/** Checks the deal of a hand record against the proof that came with it, which may be any JSON. */
export function faultInRecordedDeal(value: unknown, { options, knock, deck, lots }: Deal): DealFault | null {
  const fault = faultInProof(value, options.players);
  if (fault) return fault;
  const proof = value as DealProof;
  if (knock !== (proof.cut === null)) return dealFault('wrongKnock');
  if (deck.join() !== deckOf(proof).join()) return dealFault('wrongDeck');
  return lots.join() === lotsOf(proof.seed, sideCount(options.players)).join()
    ? null
    : dealFault('wrongLots');
}
