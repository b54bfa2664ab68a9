import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { answersFor, type Bot, moveOfBot } from '@gaigel/bots';
import {
  type Accepted,
  type FollowedTable,
  type GaigelClient,
  isFailure,
  type TableUpdate,
  type TableView,
} from '@gaigel/client';
import { MAX_CUT } from '@gaigel/fair-deal';
import { legalMovesIn, SeatMessages } from './seat-messages';

/** People need a moment to meld or call before the next card. The pause also hides how long the bot thought. */
const PAUSE_FOR_PEOPLE_MS = 800;

function hasPeople({ seats }: TableView): boolean {
  return seats.some(({ occupant }) => occupant?.playerId && !occupant.isBot);
}

/** Plays a seat with a bot, which is told of everything in order, however long it thinks. */
export class BotAtTable {
  private readonly updates: TableUpdate[] = [];
  private readonly messages: SeatMessages;
  /** Whether the bot has yet to see a view, which then need not have changed for it to be asked. */
  private isFirstLook = true;

  constructor(
    private readonly client: GaigelClient,
    private readonly table: FollowedTable,
    private readonly bot: Bot,
  ) {
    this.messages = new SeatMessages(table.view);
    table.onUpdate((update) => void this.updates.push(update));
  }

  /** Returns the view in which the match has ended, or the bot has lost its seat. */
  async play(): Promise<TableView> {
    for (;;) {
      const view = await this.catchUp();
      if (view.phase === 'ended' || view.closed || view.mySeat === null) return view;
      await this.act(view);
      await this.table.until((latest) => latest !== view);
    }
  }

  private async catchUp(): Promise<TableView> {
    for (let update; (update = this.updates.shift());) {
      const { events, view } = update;
      this.messages.observe(events, view);
      const endsHand = view.hand?.result && events.some(({ __typename }) => __typename === 'HandEnded');
      if (endsHand && view.mySeat !== null) await this.bot(this.messages.take(view));
    }
    return this.table.view;
  }

  private async act(view: TableView): Promise<void> {
    const { id, phase, hand, mySeat, awaitedSeat, agreedSettings, settingsDigest } = view;
    if (agreedSettings) return this.send(this.client.tables.agree(id, settingsDigest));
    if (phase === 'cutting' && awaitedSeat === mySeat)
      return this.send(this.table.cut(1 + randomInt(MAX_CUT)));
    if (!hand?.legalMoves.length) return undefined;
    const isOnTurn = hand.turn === mySeat;
    // A chat line or a clock is no reason to ask a bot again that has passed.
    if (!isOnTurn && !this.messages.hasNews && !this.isFirstLook) return undefined;
    this.isFirstLook = false;

    const pause = isOnTurn && hasPeople(view) ? sleep(PAUSE_FOR_PEOPLE_MS) : undefined;
    const legal = answersFor(legalMovesIn(hand), isOnTurn);
    const move = await moveOfBot(this.bot, { ...this.messages.take(view), legal }).catch((error: unknown) => {
      throw new Error(`The bot failed in hand ${hand.number} at table ${id}. ${(error as Error).message}`, {
        cause: error,
      });
    });
    if (move === null) return undefined;
    await pause;
    return this.send(this.table.move(move, view));
  }

  /** A request that loses a race is dropped. The update that explains it is then on its way. */
  private async send(request: Promise<Accepted>): Promise<void> {
    try {
      await this.table.reach(await request);
    } catch (error) {
      if (!isFailure(error, 'STALE_MOVE', 'ILLEGAL_MOVE', 'WRONG_PHASE', 'NOT_SEATED')) throw error;
    }
  }
}
