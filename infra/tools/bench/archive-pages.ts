import type { Operation } from '../../../libs/client/graphql/operation';
import {
  DecisionReportDocument,
  HouseRuleDocument,
  InsightsDocument,
  PlayerReportDocument,
  ServerReportDocument,
} from '../../../libs/client/graphql/operations.generated';
import { CHOICES } from '../../../libs/services/read-models/explorer/decisions';
import { DIMENSIONS } from '../../../libs/services/read-models/statistics/dimensions';

export interface Subject {
  playerId: string;
  handId: string;
  round: number;
}

type Request = [text: string, variables?: object];

/** A page gives the requests that the app sends at once to show it. */
export type Page = (subject: Subject) => Request[];

const timeZone = 'Europe/Berlin';
/** The range begins and ends in the middle of a month, and the clocks change twice in it. */
const RANGE = { timeZone, from: '2024-02-10T00:00:00+01:00', until: '2024-11-20T00:00:00+01:00' };

const ask = ({ text }: Operation<unknown, any>, variables: object): Request => [text, variables];

const dashboard = (filter: object, by = 'day'): Request[] => [
  ask(ServerReportDocument, { filter, by }),
  ask(HouseRuleDocument, { filter, option: 'meldTiming' }),
];

const explorer = Object.keys(CHOICES).flatMap((kind): [string, Page][] => {
  const narrowed = { players: 4, options: { autoAus: false }, ...(kind !== 'cut' && { trumpsHeld: 2 }) };
  return [
    [`explorer, ${kind}`, () => [ask(DecisionReportDocument, { kind })]],
    [`explorer, ${kind}, narrowed`, () => [ask(DecisionReportDocument, { kind, filter: narrowed })]],
  ];
});

const insights = Object.keys(DIMENSIONS).map((by): [string, Page] => [
  `insight, player by ${by}`,
  ({ playerId }) => [ask(InsightsDocument, { metric: 'winRate', by, playerId, filter: { timeZone } })],
]);

/** The midnights of these zones differ from Berlin's and from one another's. */
export const OTHER_ZONES = [
  'Europe/London',
  'Europe/Helsinki',
  'Asia/Kolkata',
  'Asia/Tokyo',
  'America/New_York',
];

/** Each round here asks for periods that nobody has asked for, so that no cache can hide what they cost. */
export const FIRST_VISITS: Record<string, Page> = {
  'dashboard, the first in its zone': ({ round }) => dashboard({ timeZone: OTHER_ZONES[round] }),
};

export const PAGES: Record<string, Page> = {
  replay: ({ handId }) => [
    [`{ finishedHand(id: "${handId}") { events { __typename at ... on CardPlayed { seat card } } } }`],
  ],
  search: () => [['{ finishedHands(first: 20, filter: {players: 4, trumps: H}) { nodes { id points } } }']],
  "search, a player's": ({ playerId }) => [
    [`{ finishedHands(first: 20, playerId: "${playerId}") { nodes { id points } } }`],
  ],
  "player's totals": ({ playerId }) => [
    [`{ player(id: "${playerId}") { statistics { hands wins melds } } }`],
  ],
  "player's report": ({ playerId }) => [ask(PlayerReportDocument, { playerId, filter: { timeZone } })],
  leaderboard: () => [['{ leaderboard(players: 4, first: 20, withProvisional: true) { edges { cursor } } }']],
  dashboard: () => dashboard({ timeZone }),
  'dashboard, by month': () => dashboard({ timeZone }, 'month'),
  'dashboard, a range': () => dashboard(RANGE),
  'dashboard, four players': () => dashboard({ timeZone, players: 4 }),
  'insight, server by month': () => [
    ask(InsightsDocument, { metric: 'winRate', by: 'month', filter: { timeZone } }),
  ],
  ...Object.fromEntries([...explorer, ...insights]),
};
