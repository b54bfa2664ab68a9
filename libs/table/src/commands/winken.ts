import { Refusal } from '@gaigel/refusal';
import { sideOf } from '@gaigel/rules';
import type { Draft } from '../draft';
import type { Signal } from '../events';

export const SIGNALS_PER_HAND = 20;

/** Each earlier signal of the hand gives an opponent one more look. */
export function chanceToNotice(baseChance: number, earlierSignals: number): number {
  return 1 - (1 - baseChance) ** (earlierSignals + 1);
}

export function sendSignal(draft: Draft, seat: number, signal: Signal): Refusal | undefined {
  const { settings, phase, hand, seats } = draft.table;
  if (!settings.winken) return new Refusal('FORBIDDEN', 'This table plays without signals.');
  if (phase !== 'playing' || hand === null) return new Refusal('WRONG_PHASE', 'Signals need a running hand.');
  const earlier = hand.signalsBySeat[seat]!;
  if (earlier >= SIGNALS_PER_HAND) {
    return new Refusal('LIMIT_EXCEEDED', `A seat sends at most ${SIGNALS_PER_HAND} signals in a hand.`);
  }

  const chance = chanceToNotice(settings.noticeChance, earlier);
  const sees = (other: number): boolean =>
    sideOf(other, seats.length) === sideOf(seat, seats.length) ||
    draft.circumstances.randomFraction() < chance;
  const seenBy = [...seats.keys()].filter((other) => other !== seat && sees(other));
  draft.emit({ type: 'SignalSent', seat, signal, seenBy });
  return undefined;
}
