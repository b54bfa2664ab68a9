import {
  type CardsDealt,
  dealHand,
  decideMove,
  evolveHand,
  type Hand,
  type HandEvent,
  moveBehind,
} from '@gaigel/rules';
import { differingFields } from './differing-fields';
import type { LogFault } from './report';

export type Objection = Pick<LogFault, 'kind' | 'message'>;

/** Deals one hand again and judges its stored events one by one. It is of no use after an objection. */
export class HandReferee {
  private hand: Hand;
  /** The events that the rules say follow from the deal or the last move, and that have not been seen yet. */
  private due: HandEvent[];

  constructor(dealt: CardsDealt) {
    const { hand, events } = dealHand(dealt);
    this.hand = hand;
    this.due = [{ ...(events[0] as CardsDealt), rulesRevision: dealt.rulesRevision }, ...events.slice(1)];
  }

  judge({ standIn, ...event }: HandEvent & { standIn?: true }): Objection | null {
    if (this.due.length === 0) {
      const made = moveBehind(event);
      if (!made)
        return { kind: 'wrongOutcome', message: `The log has ${event.type}, but no move that causes it.` };
      const decision = decideMove(this.hand, made.seat, made.move);
      if (!decision.ok) return { kind: 'illegalMove', message: `A move breaks the rule "${decision.rule}".` };
      this.due = decision.events;
      this.hand = decision.events.reduce(evolveHand, this.hand);
    }
    const due = this.due.shift()!;
    if (due.type !== event.type)
      return {
        kind: 'wrongOutcome',
        message: `The rules give ${due.type} here, but the log has ${event.type}.`,
      };
    const fields = differingFields(due, event);
    if (fields.length === 0) return null;
    return { kind: 'wrongOutcome', message: `${due.type} differs from the rules in ${fields.join(', ')}.` };
  }

  /** Objects if events are still due, since a move and all that follows from it belong in one commit. */
  judgeEndOfCommit(): Objection | null {
    const [due] = this.due;
    return due
      ? { kind: 'wrongOutcome', message: `The rules give ${due.type} here, but the log lacks it.` }
      : null;
  }
}
