import { askBot, BOT_LEVELS, type BotLevel } from '../ask-bot';
import type { Observation } from '../common/bot-view';
import { Rng } from '../common/rng';
import { type BotMessage, moveIn, PASS, type SendSignal, spellMove } from './messages';
import { spellSignal } from './signals';

/** A program in plain JavaScript can pass any value as a level. */
export function checkLevel(level: BotLevel): void {
  if (!BOT_LEVELS.includes(level))
    throw new Error(`The level must be one of ${BOT_LEVELS.join(', ')}, not ${JSON.stringify(level)}.`);
}

/** Returns a house bot that takes messages as any other bot does. Without `send` it only reads signals. */
export function houseBot(
  level: BotLevel,
  seed = 1,
): (message: BotMessage, send?: SendSignal) => string | undefined {
  checkLevel(level);
  let memory: Observation[] | undefined;
  let rememberedHand: number | undefined;
  return ({ hand, view, events, legal, signalsLeft = 0 }, send) => {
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
    // The next message brings the bot's own signals back, so they are remembered here only until it has answered.
    const sent: Observation[] = [];
    for (;;) {
      const winken = send !== undefined && sent.length < signalsLeft;
      const known = { ...view, points, legalMoves, memory: memory?.concat(sent), winken };
      const answer = askBot({ level, view: known, seed: handSeed });
      if (answer === null) return PASS;
      if ('move' in answer) return spellMove(answer.move);
      send!(spellSignal(answer.signal));
      sent.push({ type: 'SignalSent', seat: view.seat, signal: answer.signal });
    }
  };
}
