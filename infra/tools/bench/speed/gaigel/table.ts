import { randomInt, randomUUID } from 'node:crypto';
import { foldUpdate, readUpdate, type TableView } from '@gaigel/client';
import { Caller } from '../../../../../test/support/api';
import { until } from '../../../../../test/support/until';
import { anyOf, type Table } from '../contender';
import { bytesReadBy } from '../wire';
import { SEATS, Witnesses } from '../witnesses';
import { MUTATIONS } from './documents';
import { GraphqlSocket } from './socket';

/** Random players cannot count to 101. With this house rule their hands still end when people's would. */
const SETTINGS = { rules: { autoAus: true } };
const CARD_VERBS = new Set(['play', 'geElfen', 'hoeherHat', 'openLead', 'trumpLead', 'zweiteAlte']);

interface Turn {
  seat: number;
  cursor: string;
  view: { phase: string; hand: { legalMoves: { verb: string; card: string | null }[] } | null };
}

/** A Gaigel table has four guests who play one match after the other. */
export class GaigelTable implements Table {
  id = '';
  /** This maps a table's id to the last hand that ended there, until somebody has looked for it in the archive. */
  readonly lastHands = new Map<string, string>();
  private readonly witnesses = new Witnesses();
  private readonly sockets: GraphqlSocket[];
  private unsubscribe: (() => void)[] = [];
  /** The turn is null once the match has ended. */
  private turn: Turn | null = null;
  private readonly views: (TableView | null)[] = [];
  private unanswered = 0;

  private constructor(
    guests: Caller[],
    private readonly subscription: string,
    private readonly settings: object,
  ) {
    this.sockets = guests.map(({ url, token }) => new GraphqlSocket(url, token, this.witnesses.fail));
  }

  static async open(url: string, subscription: string, settings: object = {}) {
    const guests = await Promise.all(Array.from({ length: SEATS }, () => Caller.guest(url)));
    const table = new GaigelTable(guests, subscription, { ...SETTINGS, ...settings });
    await Promise.all(table.sockets.map(({ ready }) => ready));
    await table.startMatch();
    return table;
  }

  move() {
    const { seat, cursor, view } = this.turn!;
    const { verb, card } = anyOf(view.hand!.legalMoves.filter(({ verb }) => CARD_VERBS.has(verb)));
    return this.change(seat, 'move', { move: { [verb]: card }, seen: cursor });
  }

  prepare() {
    if (this.turn === null) return this.nextMatch();
    return this.turn.view.phase === 'cutting' ? this.cut() : undefined;
  }

  async settle() {
    await until(() => {
      this.witnesses.throwIfFailed();
      return this.unanswered === 0;
    });
  }

  bytesRead() {
    return bytesReadBy(this.sockets.map(({ wire }) => wire));
  }

  close() {
    for (const { wire } of this.sockets) wire.close();
  }

  private async startMatch() {
    this.id = (await this.ask(0, 'createTable', { settings: this.settings })).tableId;
    for (let seat = 1; seat < SEATS; seat++) await this.ask(seat, 'joinTable', { seat });
    await this.ask(0, 'startTable');
    const shown = this.witnesses.expect();
    this.unsubscribe = this.sockets.map((socket, seat) =>
      socket.start(this.subscription, { tableId: this.id }, (data) => this.see(seat, data.tableUpdates)),
    );
    await shown;
    await this.cut();
  }

  private async nextMatch() {
    for (const unsubscribe of this.unsubscribe) unsubscribe();
    await this.ask(0, 'closeTable');
    await this.startMatch();
  }

  private async cut() {
    await this.change(this.turn!.seat, 'cut', { lift: randomInt(1, 48) });
    // A deal can end its hand at once.
    await this.prepare();
  }

  private see(seat: number, message: any) {
    const { cursor, events, table, tableOnTurn } = 'short' in message ? this.fold(seat, message) : message;
    const view = table ? table.awaitedSeat === seat && table : tableOnTurn;
    if (view) this.turn = { seat, cursor: cursor ?? table.cursor, view };
    if (seat === 0)
      for (const { handId, __typename } of events) {
        if (__typename === 'HandScored') this.lastHands.set(this.id, handId);
      }
    this.witnesses.saw(seat);
  }

  private fold(seat: number, message: any) {
    const update = readUpdate(message);
    return { ...update, table: (this.views[seat] = foldUpdate(this.views[seat] ?? null, update)) };
  }

  private change(seat: number, mutation: keyof typeof MUTATIONS, variables: object) {
    const seen = this.witnesses.expect();
    this.turn = null;
    this.send(seat, mutation, variables);
    return seen;
  }

  private ask(seat: number, mutation: keyof typeof MUTATIONS, variables: object = {}) {
    return this.witnesses.unlessFailed<any>((answered) => this.send(seat, mutation, variables, answered));
  }

  private send(
    seat: number,
    mutation: keyof typeof MUTATIONS,
    variables: object,
    answered?: (result: any) => void,
  ) {
    this.unanswered++;
    const tableId = mutation === 'createTable' ? undefined : this.id;
    this.sockets[seat]!.start(MUTATIONS[mutation], { tableId, key: randomUUID(), ...variables }, (data) => {
      const result = data[mutation];
      if (result.code) throw new Error(`${mutation} was refused: ${result.code}: ${result.message}`);
      this.unanswered--;
      answered?.(result);
    });
  }
}
