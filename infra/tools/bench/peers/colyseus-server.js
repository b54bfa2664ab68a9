// This server runs Colyseus, with a StateView for each seat's cards and a patch straight after each move.
import { randomInt } from 'node:crypto';
import { Room, Server } from '@colyseus/core';
import { schema, StateView, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { deal, isLegal, PACK, play, SEATS } from './trick-game.js';

const Seat = schema({ cards: t.array('uint8').view() }, 'Seat');
const Table = schema(
  {
    seats: t.array(Seat),
    trick: t.array('uint8'),
    points: t.array('uint8'),
    turn: t.uint8(),
    trumpCard: t.uint8(),
    lastCard: t.uint8(),
    talonSize: t.uint8(),
    handsPlayed: t.uint32(),
  },
  'Table',
);

function shuffledPack() {
  const left = [...PACK];
  return PACK.map(() => left.splice(randomInt(left.length), 1)[0]);
}

class TrickRoom extends Room {
  maxClients = SEATS;
  state = new Table({ handsPlayed: 0 });

  onCreate() {
    // Patches are sent by hand. With no rate at all, each room would run a timer sixty times a second.
    this.patchRate = 60_000;
    this.state.points.push(0, 0);
    for (let seat = 0; seat < SEATS; seat++) this.state.seats.push(new Seat());
    this.onMessage('deal', () => {
      this.dealAnew();
      this.broadcastPatch();
    });
    this.onMessage('play', (client, card) => {
      if (!isLegal(this.state, client.userData.seat, card)) return client.error(400, 'An illegal move');
      if (play(this.state, this.talon, card)) this.dealAnew();
      this.broadcastPatch();
    });
  }

  onJoin(client) {
    client.userData = { seat: this.clients.length - 1 };
    client.view = new StateView();
    client.view.add(this.state.seats[client.userData.seat]);
  }

  dealAnew() {
    this.talon = shuffledPack();
    deal(this.state, this.talon);
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('tricks', TrickRoom);
await server.listen(Number(process.env.PORT), process.env.HOST);
console.log('Colyseus is ready');
