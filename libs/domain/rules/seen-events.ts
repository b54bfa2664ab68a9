import type { Card } from './cards';
import type { CardPlayed, CardsDealt, CardsDrawn, HandEvent } from './events';

/** The viewer is a seat's number, an onlooker without a seat, or `open`, who sees all cards of a finished hand. */
export type HandViewer = number | 'onlooker' | 'open';

export type SeenCardsDealt = Pick<CardsDealt, 'type' | 'dealer' | 'knock' | 'trumpCard'> & {
  /** Each seat's cards, or null if the viewer may not see them. */
  hands: (Card[] | null)[];
};

export type SeenCardPlayed = Omit<CardPlayed, 'card' | 'uebergaigelt'> & { card: Card | null };

export interface SeenCardsDrawn {
  type: 'CardsDrawn';
  draws: { seat: number; card: Card | null; faceUp: boolean }[];
}

export type SeenHandEvent =
  SeenCardsDealt | SeenCardPlayed | SeenCardsDrawn | Exclude<HandEvent, CardsDealt | CardPlayed | CardsDrawn>;

/** Whether the viewer may look at a seat's cards. */
export function maySee(viewer: HandViewer, seat: number): boolean {
  return viewer === 'open' || viewer === seat;
}

/**
 * Returns an event as the viewer may see it. Every field is named rather than spread, so a new field stays
 * secret until it is listed here.
 */
export function seeHandEvent(event: HandEvent, viewer: HandViewer): SeenHandEvent {
  switch (event.type) {
    case 'CardsDealt':
      return {
        type: event.type,
        dealer: event.dealer,
        knock: event.knock,
        trumpCard: event.trumpCard,
        hands: event.hands.map((cards, seat) => (maySee(viewer, seat) ? [...cards] : null)),
      };
    case 'CardPlayed':
      return {
        type: event.type,
        seat: event.seat,
        card: !event.faceDown || maySee(viewer, event.seat) ? event.card : null,
        faceDown: event.faceDown,
        counts: event.counts,
        ...(event.opening && { opening: event.opening }),
      };
    case 'TrickTaken':
      return {
        type: event.type,
        seat: event.seat,
        plays: event.plays.map(({ seat, card }) => ({ seat, card })),
        points: event.points,
      };
    case 'CardsDrawn':
      return {
        type: event.type,
        draws: event.draws.map(({ seat, card, faceUp }) => ({
          seat,
          card: faceUp || maySee(viewer, seat) ? card : null,
          faceUp,
        })),
      };
    case 'PairMelded':
      return { type: event.type, seat: event.seat, suit: event.suit, points: event.points };
    case 'DissMelded':
      return { type: event.type, seat: event.seat, points: event.points };
    case 'TrumpClaimed':
    case 'AnnouncementLapsed':
      return { type: event.type, seat: event.seat };
    case 'TrumpRobbed':
      return {
        type: event.type,
        seat: event.seat,
        card: event.card,
        claimant: event.claimant,
        automatic: event.automatic,
      };
    case 'FiveAnnounced':
      return { type: event.type, seat: event.seat, announcement: event.announcement, suit: event.suit };
    case 'BonusAwarded':
      return { type: event.type, side: event.side, bonus: event.bonus, points: event.points };
    case 'AusCalled':
      return { type: event.type, seat: event.seat, upheld: event.upheld };
    case 'SideChallenged':
      return { type: event.type, seat: event.seat, side: event.side, upheld: event.upheld };
    case 'HandEnded':
      return {
        type: event.type,
        points: [...event.points],
        tricks: [...event.tricks],
        result: event.result,
        gigackel: event.gigackel,
      };
  }
}
