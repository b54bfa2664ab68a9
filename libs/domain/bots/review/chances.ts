import { actionOf, cloneHand, type Hand, sideAt, sideStateAt, stepHand } from '@gaigel/rules';
import { Rng } from '../common/rng';
import type { Playout } from '../search/playout';
import type { Plan } from './plans';
import { UncertainPlayout } from './strengths';
import { positionAfter, type Timeline } from './timeline';

/**
 * Returns each side's chance of winning after `count` moves, for an onlooker who sees every seat's cards but
 * not the order of the talon.
 */
export function chancesAfter(timeline: Timeline, count: number, samples: number): number[] {
  return chancesFrom(positionAfter(timeline, count).hand, [], timeline, count, samples);
}

/** Works like `chancesAfter`, but before the draw that the last move led to. Returns null if it led to none. */
export function chancesBeforeDraw(timeline: Timeline, count: number, samples: number): number[] | null {
  const made = timeline.moves[count - 1];
  if (!made || made.before.hand.talon.length === positionAfter(timeline, count).hand.talon.length)
    return null;
  return chancesFrom(made.before.hand, [actionOf(made.move)], timeline, count, samples);
}

/** `rest` leads from `hand` to the position after `count` moves, on each shuffled talon. */
function chancesFrom(hand: Hand, rest: Plan, timeline: Timeline, count: number, samples: number): number[] {
  const mover = timeline.moves[count - 1]?.seat ?? hand.dealer;
  // This looks at the whole hand, since the curve would otherwise jump at the first signal.
  const winken = timeline.end.history.some(({ type }) => type === 'SignalSent');
  const sorted = [...hand.talon.slice(0, 1), ...hand.talon.slice(1).sort((a, b) => a - b)];
  // All moves of a trick are tried on the same talons, so that the curve jitters less between them.
  const talons = new Rng(sorted.length);
  const playout = new UncertainPlayout(hand.rules.players, winken, timeline.moves.slice(0, count), new Rng());
  const runs = hand.result === null ? samples : 1;

  const wins = hand.sides.map(() => 0);
  for (let run = 0; run < runs; run++) {
    const sample = cloneHand(hand);
    sample.talon = talons.shuffle([...sorted], 1);
    for (const action of rest) stepHand(sample, mover, action);
    wins[winnerAfter(sample, mover, playout)]!++;
  }
  return wins.map((won) => won / runs);
}

/**
 * Finishes the hand in place, and returns the winning side. The others act before the seat that has just moved
 * can act again, so they catch its Übergaigeln.
 */
export function winnerAfter(hand: Hand, mover: number, playout: Playout): number {
  if (hand.result === null && sideStateAt(hand, mover).uebergaigelt) {
    const opponent = (mover + 1) % hand.rules.players;
    stepHand(hand, opponent, actionOf({ verb: 'challenge', side: sideAt(hand, mover) }));
  }
  return playout.finish(hand).result!.ranking[0]!;
}
