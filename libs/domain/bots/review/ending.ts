import { actionOf, type Hand, sideAt, sideStateAt, stepHand } from '@gaigel/rules';
import type { Playout } from '../search/playout';

/**
 * The side that wins once club players have finished the hand, which they do in place. The others act before
 * the seat that has just moved can act again, so they catch its Übergaigeln.
 */
export function winnerAfter(hand: Hand, mover: number, playout: Playout): number {
  if (hand.result === null && sideStateAt(hand, mover).uebergaigelt) {
    const opponent = (mover + 1) % hand.rules.players;
    stepHand(hand, opponent, actionOf({ verb: 'challenge', side: sideAt(hand, mover) }));
  }
  return playout.finish(hand).result!.ranking[0]!;
}
