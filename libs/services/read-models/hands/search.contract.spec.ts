import { END_REASONS, OPENINGS, PRESET_NAMES, SUITS } from '@gaigel/rules';
import { importCommit, mixedTables } from '../../../../test/support/read-models/mixed-tables';
import { openRig, type Rig } from '../../../../test/support/read-models/rig';
import type { PlayedHand } from '../../../../test/support/read-models/scripted-table';
import { exportQuery } from '../exports/hand-export';
import { MATCHES } from '../matches/documents';
import { Matches, matchQuery } from '../matches/matches';
import { HANDS } from './documents';
import type { HandFilter } from './filter';
import { searchQuery } from './search';

const { secret, ...open } = mixedTables();
const newestFirst = (hands: PlayedHand[]) => {
  const key = ({ id, events }: PlayedHand) => `${events.at(-1)!.at} ${id.at(-1)} ${id}`;
  return hands.toSorted((a, b) => (key(a) < key(b) ? 1 : -1));
};
const publicHands = newestFirst(Object.values(open).flatMap(({ hands }) => hands));
const idsOf = (hands: { id: string }[]) => hands.map(({ id }) => id);

const events = (hand: PlayedHand, type: string): any[] =>
  hand.events.map(({ event }) => event).filter((event) => event.type === type);
const deal = (hand: PlayedHand) => events(hand, 'CardsDealt')[0];
const side = ({ playerIds }: PlayedHand, id: string) =>
  playerIds.indexOf(id) % (playerIds.length === 3 ? 3 : 2);
const has = (hand: PlayedHand, ...ids: string[]) => ids.every((id) => hand.playerIds.includes(id));
const won = (hand: PlayedHand, id: string) => side(hand, id) === hand.end.result.ranking[0];
const isForty = (hand: PlayedHand) => events(hand, 'PairMelded').map(({ points }) => points === 40);
const meldCount = (hand: PlayedHand) => isForty(hand).length + events(hand, 'DissMelded').length;

/** A filter, the first field of the index that must serve it, and what it means. */
type Case = [HandFilter, string, (hand: PlayedHand) => boolean];
const CASES: Case[] = [
  [{}, 'visibility', () => true],
  [{ playerId: 'dora' }, 'playerIds', (hand) => has(hand, 'dora')],
  [{ playerId: 'bob', partnerId: 'ann' }, 'partners', ({ id }) => id.startsWith('six')],
  [{ playerId: 'ann', opponentId: 'bob' }, 'opponents', ({ id }) => /^(four|three)/.test(id)],
  [{ playerId: 'ann', partnerId: 'cem', opponentId: 'bob' }, 'partners', ({ id }) => id.startsWith('four')],
  [{ playerId: 'cem', result: 'won' }, 'playerIds', (hand) => won(hand, 'cem')],
  [{ playerId: 'ann', result: 'lost' }, 'playerIds', (hand) => has(hand, 'ann') && !won(hand, 'ann')],
  [{ matchId: 'two-match' }, 'matchId', ({ id }) => id.startsWith('two')],
  [{ from: new Date('2025-03-02') }, 'visibility', ({ id }) => /^(six|two)/.test(id)],
  [
    { from: new Date('2025-03-02'), until: new Date('2025-03-03') },
    'visibility',
    ({ id }) => id.startsWith('six'),
  ],
  [{ options: { players: 3 } }, 'terms', ({ playerIds }) => playerIds.length === 3],
  [{ options: { fiveSevens: true } }, 'terms', (hand) => deal(hand).options.fiveSevens],
  [{ options: { fiveSevens: false } }, 'visibility', (hand) => !deal(hand).options.fiveSevens],
  [{ gigackel: true }, 'terms', ({ end }) => end.gigackel],
  [{ gigackel: false }, 'visibility', ({ end }) => !end.gigackel],
  [{ meld: 'forty' }, 'terms', (hand) => isForty(hand).includes(true)],
  [{ meld: 'twenty' }, 'terms', (hand) => isForty(hand).includes(false)],
  [{ meld: 'any' }, 'visibility', (hand) => meldCount(hand) > 0],
  [{ meld: 'none' }, 'terms', (hand) => meldCount(hand) === 0],
  [{ robbed: true }, 'terms', (hand) => events(hand, 'TrumpRobbed').length > 0],
  [{ robbed: false }, 'visibility', (hand) => events(hand, 'TrumpRobbed').length === 0],
  [
    { trumps: 'H', preset: 'standard' },
    'terms',
    (hand) => hand.trumps === 'H' && deal(hand).preset === 'standard',
  ],
  ...PRESET_NAMES.map((preset): Case => [{ preset }, 'terms', (hand) => deal(hand).preset === preset]),
  ...SUITS.map((trumps): Case => [{ trumps }, 'terms', (hand) => hand.trumps === trumps]),
  ...OPENINGS.map((opening): Case => [
    { opening },
    'terms',
    (hand) => events(hand, 'CardPlayed')[0]?.opening === opening,
  ]),
  ...END_REASONS.slice(0, 4).map((reason): Case => [
    { reason },
    reason === 'aus' ? 'visibility' : 'terms',
    ({ end }) => end.result.reason === reason,
  ]),
];

