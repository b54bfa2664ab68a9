import { askBot, type BotLevel, botViewOf, type HistoryEvent, playBotHand, Rng } from '@gaigel/bots';
import {
  type Card,
  type Deal,
  dealHand,
  decideMove,
  evolveHand,
  type Hand,
  PACK,
  parseMove,
  printMove,
  resolveRules,
  type Signal,
  sideCount,
} from '@gaigel/rules';

/** This many playouts are enough for `expert` to search at all. */
export const FEW_PLAYOUTS = 20;

/** A position is a hand that is laid out card by card. Seat 0 is forehand. */
export class Position {
  hand: Hand;
  readonly history: HistoryEvent[];

  /** `hands` are by seat, and `talon` is its top. The other cards follow in the pack's order. */
  constructor(hands: string[], faceUp: Card, { talon = '', rules = {} } = {}) {
    const resolved = resolveRules({ players: hands.length, ...rules });
    if (!resolved.ok) throw new Error(resolved.message);
    const top = [...hands, faceUp, talon].join(' ').trim().split(/\s+/) as Card[];
    const rest = [...PACK];
    for (const card of top) {
      if (!rest.includes(card)) throw new Error(`The pack has no further ${card}.`);
      rest.splice(rest.indexOf(card), 1);
    }
    const lots = [...Array(sideCount(hands.length)).keys()];
    const dealt = dealHand({
      ...resolved,
      dealer: hands.length - 1,
      knock: true,
      deck: [...top, ...rest],
      lots,
    });
    this.hand = dealt.hand;
    this.history = dealt.events;
  }

  /** Plays moves that are written as in "0 geElfen EA, 1 play BU". */
  play(moves: string) {
    for (const text of moves.split(',')) {
      const parsed = parseMove(text);
      const decision = parsed.ok ? decideMove(this.hand, parsed.seat, parsed.move) : parsed;
      if (!decision.ok) throw new Error(`${text}: ${decision.message}`);
      this.history.push(...decision.events);
      this.hand = decision.events.reduce<Hand>(evolveHand, this.hand);
    }
    return this;
  }

  signal(seat: number, signal: Signal, seenBy: number[]) {
    this.history.push({ type: 'SignalSent', seat, signal, seenBy });
    return this;
  }

  view(seat: number, winken = false) {
    return botViewOf(this.hand, this.history, seat, winken);
  }

  /** Returns the bot's move in the notation of a record, without the seat, or null if it has none. */
  choice(level: BotLevel, seat: number, seed = 0) {
    const answer = askBot({ level, view: this.view(seat), seed });
    return answer && 'move' in answer ? printMove(seat, answer.move).slice(2) : null;
  }
}

export function playLevels(
  deal: Deal,
  levelAt: (seat: number) => BotLevel,
  seed: number,
  playouts = FEW_PLAYOUTS,
) {
  return playBotHand(
    deal,
    (seat, view) => askBot({ level: levelAt(seat), view, seed: seed + seat, playouts }),
    new Rng(seed),
  );
}

/** Tells whether an event begins a move or is a signal. The other events follow from those. */
function isChoice(event: HistoryEvent) {
  const follows = ['TrickTaken', 'CardsDrawn', 'BonusAwarded', 'AnnouncementLapsed', 'HandEnded'];
  return !follows.includes(event.type) && !(event.type === 'TrumpRobbed' && event.automatic);
}

/** Returns the hand and its history as they were before each move and signal. */
export function momentsOf(history: HistoryEvent[]) {
  const moments: { hand: Hand; history: HistoryEvent[]; next: HistoryEvent }[] = [];
  let hand: Hand | null = null;
  history.forEach((next, index) => {
    if (hand && isChoice(next)) moments.push({ hand, history: history.slice(0, index), next });
    if (next.type !== 'SignalSent') hand = evolveHand(hand, next);
  });
  return moments;
}
