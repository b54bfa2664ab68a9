import { type Hand, handFromView, heldBy, noteSeenEvent, seenDeal } from '@gaigel/rules';
import { type Beliefs, NO_BELIEFS, updateBeliefs } from './beliefs';
import type { BotView, Observation } from './bot-view';

/** What one seat has deduced from its view. */
export interface Knowledge {
  seat: number;
  /** In this hand the other seats hold only the cards that they have shown. */
  hand: Hand;
  /** What each seat's signals say, as far as that can still be true. */
  signalled: Beliefs[];
}

/** Replays the seat's memory. `beforeEach` is called before each event after the deal, with what the seat knew then. */
export function recall(
  view: BotView,
  beforeEach?: (knowledge: Knowledge, next: Observation) => void,
): Knowledge {
  const { seat, options, memory = [] } = view;
  if (seat === null) throw new Error('A bot needs the view of a seat.');
  const signalled = new Array<Beliefs>(options.players).fill(NO_BELIEFS);
  const [dealt, ...later] = memory;
  if (dealt === undefined) return { seat, hand: handFromView(view, seat), signalled };
  if (dealt.type !== 'CardsDealt')
    throw new Error(`A memory begins with CardsDealt, not with ${dealt.type}.`);

  const knowledge = { seat, hand: seenDeal(options, dealt), signalled };
  for (const event of later) {
    if (event.type === 'CardsDealt') throw new Error('A memory holds one hand only.');
    beforeEach?.(knowledge, event);
    updateBeliefs(signalled, knowledge.hand, event);
    if (event.type !== 'SignalSent') noteSeenEvent(knowledge.hand, event);
  }
  return knowledge;
}

/** Returns, for each seat, the cards that it has shown and what it has signalled. */
export function beliefsOf({ hand, signalled }: Knowledge): Beliefs[] {
  return signalled.map((beliefs, seat) => beliefs | heldBy(hand, seat).once);
}
