// The benchmarks send what the shipped client sends, so these documents come from its source.
import {
  CloseTableDocument,
  CreateTableDocument,
  CutDocument,
  JoinTableDocument,
  MoveDocument,
  StartTableDocument,
  TableDocument,
  TableUpdatesDocument,
} from '../../../../../libs/client/graphql/operations.generated';

const following = (fields: string) =>
  `subscription ($tableId: ID!) { tableUpdates(tableId: $tableId) { ${fields} } }`;

const VIEW_FRAGMENTS = TableDocument.text.replace(/query Table\(.*?\.\.\.TableView}}/, '');

/** Seats use the first. The others stand for onlookers with programs of their own. */
export const SUBSCRIPTIONS = {
  shipped: TableUpdatesDocument.text,
  scoreboard: following('cursor table { awaitedSeat standing { scores pool } hand { tricks } }'),
  wholeView: `${following('events { __typename at cursor } table { ...TableView }')} ${VIEW_FRAGMENTS}`,
};

export const MUTATIONS = {
  createTable: CreateTableDocument.text,
  joinTable: JoinTableDocument.text,
  startTable: StartTableDocument.text,
  closeTable: CloseTableDocument.text,
  cut: CutDocument.text,
  move: MoveDocument.text,
};
