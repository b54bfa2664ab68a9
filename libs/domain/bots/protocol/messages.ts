// A bot of one's own gets these messages and answers with a string. A program reads each as one line of JSON.
import { type HandView, type Move, parseMove, printMove, type Signal } from '@gaigel/rules';
import type { Observation } from '../common/bot-view';
import { SIGNAL_FORMS, signalIn } from './signals';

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
  /** How many more signals the seat may send in this hand. It is 0 at a table without signals. */
  signalsLeft?: number;
}

/** Sends a signal such as `signal ace H` to the seat's partners. It throws if that is not legal. */
export type SendSignal = (signal: string) => void;

/**
 * A bot sits at one seat, and gets that seat's messages in order. If `legal` is set, it may send signals, and then
 * answers with one of `legal`.
 */
export type Bot = (
  message: BotMessage,
  send?: SendSignal,
) => string | undefined | Promise<string | undefined>;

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

export function quoted(text: string): string {
  return JSON.stringify(text.slice(0, QUOTED_LENGTH));
}

export interface BotDecision {
  signals: Signal[];
  /** This is null for a pass. */
  move: Move | null;
}

/** Puts a question to a bot. It throws if a signal or the answer is not legal. */
export async function decisionOf(bot: Bot, message: Required<BotMessage>): Promise<BotDecision> {
  // The bot may change the message, so what it is judged by is copied.
  const legal = [...message.legal];
  const { signalsLeft } = message;
  const signals: Signal[] = [];
  const given: unknown = await bot(message, (text) => {
    const signal = signalIn(text);
    if (!signal)
      throw new Error(
        `It sent the unknown signal ${quoted(text)}. The forms are: ${SIGNAL_FORMS.join(', ')}.`,
      );
    if (signals.length >= signalsLeft)
      throw new Error(`It sent ${quoted(text)} with no signal left: "signalsLeft" was ${signalsLeft}.`);
    signals.push(signal);
  });
  const answer = String(given);
  const move = moveIn(answer);
  if (legal.includes(move ? spellMove(move) : answer.trim().toLowerCase())) return { signals, move };
  throw new Error(`It gave the illegal answer ${quoted(answer)}. The legal ones were: ${legal.join(', ')}.`);
}
