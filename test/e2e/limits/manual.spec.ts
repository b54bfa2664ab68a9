import { readFileSync } from 'node:fs';
import { maxHeaderSize } from 'node:http';
import { isObjectType } from 'graphql';
import { ACCOUNT_KEY, MAX_TEXT_LENGTH, MAX_BLOCKS, PASSWORD_LENGTH } from '@gaigel/accounts';
import { POSITIONS_PER_SAMPLE } from '@gaigel/bots';
import {
  CLUB_INVITATION_DAYS,
  CLUBS_PER_PLAYER,
  EVENINGS_PER_CLUB,
  EVENINGS_PER_SEASON,
  MAX_CLUB_MEMBERS,
  MAX_CLUB_ORGANISERS,
  MAX_PAID_PLACES,
  MAX_PLACE_POINTS,
  MAX_SEASON_ROWS,
  MAX_SEASONS,
} from '@gaigel/clubs';
import { CHALLENGE_DAYS, MAX_CHALLENGE_DEALS, OPEN_CHALLENGES_PER_PLAYER } from '@gaigel/deal-sets';
import { MAX_CUT } from '@gaigel/fair-deal';
import { RECORDS_PER_REQUEST } from '@gaigel/imports';
import { CLOSED_STREAM_MEMORY_MS, MAX_KEY_LENGTH } from '@gaigel/streams';
import {
  MAX_AMENDMENTS,
  MAX_IMPORTS_OF_A_HAND,
  MAX_QUEUES,
  MAX_REMATCH_OFFERS,
  TOURNAMENTS_PER_ORGANISER,
} from '@gaigel/play';
import {
  EMPTY_QUEUE_MS,
  ENDED_TICKETS_KEPT,
  MAX_LINK_LENGTH,
  MAX_WAITING,
  TICKET_MEMORY_MS,
} from '@gaigel/lobby';
import { CLOSED_REPORT_DAYS, CONTEXT_LINES, MAX_REPORTS_PER_DAY } from '@gaigel/moderation';
import { EXPORT_TIME_LIMIT_MS, RULE_SETS_TIMEOUT_MS, SEARCH_TIME_LIMIT_MS } from '@gaigel/read-models';
import {
  HANDS_FOR_ACCURACY,
  HOLD_MS,
  QUESTION_TIMEOUT_MS,
  QUESTIONS_AT_ONCE,
  shareOfAddress,
} from '@gaigel/reviews';
import { HANDS_FOR_MISTAKES, MAX_MOVES_IN_ANSWER, POSITIONS_PER_HAND } from '@gaigel/puzzles';
import { MAX_PAD_HANDS, MAX_PAD_MATCHES, MAX_PAD_NAME_LENGTH, PAD_IDLE_DAYS } from '@gaigel/score-pads';
import { type Variable, VARIABLES } from '@gaigel/settings';
import {
  CHAT_LINES_PER_PLAYER,
  EVENTS_PER_TABLE,
  EVENTS_PER_UPDATE,
  MUTES_PER_PLAYER,
  SETTING_RANGES,
  SIGNALS_PER_HAND,
} from '@gaigel/table';
import {
  CHECK_OUTS_PER_PLAYER,
  ENTERINGS_PER_PLAYER,
  MAX_AGREEMENTS,
  MAX_CHECK_OUTS,
  MAX_ADJUSTMENTS,
  MAX_CORRECTIONS,
  MAX_DECIDING_ROUNDS,
  MAX_ENTERINGS,
  MAX_NAME_CHANGES,
  MAX_PLAYERS,
  MAX_ROUNDS,
  MAX_TIMER_MINUTES,
  RESULTS_SENT_PER_TABLE,
  TOURNAMENT_IDLE_MS,
} from '@gaigel/tournaments';
import { MAX_ACTIONS } from '@gaigel/tutorial';
import { MAX_PAGE_SIZE } from '../../../apps/server/src/transport/graphql/paging';
import { BOUNDS } from '../../../apps/server/src/transport/limits/bounds';
import { WEIGHT_OF_PAIR_WITH_ARGUMENTS } from '../../../apps/server/src/transport/guard/check-shape';
import { LOCATED_UP_TO } from '../../../apps/server/src/transport/guard/checked-document';
import { DEFAULT_LIST_LENGTH } from '../../../apps/server/src/transport/guard/cost';
import { buildApiSchema } from '../../../apps/server/src/schema';
import { COSTS, limitsOfField } from '../../../apps/server/src/transport/graphql/field-limits';
import { IS_LIMIT } from '../../../infra/tools/generators/manual-tables';

