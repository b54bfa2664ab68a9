// Prints the hands of a match step by step, with open cards.
import { graphql } from './generated/index.js';
import { connect } from './socket.js';

const Match = graphql(`
  query Match($id: ID!) {
    finishedMatch(id: $id, wait: true) {
      hands {
        nodes {
          number
          trumps
          points
          result {
            reason
          }
          occupants {
            botLevel
            player {
              name
            }
          }
          states {
            step
            hands
            trick {
              card
            }
          }
        }
      }
    }
  }
`);

const { finishedMatch } = await connect().ask(Match, { id: process.argv[2] });
for (const { number, trumps, occupants, states, result, points } of finishedMatch.hands.nodes) {
  const names = occupants.map(({ player, botLevel }) => player?.name ?? botLevel);
  console.log(`Hand ${number}, trumps ${trumps}: ${names.join(' against ')}`);
  for (const { step, hands, trick } of states)
    console.log(
      step,
      hands.map((cards) => cards?.join(' ')).join(' | '),
      '→',
      ...trick.map(({ card }) => card),
    );
  console.log(`${result.reason}, ${points.join(':')}`);
}
