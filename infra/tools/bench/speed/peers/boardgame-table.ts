import { postJson } from '../../../../../test/support/post-json';
import type { TrickView } from '../../peers/trick-game';
import type { Table } from '../contender';
import { bytesReadBy, Wire } from '../wire';
import { SEATS, Witnesses } from '../witnesses';
import { randomCard } from './random-card';

// These are the packets of engine.io 4 and socket.io that a seat needs.
const OPEN = '0';
const PING = '2';
const PONG = '3';
const CONNECT = '40/tricks,';
const EVENT = '42/tricks,';

interface State {
  G: TrickView;
  ctx: { gameover?: unknown };
  _stateID: number;
}

/** A boardgame.io table has four players who sign up through the lobby, for one match after the other. */
export class BoardgameTable implements Table {
  private readonly witnesses = new Witnesses();
  private readonly wires: Wire[] = [];
  private readonly states: State[] = [];
  private readonly credentials: string[] = [];
  private matchId = '';

  private constructor(
    private readonly url: string,
    private readonly handsPerMatch: number,
  ) {}

  static async open(url: string, handsPerMatch: number) {
    const table = new BoardgameTable(url, handsPerMatch);
    const connected = table.witnesses.expect();
    for (let seat = 0; seat < SEATS; seat++) table.connect(seat);
    await connected;
    await table.startMatch();
    return table;
  }

  move() {
    const seat = this.states[0]!.G.turn;
    const { G, _stateID } = this.states[seat]!;
    const playerID = String(seat);
    const payload = { type: 'play', args: [randomCard(G)], playerID, credentials: this.credentials[seat] };
    const seen = this.witnesses.expect();
    this.emit(seat, 'update', { type: 'MAKE_MOVE', payload }, _stateID, this.matchId, playerID);
    return seen;
  }

  prepare() {
    return this.states[0]!.ctx.gameover ? this.startMatch() : undefined;
  }

  async settle() {
    this.witnesses.throwIfFailed();
  }

  bytesRead() {
    return bytesReadBy(this.wires);
  }

  close() {
    for (const wire of this.wires) wire.close();
  }

  private connect(seat: number) {
    this.wires[seat] = new Wire(`${this.url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`, {
      received: (data) => this.receive(seat, data.toString()),
      failed: this.witnesses.fail,
    });
  }

  private receive(seat: number, packet: string) {
    if (packet.startsWith(EVENT)) {
      const [name, , content] = JSON.parse(packet.slice(EVENT.length));
      if (name === 'update' || name === 'sync') this.see(seat, name === 'sync' ? content.state : content);
    } else if (packet === PING) this.wires[seat]!.send(PONG);
    else if (packet.startsWith(OPEN)) this.wires[seat]!.send(CONNECT);
    else if (packet.startsWith(CONNECT)) this.witnesses.saw(seat);
    else throw new Error(`boardgame.io answered ${packet}`);
  }

  private see(seat: number, state: State) {
    // A refused move is answered with the state as it was.
    if (state._stateID === this.states[seat]?._stateID) throw new Error('boardgame.io refused a move.');
    this.states[seat] = state;
    this.witnesses.saw(seat);
  }

  private async startMatch() {
    const lobby = `${this.url}/games/tricks`;
    const match = { numPlayers: SEATS, setupData: { hands: this.handsPerMatch } };
    this.matchId = (await postJson(`${lobby}/create`, match, {})).matchID;
    for (let seat = 0; seat < SEATS; seat++) {
      const player = { playerID: String(seat), playerName: 'Guest' };
      this.credentials[seat] = (
        await postJson(`${lobby}/${this.matchId}/join`, player, {})
      ).playerCredentials;
    }
    const shown = this.witnesses.expect();
    this.credentials.forEach((secret, seat) =>
      this.emit(seat, 'sync', this.matchId, String(seat), secret, SEATS),
    );
    await shown;
  }

  private emit(seat: number, ...event: unknown[]) {
    this.wires[seat]!.send(EVENT + JSON.stringify(event));
  }
}
