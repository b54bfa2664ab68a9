import { Refusal } from '@gaigel/refusal';
import { chanceToNotice, seatsThatSee, type Signal, SIGNALS_PER_HAND } from '@gaigel/rules';
import type { Draft } from './draft';

export function sendSignal(draft: Draft, seat: number, signal: Signal): Refusal | undefined {
  const { settings, phase, hand, seats } = draft.table;
  if (!settings.winken)
    return new Refusal('FORBIDDEN', 'This table plays without signals.', { reason: 'SIGNALS_OFF' });
  if (phase !== 'playing' || hand === null)
    return new Refusal('WRONG_PHASE', 'Signals need a running hand.', { reason: 'NO_HAND_RUNNING' });
  const earlier = hand.signalsBySeat[seat]!;
  if (earlier >= SIGNALS_PER_HAND) {
    return new Refusal('LIMIT_EXCEEDED', `A seat sends at most ${SIGNALS_PER_HAND} signals in a hand.`, {
      reason: 'TOO_MANY_SIGNALS',
    });
  }

  const chance = chanceToNotice(settings.noticeChance, earlier);
  const seenBy = seatsThatSee(seat, seats.length, () => draft.context.randomFraction() < chance);
  draft.emit({ type: 'SignalSent', seat, signal, seenBy });
  return undefined;
}
