import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { answersFor, type Bot, decisionOf } from '@gaigel/bots';
import {
  type Accepted,
  type FollowedTable,
  type GaigelClient,
  isFailure,
  type SignalInput,
  type TableUpdate,
  type TableView,
} from '@gaigel/client';
import { MAX_CUT } from '@gaigel/fair-deal';
import type { Signal } from '@gaigel/rules';
import { legalMovesIn, SeatMessages } from './seat-messages';

/** People need a moment to meld or call before the next card. The pause also hides how long the bot thought. */
const PAUSE_FOR_PEOPLE_MS = 800;

function hasPeople({ seats }: TableView): boolean {
  return seats.some(({ occupant }) => occupant?.playerId && !occupant.isBot);
}

function inputOf({ kind, suit }: Signal): SignalInput {
  return { [kind]: suit ?? true } as unknown as SignalInput;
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
    /** Rejects if the bot fails between two questions. */
    private readonly failed: Promise<never> = new Promise(() => undefined),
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
      await Promise.race([
        this.table.until((latest) => latest !== view),
        this.failed.catch(this.blame(view)),
      ]);
    }
  }

  private async catchUp(): Promise<TableView> {
    for (let update; (update = this.updates.shift());)
      for (const message of this.messages.follow(update)) await this.bot(message);
    return this.table.view;
  }

  private async act(view: TableView): Promise<void> {
    const { id, phase, hand, mySeat, seats, paused, awaitedSeat, agreedSettings, settingsDigest } = view;
    if (agreedSettings) return this.send(this.client.tables.agree(id, settingsDigest));
    // A stand-in that took over during an outage would be quicker than the bot for the rest of the match.
    if (seats[mySeat!]!.standIn) return this.send(this.table.takeSeatBack());
    if (phase === 'cutting' && awaitedSeat === mySeat)
      return this.send(this.table.cut(1 + randomInt(MAX_CUT)));
    if (phase !== 'playing' || paused || !hand) return undefined;
    const signalsLeft = this.messages.signalsLeft(view);
    if (hand.legalMoves.length === 0 && signalsLeft === 0) return undefined;
    const isOnTurn = hand.turn === mySeat;
    // A chat line or a clock is no reason to ask a bot again that has passed.
    if (!isOnTurn && !this.messages.hasNewsFor(mySeat!) && !this.isFirstLook) return undefined;
    this.isFirstLook = false;

    const pause = isOnTurn && hasPeople(view) ? sleep(PAUSE_FOR_PEOPLE_MS) : undefined;
    const legal = answersFor(legalMovesIn(hand), isOnTurn);
    const question = { ...this.messages.take(view), legal, signalsLeft };
    const { signals, move } = await decisionOf(this.bot, question).catch(this.blame(view));
    for (const signal of signals)
      if (this.table.view.hand?.id === hand.id) await this.send(this.table.signal(inputOf(signal)));
    if (move === null) return undefined;
    await pause;
    return this.send(this.table.move(move, view));
  }

  private blame({ id, hand }: TableView): (error: unknown) => never {
    return (error) => {
      const when = hand ? `in hand ${hand.number}` : 'before the first hand';
      throw new Error(`The bot failed ${when} at table ${id}. ${(error as Error).message}`, { cause: error });
    };
  }

  /** A request that loses a race is dropped. The update that explains it is then on its way. */
  private async send(request: Promise<Accepted>): Promise<void> {
    try {
      await this.table.reach(await request);
    } catch (error) {
      // A bot that came back in the middle of a hand cannot know how many signals it has left.
      if (isFailure(error, 'LIMIT_EXCEEDED') && error.reason === 'TOO_MANY_SIGNALS') return;
      if (!isFailure(error, 'STALE_MOVE', 'ILLEGAL_MOVE', 'WRONG_PHASE', 'NOT_SEATED')) throw error;
    }
  }
}
