import { actionOf, cloneHand, type Hand, sideAt, sideStateAt, stepHand } from '@gaigel/rules';
import { Rng } from '../common/rng';
import { Playout } from '../search/playout';
import { positionAfter, type Timeline } from './timeline';

/**
 * Returns each side's chance of winning after `count` moves, for an onlooker who sees every seat's cards but
 * not the order of the talon.
 */
export function chancesAfter(timeline: Timeline, count: number, samples: number): number[] {
  const { hand } = positionAfter(timeline, count);
  const mover = timeline.moves[count - 1]?.seat ?? hand.dealer;
  // This looks at the whole hand, since the curve would otherwise jump at the first signal.
  const winken = timeline.end.history.some(({ type }) => type === 'SignalSent');
  const playout = new Playout(hand.rules.players, winken);
  const sorted = [...hand.talon.slice(0, 1), ...hand.talon.slice(1).sort((a, b) => a - b)];
  // All moves of a trick are tried on the same talons, so that the curve does not jitter between them.
  const rng = new Rng(sorted.length);
  const runs = hand.result === null && sorted.length > 2 ? samples : 1;

  const wins = hand.sides.map(() => 0);
  for (let run = 0; run < runs; run++) {
    const sample = cloneHand(hand);
    sample.talon = rng.shuffle([...sorted], 1);
    wins[winnerAfter(sample, mover, playout)]!++;
  }
  return wins.map((won) => won / runs);
}

/**
 * Lets club bots finish the hand in place, and returns the winning side. The others act before the seat that
 * has just moved can act again, so they catch its Übergaigeln.
 */
export function winnerAfter(hand: Hand, mover: number, playout: Playout): number {
  if (hand.result === null && sideStateAt(hand, mover).uebergaigelt) {
    const opponent = (mover + 1) % hand.rules.players;
    stepHand(hand, opponent, actionOf({ verb: 'challenge', side: sideAt(hand, mover) }));
  }
  return playout.finish(hand).result!.ranking[0]!;
}
