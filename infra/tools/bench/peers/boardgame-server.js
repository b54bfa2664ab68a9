// This server runs boardgame.io in memory or, with FLATFILE_DIR, on its FlatFile store.
import { createRequire } from 'node:module';
import { deal, isLegal, PACK, play, SEATS } from './trick-game.js';

// The entry points of boardgame.io are folders, which only `require` resolves.
const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require('boardgame.io/core');
const { Server } = require('boardgame.io/server');
const { original } = require('immer');

/** A move may change its draft or return a new state. A plain copy spares the server Immer's proxies. */
function copyOf(draft) {
  const G = original(draft);
  const seats = G.seats.map(({ cards }) => ({ cards: [...cards] }));
  return { ...G, seats, talon: [...G.talon], trick: [...G.trick], points: [...G.points] };
}

function dealAnew(G, random) {
  const talon = random.Shuffle(PACK);
  deal(G, talon);
  G.talon = talon;
  return G;
}

const game = {
  name: 'tricks',
  disableUndo: true,
  // `deltaState` is off, since it saves few bytes and nearly doubles the CPU per move.
  setup: ({ random }, { hands }) => {
    const seats = Array.from({ length: SEATS }, () => ({ cards: [] }));
    return dealAnew({ hands, handsPlayed: 0, seats, trick: [], points: [0, 0] }, random);
  },
  playerView: ({ G, playerID }) => ({
    ...G,
    talon: undefined,
    seats: G.seats.map((seat, number) => (String(number) === playerID ? seat : {})),
  }),
  moves: {
    play: {
      client: false,
      move({ G: draft, playerID, random }, card) {
        const G = copyOf(draft);
        if (!isLegal(G, Number(playerID), card)) return INVALID_MOVE;
        return play(G, G.talon, card) ? dealAnew(G, random) : G;
      },
    },
  },
  turn: { maxMoves: 1, order: { first: ({ G }) => G.turn, next: ({ G }) => G.turn } },
  endIf: ({ G }) => G.handsPlayed === G.hands || undefined,
};

const { HOST: host, PORT: port } = process.env;
// `run` hands its port to `listen` as it is, and has no other way to stay on loopback.
await Server({ games: [game], origins: false }).run({ port: { host, port: Number(port) } });
console.log('boardgame.io is ready');
