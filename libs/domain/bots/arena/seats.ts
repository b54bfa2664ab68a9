import type { BotAnswer, BotLevel, BotRequest } from '../ask-bot';
import type { WholeBotView } from '../common/bot-view';
import { checkLevel } from '../protocol/house-bot';
import { answersFor, type Bot, type BotMessage, decisionOf } from '../protocol/messages';
import { signalsLeftFor } from '../protocol/signals';

/** Whoever sits at one seat of the arena, for hand after hand. */
export interface ArenaSeat {
  ask(view: WholeBotView, hand: { number: number; seed: number }): Promise<BotAnswer | null>;
  /** Shows the end of a hand. */
  tell(view: WholeBotView, hand: { number: number }): Promise<void>;
}

export type AskHouseBot = (request: BotRequest) => BotAnswer | null | Promise<BotAnswer | null>;

export function houseSeat(level: BotLevel, ask: AskHouseBot): ArenaSeat {
  checkLevel(level);
  return { ask: async (view, { seed }) => ask({ level, view, seed }), tell: () => Promise.resolve() };
}

export function botSeat(bot: Bot): ArenaSeat {
  let told = 0;
  /** A seat is asked again after each signal, so the rest of the bot's decision waits here. */
  const decided: (BotAnswer | null)[] = [];
  function messageOf({ memory, legalMoves, winken, ...view }: WholeBotView, hand: number): BotMessage {
    const events = memory.slice(told);
    told = view.result === null ? memory.length : 0;
    // The bot gets a copy, so that it cannot change the hand's result or what another seat sees.
    return JSON.parse(JSON.stringify({ hand, view, events })) as BotMessage;
  }
  return {
    async ask(view, { number }) {
      if (decided.length === 0 && (view.legalMoves.length > 0 || view.winken)) {
        const { signals, move } = await decisionOf(bot, {
          ...messageOf(view, number),
          legal: answersFor(view.legalMoves, view.turn === view.seat),
          signalsLeft: view.winken ? signalsLeftFor(view.seat!, view.memory) : 0,
        });
        decided.push(...signals.map((signal) => ({ signal })), move && { move });
      }
      return decided.shift() ?? null;
    },
    async tell(view, { number }) {
      await bot(messageOf(view, number));
    },
  };
}
