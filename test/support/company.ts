import { randomUUID } from 'node:crypto';
import { chooseMove } from '@gaigel/bots';
import { Caller, moveInput } from './api';

/** A company is a group of guests at one table, whom a test moves one step at a time. */
export class Company {
  private constructor(
    readonly tableId: string,
    readonly players: Caller[],
  ) {}

  /**
   * Seats guests in order, at the given nodes in turn, and does not start the table. Points are shown unless the
   * settings say otherwise.
   */
  static async gather(urls: string | string[], settings: any = {}) {
    const nodes = [urls].flat();
    const count = settings.rules?.players ?? 4;
    const players = await Promise.all(
      [...Array(count).keys()].map((seat) => Caller.guest(nodes[seat % nodes.length]!, `Seat ${seat}`)),
    );
    const { tableId, table } = await players[0]!.must('createTable', {
      settings: { showPoints: true, ...settings },
    });
    for (const player of players.slice(1))
      await player.must('joinTable', { tableId, inviteCode: table.inviteCode });
    return new Company(tableId, players);
  }

  /** Seats guests, and deals the first hand. Without Umschlagen, seat 0 is forehand. */
  static async deal(urls: string | string[], settings: any = {}) {
    const company = await Company.gather(urls, settings);
    await company.host.must('startTable', { tableId: company.tableId });
    await company.step();
    return company;
  }

  /** Returns the same players and table, at another server. */
  at(url: string) {
    return new Company(
      this.tableId,
      this.players.map((player) => player.at(url)),
    );
  }

  get host() {
    return this.players[0]!;
  }

  views(players = this.players) {
    return Promise.all(players.map((player) => player.table(this.tableId)));
  }

  /** Makes one cut, or one move as the club bot would. With points hidden, the bot never calls Aus. */
  async step(movers = this.players) {
    const views = await this.views(movers);
    const { phase, awaitedSeat } = views[0];
    if (phase === 'cutting') {
      const cutter = movers[views.findIndex(({ mySeat }) => mySeat === awaitedSeat)]!;
      return cutter.must('cut', { tableId: this.tableId, lift: 17 });
    }
    const candidates = views
      .map((view, index) => ({ view, player: movers[index]!, move: botMove(view) }))
      .filter(({ move }) => move);
    const { view, player, move } = candidates.find(({ move }) => !('card' in move!)) ?? candidates[0]!;
    const result = await player.move(view, moveInput(move));
    if (result.code) throw new Error(`${JSON.stringify(move)}: ${result.message}`);
    return result;
  }

  /** Steps until the table, as the last mover sees it, is as wanted. */
  async playUntil(isDone: (table: any) => unknown) {
    for (let movers = this.players; ;) {
      const { table } = await this.step(movers);
      if (isDone(table)) return table;
      // Asking only the player on turn saves most of a hand's requests.
      const awaitedId = table.seats[table.awaitedSeat]?.occupant?.playerId;
      const awaited = this.players.filter(({ id }) => id === awaitedId);
      movers = awaited.length > 0 ? awaited : this.players;
    }
  }

  finishHand() {
    return this.playUntil((table) => table.hand.result);
  }

  /** Ends the hand in a few moves: whoever takes the first trick calls a false Aus. Nobody may have changed seats. */
  async endHandEarly() {
    const table = await this.playUntil(({ hand }) => hand.result || hand.tricks.includes(1));
    if (table.hand.result) return table;
    const winner = this.players[table.hand.tricks.indexOf(1)]!;
    const { cursor } = await winner.table(this.tableId, 'cursor');
    const call = { tableId: this.tableId, seen: cursor, move: { aus: true }, key: randomUUID() };
    return (await winner.must('move', call)).table;
  }
}

/**
 * Plays until each of these players has played a card. From then on, leaving concedes a match rather than aborts
 * it.
 */
export async function playACardEach(players: Caller[], tableId: string) {
  for (const waiting = new Set(players); waiting.size > 0;) {
    for (const player of players) {
      const view = await player.table(tableId);
      if (view.awaitedSeat !== view.mySeat) continue;
      if (view.phase === 'cutting') await player.must('cut', { tableId, lift: 17 });
      else {
        await player.move(view, moveInput(view.hand.legalMoves.find(({ card }: any) => card)));
        waiting.delete(player);
      }
    }
  }
}

export function botMove({ hand, mySeat, settings }: any) {
  if (!hand || mySeat === null) return null;
  const legalMoves = hand.legalMoves.map((move: object) =>
    Object.fromEntries(Object.entries(move).filter(([, value]) => value !== null)),
  );
  const points = hand.points ?? hand.tricks.map(() => 0);
  return chooseMove({ ...hand, points, legalMoves, seat: mySeat, options: settings.rules.options });
}
