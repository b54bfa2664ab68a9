import type { HandEvent } from './events';
import { printMove, type SeatedMove } from './notation';
import type { RuleOptions } from './options';
import type { PresetName } from './presets';

export const HAND_RECORD_FORMAT = 'gaigel-hand/1';

/** A hand as it is exported, with all that is needed to play it through again. */
export interface HandRecord {
  format: typeof HAND_RECORD_FORMAT;
  rules: { preset: PresetName } & RuleOptions;
  dealer: number;
  knock: boolean;
  /** The 48 cards from the top, separated by spaces. */
  deck: string;
  lots: number[];
  moves: string[];
}

/** Builds the record from one hand's stored events, without consulting any rule. */
export function recordOf(events: readonly HandEvent[]): HandRecord {
  const [dealt] = events;
  if (dealt?.type !== 'CardsDealt') throw new Error('The events of a hand begin with CardsDealt.');
  return {
    format: HAND_RECORD_FORMAT,
    rules: { preset: dealt.preset, ...dealt.options },
    dealer: dealt.dealer,
    knock: dealt.knock,
    deck: dealt.deck.join(' '),
    lots: [...dealt.lots],
    moves: events.flatMap((event) => {
      const made = moveBehind(event);
      return made ? [printMove(made.seat, made.move)] : [];
    }),
  };
}

/** Returns the move that an event records, or null for an event that only follows from a move. */
export function moveBehind(event: HandEvent): SeatedMove | null {
  switch (event.type) {
    case 'CardPlayed':
      return { seat: event.seat, move: { verb: event.opening ?? 'play', card: event.card } };
    case 'PairMelded':
      return { seat: event.seat, move: { verb: 'meld', suit: event.suit } };
    case 'DissMelded':
      return { seat: event.seat, move: { verb: 'meldDiss' } };
    case 'TrumpClaimed':
      return { seat: event.seat, move: { verb: 'claim' } };
    case 'TrumpRobbed':
      return event.automatic ? null : { seat: event.seat, move: { verb: 'rob' } };
    case 'FiveAnnounced': {
      const { seat, announcement: verb, suit } = event;
      return { seat, move: verb === 'aufFarbe' ? { verb, suit: suit! } : { verb } };
    }
    case 'AusCalled':
      return { seat: event.seat, move: { verb: 'aus' } };
    case 'SideChallenged':
      return { seat: event.seat, move: { verb: 'challenge', side: event.side } };
    case 'CardsDealt':
    case 'TrickTaken':
    case 'CardsDrawn':
    case 'AnnouncementLapsed':
    case 'BonusAwarded':
    case 'HandEnded':
      return null;
  }
}
