import { TableUpdatesDocument } from '../../../../../libs/client/graphql/operations.generated';

const squeezed = (document: string) => document.replace(/\s+/g, ' ');

/** These fields are enough to draw the table. */
const EVENTS = `events {
  __typename
  ... on CardsDealt { dealer hands trumpCard }
  ... on CardPlayed { seat card }
  ... on TrickTaken { seat }
  ... on CardsDrawn { draws { seat card } }
  ... on PairMelded { seat suit points }
  ... on TrumpRobbed { seat robbedCard }
  ... on HandEnded { sidePoints result { reason ranking stake } }
  ... on HandScored { handId standing { scores pool } }
  ... on MatchEnded { ranking }
}`;

const following = (fields: string) =>
  squeezed(`subscription ($tableId: ID!) { tableUpdates(tableId: $tableId) { ${fields} } }`);

export const SUBSCRIPTIONS = {
  lean: following(`cursor ${EVENTS} tableOnTurn { phase hand { legalMoves { verb card } } }`),
  eventsOnly: following(`cursor ${EVENTS}`),
  scoreboard: following('cursor table { awaitedSeat standing { scores pool } hand { tricks } }'),
  /** This is the subscription that the web app uses. */
  wholeView: TableUpdatesDocument.text,
};

const mutation = (parameters: string, call: string, success = '__typename') =>
  `mutation (${parameters}) { ${call} { ${success} ... on Failure { code message } } }`;
const AT_TABLE = '$tableId: ID!, $key: String!';

export const MUTATIONS = {
  createTable: mutation(
    '$settings: TableSettingsInput, $key: String!',
    'createTable(settings: $settings, key: $key)',
    '... on Accepted { tableId }',
  ),
  joinTable: mutation(`${AT_TABLE}, $seat: Int`, 'joinTable(tableId: $tableId, key: $key, seat: $seat)'),
  startTable: mutation(AT_TABLE, 'startTable(tableId: $tableId, key: $key)'),
  closeTable: mutation(AT_TABLE, 'closeTable(tableId: $tableId, key: $key)'),
  cut: mutation(`${AT_TABLE}, $lift: Int!`, 'cut(tableId: $tableId, key: $key, lift: $lift)'),
  move: mutation(
    `${AT_TABLE}, $move: MoveInput!, $seen: String!`,
    'move(tableId: $tableId, key: $key, move: $move, seen: $seen)',
  ),
};
