// Plays a short match against a house bot, and prints its id.
import { graphql } from './generated/index.js';
import type { MoveInput } from './generated/graphql.js';
import { connect } from './socket.js';

const Guest = graphql(`
  mutation Guest {
    createGuest(name: "Ann") {
      __typename
      ... on SignedIn {
        token
      }
      ... on Failure {
        message
      }
    }
  }
`);
// With `autoAus` the server calls Aus. Points are hidden by default, and this client does not count them.
const Create = graphql(`
  mutation Create {
    createTable(settings: { rules: { players: 2, autoAus: true }, format: { hands: 1 } }) {
      __typename
      ... on Accepted {
        tableId
      }
      ... on Failure {
        message
      }
    }
  }
`);
const Start = graphql(`
  mutation Start($id: ID!) {
    seatBot(tableId: $id) {
      __typename
    }
    startTable(tableId: $id) {
      __typename
    }
  }
`);
const Cut = graphql(`
  mutation Cut($id: ID!) {
    cut(tableId: $id, lift: 20) {
      __typename
    }
  }
`);
const Move = graphql(`
  mutation Move($id: ID!, $move: MoveInput!, $seen: String!, $key: String!) {
    move(tableId: $id, move: $move, seen: $seen, key: $key) {
      ... on Failure {
        code
      }
    }
  }
`);
const Updates = graphql(`
  subscription Updates($id: ID!) {
    tableUpdates(tableId: $id) {
      cursor
      table {
        matchId
        result {
          outcome
        }
      }
      tableOnTurn {
        phase
        hand {
          legalMoves {
            verb
            card
          }
        }
      }
    }
  }
`);

const { createGuest } = await connect().ask(Guest, {});
if (createGuest.__typename !== 'SignedIn') throw new Error(createGuest.message);
const { ask, follow } = connect(createGuest.token);

const { createTable } = await ask(Create, {});
if (createTable.__typename !== 'Accepted') throw new Error(createTable.message);
const id = createTable.tableId;
await ask(Start, { id });

for await (const { tableUpdates } of follow(Updates, { id })) {
  const { cursor, table, tableOnTurn } = tableUpdates;
  if (table.result) {
    console.log(table.matchId);
    break;
  }
  const play = tableOnTurn?.hand?.legalMoves.find(({ card }) => card);
  // If a move is refused as stale, the next update is already on its way.
  if (tableOnTurn?.phase === 'cutting') await ask(Cut, { id });
  else if (play) {
    const move = { [play.verb]: play.card } as unknown as MoveInput;
    await ask(Move, { id, move, seen: cursor, key: crypto.randomUUID() });
  }
}
