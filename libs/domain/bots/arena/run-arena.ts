import {
  numbersBelow,
  type PresetName,
  resolveRules,
  type RuleOptions,
  sideCount,
  sideOf,
} from '@gaigel/rules';
import { askBot, type BotLevel } from '../ask-bot';
import { botViewOf } from '../common/bot-view';
import { Rng } from '../common/rng';
import type { Bot } from '../protocol/messages';
import {
  arenaDeal,
  type ArenaOutcome,
  type ArenaRecord,
  type Deals,
  outcomeOf,
  recordOfHand,
  shareOfA,
} from './arena';
import { type BotHand, questionsOfHand } from './bot-hand';
import { type ArenaSeat, type AskHouseBot, botSeat, houseSeat } from './seats';

/** A house bot's level, or a function that makes a bot for one seat. */
export type Contestant = BotLevel | (() => Bot);

export interface ArenaOptions {
  /** The contestant whose wins are counted. */
  a: Contestant;
  b: Contestant;
  deals: number;
  /** A preset and house rules. The default is the standard game of four. */
  rules?: Partial<RuleOptions> & { preset?: PresetName };
  /** The seed is a 32-bit integer, by default 1. */
  seed?: number;
  onHand?(record: ArenaRecord): void;
}

/** It is an easy slip to pass a bot itself, which then fails for want of a message. */
function newBot(make: () => Bot): Bot {
  try {
    const bot: unknown = make();
    if (typeof bot !== 'function') throw new Error(`It returned ${typeof bot}.`);
    return bot as Bot;
  } catch (error) {
    const cause = (error as Error).message;
    throw new Error(`A contestant must be a function that makes a new bot. ${cause}`, { cause: error });
  }
}

/**
 * Plays deals one after the other. A bot that met a deal twice would know the cards, so each side that A plays
 * from has a table of its own, with a new bot at every seat.
 */
export class ArenaTables {
  private readonly tables: ArenaSeat[][];

  constructor(
    private readonly deals: Deals,
    { a, b }: Pick<ArenaOptions, 'a' | 'b'>,
    askHouseBot: AskHouseBot = askBot,
  ) {
    const { players } = deals.options;
    this.tables = numbersBelow(sideCount(players)).map((side) =>
      numbersBelow(players).map((seat) => {
        const contestant = sideOf(seat, players) === side ? a : b;
        return typeof contestant === 'function'
          ? botSeat(newBot(contestant))
          : houseSeat(contestant, askHouseBot);
      }),
    );
  }

  /** Plays the deal once with A on each side. */
  async play(dealNumber: number): Promise<ArenaRecord[]> {
    const records: ArenaRecord[] = [];
    for (const side of this.tables.keys())
      records.push(recordOfHand(await this.playHand(dealNumber, side), side));
    return records;
  }

  private async playHand(dealNumber: number, side: number): Promise<BotHand> {
    const { deal, noticeSeed, botSeeds } = arenaDeal(this.deals, dealNumber);
    const seats = this.tables[side]!;
    const number = dealNumber * this.tables.length + side + 1;
    const blame =
      (seat: number) =>
      (error: unknown): never => {
        const name = sideOf(seat, seats.length) === side ? 'A' : 'B';
        const cause = error instanceof Error ? error.message : String(error);
        throw new Error(`Bot ${name} failed at seat ${seat} in hand ${number}. ${cause}`, { cause: error });
      };
    const questions = questionsOfHand(deal, new Rng(noticeSeed));
    let step = questions.next();
    while (!step.done) {
      const { seat, view } = step.value;
      step = questions.next(
        await seats[seat]!.ask(view, { number, seed: botSeeds[seat]! }).catch(blame(seat)),
      );
    }
    const { hand, history } = step.value;
    for (const [seat, player] of seats.entries())
      await player.tell(botViewOf(hand, history, seat, false), { number }).catch(blame(seat));
    return step.value;
  }
}

/** Lets two contestants play in this thread. Two levels give the same result as `gaigel arena` with that seed. */
export async function runArena(arena: ArenaOptions): Promise<ArenaOutcome> {
  const { deals, seed = 1 } = arena;
  const rules = resolveRules(arena.rules ?? {});
  if (!rules.ok) throw new Error(rules.message);
  if (!Number.isInteger(deals) || deals < 1)
    throw new Error(`deals must be a whole number from 1, not ${deals}.`);
  if (!Number.isInteger(seed)) throw new Error(`seed must be a whole number, not ${seed}.`);
  const tables = new ArenaTables({ preset: rules.preset, options: rules.options, seed }, arena);
  const shares: number[] = [];
  while (shares.length < deals) {
    const records = await tables.play(shares.length);
    for (const record of records) arena.onHand?.(record);
    shares.push(shareOfA(records));
  }
  return outcomeOf(shares, sideCount(rules.options.players));
}
