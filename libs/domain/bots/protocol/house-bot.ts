import { askBot, type BotLevel } from '../ask-bot';
import type { Observation } from '../common/bot-view';
import { Rng } from '../common/rng';
import { type Bot, moveIn, PASS, spellMove } from './messages';

/** Returns a house bot that takes messages as any other bot does. It reads signals, but cannot send them. */
export function houseBot(level: BotLevel, seed = 1): Bot {
  let memory: Observation[] | undefined;
  let rememberedHand: number | undefined;
  return ({ hand, view, events, legal }) => {
    if (hand !== rememberedHand) memory = undefined;
    rememberedHand = hand;
    for (const event of events) {
      if (event.type === 'CardsDealt') memory = [];
      memory?.push(event);
    }
    if (!legal) return undefined;
    const legalMoves = legal.flatMap((answer) => moveIn(answer) ?? []);
    const points = view.points ?? view.tricks.map(() => 0);
    const handSeed = new Rng(seed, hand).below(2 ** 30);
    const answer = askBot({ level, view: { ...view, points, legalMoves, memory }, seed: handSeed });
    return answer && 'move' in answer ? spellMove(answer.move) : PASS;
  };
}
