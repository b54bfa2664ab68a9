import { randomInt, randomUUID } from 'node:crypto';
import { readUpdate } from '@gaigel/client';
import { Caller } from '../../../../../test/support/api';
import { until } from '../../../../../test/support/until';
import { anyOf, type Table } from '../contender';
import { bytesReadBy } from '../wire';
import { SEATS, Witnesses } from '../witnesses';
import { MUTATIONS, SUBSCRIPTIONS } from './documents';
import { GraphqlSocket } from './socket';

/** Random players cannot count to 101. With this house rule their hands still end when people's would. */
const SETTINGS = { rules: { autoAus: true } };
const CARD_VERBS = new Set(['play', 'geElfen', 'hoeherHat', 'openLead', 'trumpLead', 'zweiteAlte']);

type Update = ReturnType<typeof readUpdate>;

/** A seat that is awaited and has no legal move must cut. */
type Turn = Pick<Update, 'cursor' | 'legalMoves'> & { seat: number };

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
  private unanswered = 0;

  private constructor(
    guests: Caller[],
    private readonly settings: object,
  ) {
    this.sockets = guests.map(({ url, token }) => new GraphqlSocket(url, token, this.witnesses.fail));
  }

  /** Signs up and connects the guests. Call `startMatch` next. */
  static async connect(url: string, settings: object = {}) {
    const guests = await Promise.all(Array.from({ length: SEATS }, () => Caller.guest(url)));
    const table = new GaigelTable(guests, { ...SETTINGS, ...settings });
    await Promise.all(table.sockets.map(({ ready }) => ready));
    return table;
  }

  move() {
    const { seat, cursor, legalMoves } = this.turn!;
    const { verb, card } = anyOf(legalMoves.filter(({ verb }) => CARD_VERBS.has(verb)));
    return this.change(seat, 'move', { move: { [verb]: card }, seen: cursor });
  }

  prepare() {
    if (this.turn === null) return this.nextMatch();
    return this.turn.legalMoves.length === 0 ? this.cut() : undefined;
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

  async startMatch() {
    this.id = (await this.ask(0, 'createTable', { settings: this.settings })).tableId;
    for (let seat = 1; seat < SEATS; seat++) await this.ask(seat, 'joinTable', { seat });
    await this.ask(0, 'startTable');
    const shown = this.witnesses.expect();
    this.unsubscribe = this.sockets.map((socket, seat) =>
      socket.start(SUBSCRIPTIONS.shipped, { tableId: this.id }, (data) =>
        this.see(seat, readUpdate(data.tableUpdates)),
      ),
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

  /** The seats read their updates as the shipped client does. They need no view, so they fold none. */
  private see(seat: number, { cursor, events, awaitedSeat, legalMoves }: Update) {
    if (awaitedSeat === seat) this.turn = { seat, cursor, legalMoves };
    if (seat === 0)
      for (const event of events) {
        if (event.__typename === 'HandScored') this.lastHands.set(this.id, event.handId);
      }
    this.witnesses.saw(seat);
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
