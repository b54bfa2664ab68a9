import {
  dealHand,
  decideMove,
  evolveHand,
  type Hand,
  parseHandRecord,
  printMove,
  seeHandEvent,
  viewHand,
} from '@gaigel/rules';

/**
 * Holds one seat's messages of a hand against its record: the events must be all that the seat saw and no more,
 * and each view and list of answers what the rules give after them.
 */
export function expectOwnView(messages: any[], record: unknown) {
  const { seat } = messages[0].view;
  const parsed: any = parseHandRecord(record);
  const dealt = dealHand(parsed.deal);
  const events = [...dealt.events];
  const handAfter = new Map<number, Hand>([[events.length, dealt.hand]]);
  for (const made of parsed.moves) {
    const before = handAfter.get(events.length)!;
    const decision: any = decideMove(before, made.seat, made.move);
    handAfter.set(events.push(...decision.events), decision.events.reduce(evolveHand, before));
  }

  const told: unknown[] = [];
  for (const message of messages) {
    told.push(...message.events.filter(({ type }: any) => type !== 'SignalSent'));
    const { legalMoves, ...view } = viewHand(handAfter.get(told.length)!, seat);
    const moves = legalMoves.map((move) => printMove(seat, move).slice(2));
    const legal = view.result ? undefined : [...(view.turn === seat ? [] : ['pass']), ...moves];
    expect(message).toEqual({
      hand: messages[0].hand,
      view,
      events: message.events,
      legal,
      signalsLeft: legal && expect.any(Number),
    });
  }
  expect(told).toEqual(events.map((event) => seeHandEvent(event, seat)));
}
