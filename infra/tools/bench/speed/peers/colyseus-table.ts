import { postJson } from '../../../../../test/support/post-json';
import type { Decoder } from '../../peers/colyseus-decoder';
import type { Table } from '../contender';
import { bytesReadBy, Wire } from '../wire';
import { SEATS, Witnesses } from '../witnesses';
import { randomCard } from './random-card';

// These codes are the first byte of a message.
const JOIN_ROOM = 10;
const ROOM_DATA = 13;
const ROOM_STATE = 14;
const ROOM_STATE_PATCH = 15;
/** In MessagePack, 0xa4 announces four characters, and a card is one more byte. */
const [DEAL, PLAY] = ['deal', 'play'].map((type) => [ROOM_DATA, 0xa4, ...Buffer.from(type)]) as [
  number[],
  number[],
];

/** A Colyseus table has four players in one room. */
export class ColyseusTable implements Table {
  private readonly witnesses = new Witnesses();
  private readonly wires: Wire[] = [];
  private readonly decoders: Decoder[] = [];

  static async open(url: string) {
    // The import is not at the top of the file, because it needs the peers to be installed.
    const { decoderFor } = await import('../../peers/colyseus-decoder');
    const table = new ColyseusTable();
    const shown = table.witnesses.expect();
    let door = 'create/tricks';
    for (let seat = 0; seat < SEATS; seat++) {
      const { processId, roomId, sessionId } = await postJson(`${url}/matchmake/${door}`, {}, {});
      door = `joinById/${roomId}`;
      const address = `${url.replace('http', 'ws')}/${processId}/${roomId}?sessionId=${sessionId}`;
      // Seats are given in the order of joining.
      table.decoders[seat] = decoderFor(await table.join(seat, address));
      table.wires[seat]!.send(Buffer.of(JOIN_ROOM));
    }
    await shown;
    await table.change(0, DEAL);
    return table;
  }

  move() {
    const seat = this.decoders[0]!.state.turn;
    return this.change(seat, [...PLAY, randomCard(this.decoders[seat]!.state)]);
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

  private change(seat: number, message: number[]) {
    const seen = this.witnesses.expect();
    this.wires[seat]!.send(Buffer.from(message));
    return seen;
  }

  private join(seat: number, address: string) {
    return new Promise<Buffer>((joined, refused) => {
      this.wires[seat] = new Wire(address, {
        received: (message) => (message[0] === JOIN_ROOM ? joined(message) : this.see(seat, message)),
        failed: (error) => {
          refused(error);
          this.witnesses.fail(error);
        },
      });
    });
  }

  private see(seat: number, message: Buffer) {
    if (message[0] !== ROOM_STATE && message[0] !== ROOM_STATE_PATCH)
      throw new Error(`Colyseus answered ${JSON.stringify(message.toString('latin1'))}`);
    this.decoders[seat]!.decode(message, { offset: 1 });
    this.witnesses.saw(seat);
  }
}
