import type { BotAnswer, BotLevel, BotRequest } from '../ask-bot';
import type { WholeBotView } from '../common/bot-view';
import { answersFor, type Bot, type BotMessage, moveOfBot } from '../protocol/messages';

/** Whoever sits at one seat of the arena, for hand after hand. */
export interface ArenaSeat {
  ask(view: WholeBotView, hand: { number: number; seed: number }): Promise<BotAnswer | null>;
  /** Shows the end of a hand. */
  tell(view: WholeBotView, hand: { number: number }): Promise<void>;
}

export type AskHouseBot = (request: BotRequest) => BotAnswer | null | Promise<BotAnswer | null>;

export function houseSeat(level: BotLevel, ask: AskHouseBot): ArenaSeat {
  return { ask: async (view, { seed }) => ask({ level, view, seed }), tell: () => Promise.resolve() };
}

export function botSeat(bot: Bot): ArenaSeat {
  let told = 0;
  function messageOf({ memory, legalMoves, winken, ...view }: WholeBotView, hand: number): BotMessage {
    const events = memory.slice(told);
    told = view.result === null ? memory.length : 0;
    return { hand, view: { ...view, seat: view.seat! }, events };
  }
  return {
    async ask(view, { number }) {
      if (view.legalMoves.length === 0) return null;
      const legal = answersFor(view.legalMoves, view.turn === view.seat);
      const move = await moveOfBot(bot, { ...messageOf(view, number), legal });
      return move && { move };
    },
    async tell(view, { number }) {
      await bot(messageOf(view, number));
    },
  };
}
