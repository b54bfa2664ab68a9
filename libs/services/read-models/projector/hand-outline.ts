import { suitOf } from '@gaigel/rules';
import type { ArchivedHand, TimedEvent } from '../common/finished-hand';

/** A stream cannot be projected. The message quotes no event, so it may be logged. */
export class UnprojectableError extends Error {}

type Outline = Omit<
  ArchivedHand,
  | 'id'
  | 'imported'
  | 'tableId'
  | 'matchId'
  | 'tournamentId'
  | 'handNumber'
  | 'visibility'
  | 'occupants'
  | 'standing'
  | 'proof'
>;

/** What a hand's first and last events say of it, wherever it was played. */
export function outlineOf(deal: TimedEvent | undefined, end: TimedEvent | undefined): Outline {
  if (deal?.event.type !== 'CardsDealt' || end?.event.type !== 'HandEnded') {
    throw new UnprojectableError('A hand is scored that was not dealt or has not ended.');
  }
  const { preset, options, rulesRevision, dealer, trumpCard } = deal.event;
  const { points, tricks, result, gigackel } = end.event;
  const times = { startedAt: deal.at, endedAt: end.at };
  return {
    ...times,
    preset,
    options,
    rulesRevision,
    dealer,
    trumps: suitOf(trumpCard),
    points,
    tricks,
    result,
    gigackel,
  };
}