let rig: Rig;

async function find(filter: HandFilter, viewerId: string | null = null) {
  const ids: string[] = [];
  for (let after: string | undefined, more = true; more;) {
    const { edges, hasNextPage } = await rig.archive.hands({ ...filter, viewerId, first: 3, after });
    ids.push(...edges.map(({ node }) => node.id));
    [after, more] = [edges.at(-1)?.cursor, hasNextPage];
  }
  return ids;
}

beforeAll(async () => {
  rig = await openRig();
  await rig.startProjector();
  await rig.append([importCommit('brought')]);
  await rig.appendTables(...Object.values(open), secret);
  await rig.caughtUp();
});

afterAll(() => rig.close());

describe.each(CASES)('the filter %j', (filter, leadingField, holds) => {
  it('finds its public hands, newest first', async () => {
    expect(await find({ ...filter, imported: false })).toEqual(idsOf(publicHands.filter(holds)));
  });

  it('is served by an index, in order', async () => {
    const { index, sorts } = await rig.store.explain(
      HANDS,
      searchQuery({ ...filter, viewerId: null }, '2025-03-02'),
    );
    expect([index?.[0], index?.at(-1), sorts]).toEqual([leadingField, 'sortKey', false]);
    const exporting = await rig.store.explain(HANDS, exportQuery({ ...filter, viewerId: null }, 0));
    expect([exporting.index?.at(-1), exporting.sorts]).toEqual(
      filter.matchId ? ['sortKey', true] : ['arrival', false],
    );
  });
});

it('lists imported hands unless told not to', async () => {
  expect(await find({})).toEqual(['brought', ...idsOf(publicHands)]);
  expect(await find({ imported: true })).toEqual(['brought']);
});

it('finds private hands only for those who were dealt them', async () => {
  const secrets = async (filter: HandFilter, viewerId: string | null) =>
    (await find(filter, viewerId)).filter((id) => id.startsWith('secret')).length;
  const filters: HandFilter[] = [
    { playerId: 'ann' },
    { playerId: 'ann', opponentId: 'bob' },
    { matchId: 'secret-match' },
    { visibility: 'private' },
    { visibility: 'private', playerId: 'bob' },
    { preset: 'standard' },
  ];
  const countsFor = (viewerId: string) => Promise.all(filters.map((filter) => secrets(filter, viewerId)));
  expect(await countsFor('ann')).toEqual([4, 3, 4, 4, 3, 0]);
  expect(await countsFor('bob')).toEqual([0, 3, 3, 3, 3, 0]);
  expect(await countsFor('cem')).toEqual([0, 0, 0, 0, 0, 0]);
  await expect(find({ visibility: 'private' })).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
});

it.each<[HandFilter, string]>([
  [{ partnerId: 'ann' }, 'partnerId'],
  [{ result: 'won' }, 'result'],
  [{ from: new Date('2025-03-02'), until: new Date('2025-03-02') }, 'until'],
  [{ from: new Date('+012025-03-02') }, 'from'],
  [{ options: { players: 5 as 6 } }, 'players'],
])('refuses %j', async (filter, field) => {
  await expect(find(filter)).rejects.toMatchObject({ code: 'INVALID_INPUT', details: { field } });
});

describe('matches', () => {
  it.each([
    [{ viewerId: null }, ['two-match', 'four-match']],
    [{ viewerId: null, outcome: 'decided' as const }, []],
    [{ viewerId: 'bob', playerId: 'ann' }, ['four-match']],
    [{ viewerId: 'ann', playerId: 'ann' }, ['secret-match', 'four-match']],
  ])('are listed for %j, by an index', async (search, ids) => {
    const { edges } = await new Matches(rig.store).search({ ...search, first: 5 });
    expect(edges.map(({ node }) => node.id)).toEqual(ids);
    const { index, sorts } = await rig.store.explain(MATCHES, matchQuery({ ...search, first: 5 }));
    expect([index?.at(-1), sorts]).toEqual(['sortKey', false]);
  });

  it('keep the later deals of a private match from a player who left it', async () => {
    const matches = new Matches(rig.store);
    expect(await matches.match('secret-match', 'cem')).toBeNull();
    const match = (await matches.match('secret-match', 'bob'))!;
    const toldTo = async (viewerId: string) =>
      JSON.stringify([
        await matches.events(match, viewerId),
        await matches.hands(match, viewerId, { first: 9 }),
      ]);
    expect(await toldTo('ann')).toContain(secret.seedOf(4));
    expect(await toldTo('bob')).toContain(secret.seedOf(3));
    expect(await toldTo('bob')).not.toContain(secret.seedOf(4));
  });
});
