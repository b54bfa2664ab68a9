import type { Move, Signal } from '@gaigel/rules';
import { clubMove, clubSignal } from './club/club-bot';
import type { BotView } from './common/bot-view';
import { type Knowledge, recall } from './common/knowledge';
import { Rng } from './common/rng';
import { EXPERT_PLAYOUTS, expertMove } from './search/expert-bot';
import { beginnerMove, randomMove } from './simple-bots';

/** The levels, weakest first. */
export const BOT_LEVELS = ['random', 'beginner', 'club', 'expert'] as const;

export type BotLevel = (typeof BOT_LEVELS)[number];

/** The level that plays for an absent player or one who has left, where nobody has chosen one. */
export const DEFAULT_BOT_LEVEL: BotLevel = 'club';

/** A request is plain data, so that it can be sent to a worker thread. */
export interface BotRequest {
  level: BotLevel;
  view: BotView;
  /** A 32-bit integer that stays the same throughout a hand. Whoever knows it can deduce a random bot's cards. */
  seed: number;
  /** How many playouts an `expert` may use. */
  playouts?: number;
}

export type BotAnswer = { move: Move } | { signal: Signal };

/**
 * Returns the bot's next move or signal. Ask again after every change, whether or not it is the seat's turn.
 * Null means that the bot has nothing to do now, which never happens on its own turn. The same request always
 * gives the same answer, unless `shouldStop` cuts a search short; the answer is then the best found so far.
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

/** Returns the club bot's move, for a caller that sends no signals. */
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

/**
 * Picks one of the moves that several seats want to make. Calls and melds come before the next card, which
 * could cost a side its chance to make them.
 */
export function mostUrgent<Intention extends { move: Move }>(intentions: Intention[]): Intention | null {
  return (
    intentions.find(({ move }) => move.verb === 'aus') ??
    intentions.find(({ move }) => !('card' in move)) ??
    intentions[0] ??
    null
  );
}
