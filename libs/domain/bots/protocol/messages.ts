// A bot of one's own gets these messages and answers with a string. A program reads each as one line of JSON.
import { type HandView, type Move, parseMove, printMove } from '@gaigel/rules';
import type { Observation } from '../common/bot-view';

export const PASS = 'pass';

/** What a seat knows of the hand. */
export interface SeatView extends Omit<HandView, 'seat' | 'legalMoves' | 'points' | 'pastTricks'> {
  seat: number;
  /** This is null only for a bot that took its seat in the middle of a hand, at a table that hides points. */
  points: number[] | null;
  /** This is null whenever `points` is. */
  pastTricks: HandView['pastTricks'] | null;
}

export interface BotMessage {
  /** The number of the hand in the arena's run or in the match, from 1. */
  hand: number;
  view: SeatView;
  /** What the seat has seen since its last message. */
  events: Observation[];
  /** The answers to choose from. A message without them tells of the end of a hand, and needs no answer. */
  legal?: string[];
}

/** A bot sits at one seat, and gets that seat's messages in order. It answers with one of `legal`, if that is set. */
export type Bot = (message: BotMessage) => string | undefined | Promise<string | undefined>;

/** Spells a move as a hand record does, but without the seat. */
export function spellMove(move: Move): string {
  return printMove(0, move).slice('0 '.length);
}

/** The first answer is always a safe one: a card on the seat's turn, and otherwise a pass. */
export function answersFor(moves: Move[], isOnTurn: boolean): string[] {
  return [...(isOnTurn ? [] : [PASS]), ...moves.map(spellMove)];
}

/** Reads a spelled move, in upper or lower case and with any spacing. */
export function moveIn(answer: string): Move | null {
  const parsed = parseMove(`0 ${answer}`);
  return parsed.ok ? parsed.move : null;
}

const QUOTED_LENGTH = 80;

/** Puts a question to a bot, and returns its move, or null for a pass. It throws if the answer is not legal. */
export async function moveOfBot(bot: Bot, message: Required<BotMessage>): Promise<Move | null> {
  // The bot may change the message, so the answers are copied.
  const legal = [...message.legal];
  const given: unknown = await bot(message);
  const answer = typeof given === 'string' ? given : '';
  const move = moveIn(answer);
  if (legal.includes(move ? spellMove(move) : answer.trim().toLowerCase())) return move;
  const quoted = JSON.stringify(answer.slice(0, QUOTED_LENGTH));
  throw new Error(`It gave the illegal answer ${quoted}. The legal ones were: ${legal.join(', ')}.`);
}