const manual = readFileSync('docs/reference/limits.md', 'utf8').replace(/(?<=\d),(?=\d{3})|`/g, '');
const rows = manual
  .split('\n\n')
  .filter((block) => block.startsWith('|'))
  .flatMap((table) => table.trim().split('\n').slice(2))
  .map((row) =>
    row
      .split('|')
      .map((cell) => cell.trim())
      .slice(1),
  );

const range = ({ min, max }: { min: number; max: number }) => `${min} to ${max}`;

const defaults = Object.entries<Variable>(VARIABLES)
  .filter(([name]) => IS_LIMIT.test(name))
  .map(([name, variable]) => [name, variable.default]);

const schema = await buildApiSchema();
const declared = Object.fromEntries(
  Object.values(schema.getTypeMap())
    .filter(isObjectType)
    .flatMap((type) =>
      Object.values(type.getFields()).map(
        (field) => [`${type.name}.${field.name}`, limitsOfField(field)] as const,
      ),
    ),
);

const FIGURES: Record<string, unknown> = {
  ...Object.fromEntries(defaults),
  ...Object.fromEntries(
    Object.entries(declared).flatMap(([list, { listLength }]) => (listLength ? [[list, listLength]] : [])),
  ),
  'Bytes in a body, once unpacked, or in a message': BOUNDS.requestBytes,
  'Bytes in the URL and headers, and so in a GET': maxHeaderSize,
  'Tokens in a document': BOUNDS.tokens,
  'Characters in a name or alias': BOUNDS.nameLength,
  'Nesting of selections and fragments, literals or variables': BOUNDS.nesting,
  Selections: BOUNDS.selections,
  Aliases: BOUNDS.aliases,
  'Pairs of selections to merge': BOUNDS.mergedPairs,
  Mutations: BOUNDS.mutations,
  'Cost of a query or mutation': BOUNDS.cost,
  'Cost of one update of a subscription': BOUNDS.subscriptionCost,
  'Items on a page': MAX_PAGE_SIZE,
  'A plain field': COSTS.field,
  'A player, or a text that somebody typed': COSTS.batchedLookUp,
  'A field of Query, Mutation or Subscription': COSTS.rootField,
  "A page, a player's statistics, a hand's events or record": COSTS.databaseRead,
  'A report on a decision': declared['Query.decisionReport']!.cost,
  "A player's accuracy": declared['Query.playerAccuracy']!.cost,
  "A match's lesson": declared['FinishedMatch.lesson']!.cost,
  'Questions "could I have won?" at once, on a node': QUESTIONS_AT_ONCE,
  'Seconds that a question may take, with its wait for a thread': QUESTION_TIMEOUT_MS / 1000,
  'Positions that one question looks at, for each sample': POSITIONS_PER_SAMPLE,
  'A puzzle, its replay or an answer to it': declared['Query.puzzle']!.cost,
  'Moves in an answer to a puzzle': MAX_MOVES_IN_ANSWER,
  'Latest hands whose mistakes are puzzles': HANDS_FOR_MISTAKES,
  'Positions of one hand that the miner searches': POSITIONS_PER_HAND,
  "Seconds until another node takes over a silent node's review": HOLD_MS / 1000,
  'Waiting hands of one address: half of that queue': shareOfAddress(
    Number(VARIABLES.GAIGEL_REVIEW_QUEUE.default),
  ),
  'Records imported, or hands removed, in one request': RECORDS_PER_REQUEST,
  'Times that one hand is imported and removed again': MAX_IMPORTS_OF_A_HAND,
  'Further imports and withdrawals of one hand': MAX_AMENDMENTS,
  'Latest hands that count for accuracy': HANDS_FOR_ACCURACY,
  'Any other, outside introspection': DEFAULT_LIST_LENGTH,
  'Cost for which a subscription counts as one more': BOUNDS.costPerSubscriptionSlot,
  'Seconds for a page of search': SEARCH_TIME_LIMIT_MS / 1000,
  'Seconds for the explorer to narrow by house rules': RULE_SETS_TIMEOUT_MS / 1000,
  'Seconds for one read of an export': EXPORT_TIME_LIMIT_MS / 1000,
  'Downloads of a player at once': BOUNDS.downloadsPerPlayer,
  'Downloads of an address at once, without a token': BOUNDS.downloadsPerAddress,
  'Requests under way for a player': BOUNDS.requestsPerPlayer,
  'Requests under way for an address, without a token': BOUNDS.requestsPerAddress,
  'Cost above which an operation is expensive': BOUNDS.expensiveCost,
  'Expensive operations of a caller at once': BOUNDS.expensivePerCaller,
  'Expensive operations of an address at once': BOUNDS.expensivePerAddress,
  'Reads of the archive for a caller at once': BOUNDS.readsPerCaller,
  'Reads of the archive for an address at once': BOUNDS.readsPerAddress,
  'Password checks of an address at once': BOUNDS.passwordsPerAddress,
  'Public events in one update': EVENTS_PER_UPDATE,
  'Unanswered requests on an HTTP connection': BOUNDS.requestsPerConnection,
  'Queries and mutations under way on a socket': BOUNDS.operationsPerSocket,
  'Seconds until connection_init': BOUNDS.initSeconds,
  'Unread bytes on a socket': BOUNDS.unreadBytes,
  'Seconds to send an HTTP request, or of silence during one': BOUNDS.httpSeconds,
  'Seconds that an HTTP connection may idle between requests': BOUNDS.idleSeconds,
  "A player's name": MAX_TEXT_LENGTH.name,
  'A password': range({ min: PASSWORD_LENGTH.min, max: PASSWORD_LENGTH.max }),
  "A table's name": MAX_TEXT_LENGTH.tableName,
  "A tournament's name": MAX_TEXT_LENGTH.tournamentName,
  'The reason for a correction': MAX_TEXT_LENGTH.correctionReason,
  'A chat line': MAX_TEXT_LENGTH.chatLine,
  'The comment on a report': MAX_TEXT_LENGTH.reportComment,
  "A moderator's reason": MAX_TEXT_LENGTH.moderationReason,
  'Reports of a player in 24 hours, on all nodes together': MAX_REPORTS_PER_DAY,
  'Texts in the context of a report': CONTEXT_LINES,
  'Days that a closed report is kept': CLOSED_REPORT_DAYS,
  'The key of an account mutation': range({ min: ACCOUNT_KEY.minLength, max: ACCOUNT_KEY.maxLength }),
  'An idempotency key': MAX_KEY_LENGTH,
  'Moves and signals in one try at an exercise': MAX_ACTIONS,
  'A hand for the counting trainer': declared['Query.countingHand']!.cost,
  'A try at an exercise': declared['Query.attemptExercise']!.cost,
  "A day's deals, a challenge, a deal's plays, a streak": declared['Query.dailyDeals']!.cost,
  'Their standings, and a page of challenges': declared['Query.dailyStandings']!.cost,
  'Deals in a challenge': MAX_CHALLENGE_DEALS,
  'Days that a challenge is open': CHALLENGE_DAYS,
  'Open challenges that one player has made': OPEN_CHALLENGES_PER_PLAYER,
  "Seconds to read one day's plays for the standings": SEARCH_TIME_LIMIT_MS / 1000,
  'Hands on a pad': MAX_PAD_HANDS,
  'Matches on a pad': MAX_PAD_MATCHES,
  'Characters in a name on a pad': MAX_PAD_NAME_LENGTH,
  'Days that a shared pad is kept without a change': PAD_IDLE_DAYS,
  'Public events at a table': EVENTS_PER_TABLE,
  'Signals of a seat in a hand': SIGNALS_PER_HAND,
  'Chat lines of a player at a table': CHAT_LINES_PER_PLAYER,
  'Mutes and unmutes of a player at a table': MUTES_PER_PLAYER,
  'Rematches offered for a closed table': MAX_REMATCH_OFFERS,
  'Seconds that a hint may take': BOUNDS.hintSeconds,
  'Cards lifted in a cut': range({ min: 1, max: MAX_CUT }),
  'The pool of Deckel or Striche': range(SETTING_RANGES.pool),
  'The hands of a match': range(SETTING_RANGES.hands),
  clockSeconds: range(SETTING_RANGES.clockSeconds),
  noticeChance: range(SETTING_RANGES.noticeChance),
  'Players in a tournament': MAX_PLAYERS,
  'Rounds, without the deciding hands': MAX_ROUNDS,
  'Rounds of deciding hands': MAX_DECIDING_ROUNDS,
  'Times that one player enters or changes pairs': ENTERINGS_PER_PLAYER,
  'Times that all players together do': MAX_ENTERINGS,
  'Times that one player checks out': CHECK_OUTS_PER_PLAYER,
  'Check-outs by all players and the organiser': MAX_CHECK_OUTS,
  'Times that players agree to changed settings': MAX_AGREEMENTS,
  'Changes of entered names, and claims': MAX_NAME_CHANGES,
  'Results that one table sends': RESULTS_SENT_PER_TABLE,
  "Minutes of a round's timer": MAX_TIMER_MINUTES,
  'A name that an organiser enters': MAX_TEXT_LENGTH.entrantName,
  'Pauses, timers and changes of the settings': MAX_ADJUSTMENTS,
  Corrections: MAX_CORRECTIONS,
  'Tournaments of an organiser that have not ended': TOURNAMENTS_PER_ORGANISER,
  'Days without a change': TOURNAMENT_IDLE_MS / 86_400_000,
  'Clubs that a player organises or is linked in': CLUBS_PER_PLAYER,
  'Organisers of a club': MAX_CLUB_ORGANISERS,
  'Members of a club': MAX_CLUB_MEMBERS,
  'Seasons of a club': MAX_SEASONS,
  "Evenings on a club's list": EVENINGS_PER_CLUB,
  'Evenings of a season': EVENINGS_PER_SEASON,
  "People in a season's standings": MAX_SEASON_ROWS,
  'Values in the points for places': MAX_PAID_PLACES,
  'Points for a place': MAX_PLACE_POINTS,
  "Days that a club's code works": CLUB_INVITATION_DAYS,
  "Characters in a club's name": MAX_TEXT_LENGTH.clubName,
  "Characters in a season's name": MAX_TEXT_LENGTH.seasonName,
  "Characters in a member's name": MAX_TEXT_LENGTH.entrantName,
  'A club, one of its evenings, or who is in that': declared['Query.club']!.cost,
  "A page of a club's evenings": declared['Club.evenings']!.cost,
  "A season's table": declared['Query.seasonTable']!.cost,
  'Minutes that an ended ticket is known': TICKET_MEMORY_MS / 60_000,
  'Ended tickets known to one queue': ENDED_TICKETS_KEPT,
  [`Queues, each held until ${(EMPTY_QUEUE_MS + CLOSED_STREAM_MEMORY_MS) / 60_000} minutes after its last use`]:
    MAX_QUEUES,
  'Players waiting in one queue, kept apart by blocks': MAX_WAITING,
  'Blocks of a player': MAX_BLOCKS,
  'Characters in a link': MAX_LINK_LENGTH,
};

it('gives in every row of its tables the figure that the code has', () => {
  const expected = Object.entries(FIGURES).map(([limit, figure]) => [limit, String(figure)]);
  expect(Object.fromEntries(rows)).toEqual(Object.fromEntries(expected));
});

it('gives the figures of the code in its text too', () => {
  expect(manual).toContain(`with arguments counts as ${WEIGHT_OF_PAIR_WITH_ARGUMENTS}.`);
  expect(manual).toContain(`${LOCATED_UP_TO.characters} characters and ${LOCATED_UP_TO.lines} lines`);
});

it('names each mutation that has a rate of its own, and all of them exist', () => {
  const named = rows.filter(([limit]) => limit!.includes('_RATE_')).flatMap((row) => row[3]!.split(', '));
  const existing = named.filter((name) => name in schema.getMutationType()!.getFields());
  const rated = Object.values(schema.getMutationType()!.getFields()).filter((field) => field.extensions.rate);
  expect(existing.sort()).toEqual(rated.map(({ name }) => name).sort());
});

it('names the mutations that go before all other work', () => {
  const named = /others at the table wait for: (.*?)\./.exec(manual)![1]!.split(', ');
  const marked = Object.keys(declared).filter((field) => declared[field]!.isPlay);
  expect(marked.sort()).toEqual(named.map((name) => `Mutation.${name}`).sort());
});
