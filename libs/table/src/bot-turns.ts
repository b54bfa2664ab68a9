import type { BotView } from '@gaigel/bots';
import {
  decideMove,
  type Hand,
  type HandEvent,
  legalMoves,
  type Move,
  turnOf,
  viewHand,
} from '@gaigel/rules';

export interface Bot {
  chooseMove(view: BotView): Move | null;
  /** The bot threw, chose an illegal move, or passed on its turn. */
  onFault(): void;
}

export interface BotTurn {
  seat: number;
  move: Move;
  events: HandEvent[];
}

function tryMove(hand: Hand, seat: number, move: Move): BotTurn | null {
  const decision = decideMove(hand, seat, move);
  return decision.ok ? { seat, move, events: decision.events } : null;
}

/** A faulty bot must not freeze the table: on its turn, its first legal card is played for it. */
export function botTurn(hand: Hand, seat: number, bot: Bot): BotTurn | null {
  const onTurn = turnOf(hand) === seat;
  try {
    const move = bot.chooseMove(viewHand(hand, seat));
    if (move === null && !onTurn) return null;
    const turn = move && tryMove(hand, seat, move);
    if (turn) return turn;
  } catch {
    // The error may quote the bot's cards, so it goes no further.
  }
  bot.onFault();
  const card = onTurn ? legalMoves(hand, seat).find((move) => 'card' in move) : undefined;
  return card ? tryMove(hand, seat, card) : null;
}

/** Calls and melds come before the next card, which could cost a side its chance. */
export function firstBotTurn(hand: Hand, seats: number[], bot: Bot): BotTurn | null {
  const turns = seats.map((seat) => botTurn(hand, seat, bot)).filter((turn) => turn !== null);
  return (
    turns.find(({ move }) => move.verb === 'aus') ??
    turns.find(({ move }) => !('card' in move)) ??
    turns[0] ??
    null
  );
}
