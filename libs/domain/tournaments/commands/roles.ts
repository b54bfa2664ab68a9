import { Refusal } from '@gaigel/refusal';

/** Somebody who gives a command. The organisers of a tournament's club organise it too, beside its creator. */
export interface Participant {
  playerId: string;
  organises: boolean;
}

export function notOrganiser(): Refusal {
  return new Refusal('FORBIDDEN', 'Only the organiser may do this.', { reason: 'NOT_ORGANISER' });
}

export function needsRealCards(why: string): Refusal {
  return new Refusal('FORBIDDEN', `This needs a tournament with real cards. ${why}`, {
    reason: 'NEEDS_REAL_CARDS',
  });
}
