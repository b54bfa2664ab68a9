import type { Move, Signal } from '@gaigel/rules';
import { clubMove, clubSignal } from './club/club-bot';
import type { BotView } from './common/bot-view';
import { type Knowledge, recall } from './common/knowledge';
import { Rng } from './common/rng';
import { EXPERT_PLAYOUTS, expertMove } from './search/expert-bot';
import { beginnerMove, randomMove } from './simple-bots';

/** Weakest first. */
export const BOT_LEVELS = ['random', 'beginner', 'club', 'expert'] as const;

export type BotLevel = (typeof BOT_LEVELS)[number];

/** Plays where nobody has chosen a level: for an absent player, or one who has left. */
export const DEFAULT_BOT_LEVEL: BotLevel = 'club';

/** Plain data, so that it can be sent to a worker. */
export interface BotRequest {
  level: BotLevel;
  view: BotView;
  /** A whole number of 32 bits, the same all through a hand. Whoever knows it can read a random bot's cards. */
  seed: number;
  /** The budget of `expert`. */
  playouts?: number;
}

export type BotAnswer = { move: Move } | { signal: Signal };

/**
 * One thing at a time: ask again after every change, in turn or not. Null means that there is nothing to do
 * now, which is never so on the seat's own turn. The same request always gives the same answer, unless
 * `shouldStop` cuts a search short; the answer is then the best so far.
 */
export function askBot(request: BotRequest, shouldStop?: () => boolean): BotAnswer | null {
  const { level, view } = request;
  if (view.legalMoves.length === 0 && !view.winken) return null;
  const knowledge = recall(view);
  const signals = view.winken && view.memory && (level === 'club' || level === 'expert');
  const signal = signals && knowledge.hand.result === null && clubSignal(knowledge);
  if (signal) return { signal };
  const move = view.legalMoves.length > 0 && moveOf(request, knowledge, shouldStop);
  return move ? { move } : null;
}

/** A club player's move, for a caller that sends no signals. */
export function chooseMove(view: BotView): Move | null {
  return view.legalMoves.length > 0
    ? moveOf({ level: DEFAULT_BOT_LEVEL, view, seed: 0 }, recall(view))
    : null;
}

function moveOf(request: BotRequest, knowledge: Knowledge, shouldStop?: () => boolean): Move | null {
  const { level, view, seed, playouts = EXPERT_PLAYOUTS } = request;
  const turnRng = new Rng(seed, knowledge.seat, knowledge.hand.plays.length);
  switch (level) {
    case 'random':
      return randomMove(knowledge, view.legalMoves, turnRng);
    case 'beginner':
      return beginnerMove(knowledge, view.legalMoves, new Rng(seed), turnRng);
    case 'club':
      return clubMove(knowledge, view);
    case 'expert':
      return expertMove(knowledge, view, turnRng, { playouts, shouldStop });
  }
}

/** Of the moves that several seats want to make: calls and melds come before the next card, which could cost a side its chance. */
export function mostUrgent<Intention extends { move: Move }>(intentions: Intention[]): Intention | null {
  return (
    intentions.find(({ move }) => move.verb === 'aus') ??
    intentions.find(({ move }) => !('card' in move)) ??
    intentions[0] ??
    null
  );
}
