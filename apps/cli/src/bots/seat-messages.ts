import { type BotMessage, type Observation, type SeatView, signalsLeftFor } from '@gaigel/bots';
import { foldUpdate, type HandView, type TableEvent, type TableUpdate, type TableView } from '@gaigel/client';
import {
  type HandEvent,
  isHandEvent,
  type Move,
  PACK,
  pointsOf,
  seeHandEvent,
  type SeenTrick,
  sideOf,
  type Signal,
} from '@gaigel/rules';

/** The API gives null for each field that a move or a result does not have. */
function withoutNulls(fields: object): object {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
}

export function legalMovesIn({ legalMoves }: HandView): Move[] {
  return legalMoves.map((move) => withoutNulls(move) as Move);
}

/** Returns the fields that the client names differently from the rules, or that the API leaves out. */
function ownFieldsOf(event: TableEvent, isLastDraw: boolean): object {
  if (event.__typename === 'TrumpRobbed') return { card: event.robbedCard };
  if (event.__typename === 'FiveAnnounced') return { suit: event.announcedSuit };
  if (event.__typename === 'HandEnded')
    return { points: event.sidePoints, result: withoutNulls(event.result) };
  if (event.__typename === 'TrickTaken')
    return { points: event.plays.reduce((sum, { card }) => sum + pointsOf(card!), 0) };
  if (event.__typename !== 'CardsDrawn') return {};
  return {
    draws: event.draws.map((draw) => ({ ...draw, faceUp: isLastDraw && draw === event.draws.at(-1) })),
  };
}

/** Turns a table's updates into the messages that a bot would get in the arena. */
export class SeatMessages {
  private readonly untold: Observation[] = [];
  private signals: Observation[] = [];
  private tricks: SeenTrick[] = [];
  private talonSize: number;

  constructor(private latest: TableView) {
    this.talonSize = latest.hand?.talonSize ?? 0;
  }

  /** Whether anything has happened since the last message, other than the seat's own signals. */
  hasNewsFor(seat: number): boolean {
    return this.untold.some((event) => event.type !== 'SignalSent' || event.seat !== seat);
  }

  signalsLeft({ settings, mySeat }: TableView): number {
    return settings.winken ? signalsLeftFor(mySeat!, this.signals) : 0;
  }

  /**
   * Takes in an update, and returns a message for each hand that it ends. An update can reach into the next hand,
   * so the view at the end is worked out from the events.
   */
  follow({ events, view }: Pick<TableUpdate, 'events' | 'view'>): BotMessage[] {
    const messages: BotMessage[] = [];
    let ended: TableView | null = { ...this.latest, mySeat: view.mySeat };
    let from = 0;
    for (const [index, event] of events.entries()) {
      if (event.__typename !== 'HandEnded' || view.mySeat === null) continue;
      const part = events.slice(from, index + 1);
      from = index + 1;
      const turn = { awaitedSeat: null, points: event.sidePoints, legalMoves: [], refusedCards: [] };
      ended = foldUpdate(ended, {
        ...view,
        ...turn,
        events: part,
        firstTable: null,
        seating: null,
        hasMore: false,
      });
      this.observe(part, view);
      if (ended) messages.push(this.take(ended));
    }
    this.observe(events.slice(from), view);
    this.latest = view;
    return messages;
  }

  private observe(events: TableEvent[], { mySeat, settings }: TableView): void {
    const { players, handSize } = settings.rules.options;
    for (const event of events) {
      const type = event.__typename;
      if (type === 'CardsDealt') {
        this.tricks = [];
        this.signals = [];
        this.talonSize = PACK.length - players * handSize;
      }
      if (event.__typename === 'CardsDrawn') this.talonSize -= event.draws.length;
      if (event.__typename === 'SignalSent') {
        this.signals.push({ type: 'SignalSent', seat: event.seat, signal: event.signal as Signal });
        this.untold.push(this.signals.at(-1)!);
      }
      if (mySeat === null || !isHandEvent({ type })) continue;
      const seen = seeHandEvent(
        { ...event, type, ...ownFieldsOf(event, this.talonSize === 0) } as unknown as HandEvent,
        mySeat,
      );
      if (seen.type === 'TrickTaken') this.tricks.push({ winner: seen.seat, plays: seen.plays });
      this.untold.push(seen);
    }
  }

  /** Returns the message for a view that has a hand and a seat, with all events that no message has had yet. */
  take({ hand, mySeat, settings }: TableView): BotMessage {
    const { id, number, commitment, proof, lastTrick, legalMoves, refusedCards, result, ...shown } = hand!;
    const { options } = settings.rules;
    const counted = shown.points ? {} : this.countedIn(hand!, options.players);
    const view = { ...shown, ...counted, options, seat: mySeat, result: result && withoutNulls(result) };
    return { hand: number, view: view as SeatView, events: this.untold.splice(0) };
  }

  /** Counts what a table that hides points leaves to the players' memory. It cannot if tricks went by unseen. */
  private countedIn({ tricks, melds }: HandView, players: number): Partial<SeatView> {
    if (this.tricks.length !== tricks.reduce((sum, count) => sum + count)) return {};
    const points = tricks.map(() => 0);
    for (const { winner, plays } of this.tricks)
      for (const { card } of plays) points[sideOf(winner, players)]! += pointsOf(card);
    for (const meld of melds) points[sideOf(meld.seat, players)]! += meld.points;
    return { points, pastTricks: [...this.tricks] };
  }
}
