import { Refusal, unlessRefused } from '@gaigel/refusal';
import fc from 'fast-check';
import type { Member } from './club';
import { type EveningSummary, type Participant, Roster } from './evening';
import { MAX_SEASON_ROWS } from './limits';
import { resolveSeasonRules, SEASON_DEFAULTS, type SeasonRules } from './season-rules';
import { type SeasonEvening, seasonStandings } from './standings';

const RUNS = { seed: 19, numRuns: 300 };

/** The first four members have linked an account. */
const MEMBERS: Member[] = Array.from({ length: 8 }, (_, index) => ({
  id: `m${index}`,
  nameRef: `name of m${index}`,
  isActive: true,
  playerId: index < 4 ? `account of m${index}` : null,
}));
const ROSTER = new Roster(MEMBERS);
const NOBODY = { position: 0, memberId: null, nameRef: null, accountId: null };

function eveningOf(
  id: string,
  participants: Participant[],
  phase = 'finished',
  assigned = {},
): SeasonEvening {
  const summary = { tournamentId: id, phase, participants, settings: { cards: 'real' } } as EveningSummary;
  return { summary, assigned: new Map(Object.entries(assigned)) };
}

const standingsOf = (rules: Partial<SeasonRules>, evenings: SeasonEvening[]) =>
  unlessRefused(seasonStandings({ ...SEASON_DEFAULTS, ...rules }, ROSTER, evenings));

const anyRules = fc.record({
  scoring: fc.constantFrom('score', 'places'),
  placePoints: fc
    .array(fc.nat(30), { minLength: 1, maxLength: 6 })
    .map((points) => points.sort((a, b) => b - a)),
  bestOf: fc.option(fc.integer({ min: 1, max: 5 }), { freq: 3 }),
  ranksGuests: fc.boolean(),
}) as fc.Arbitrary<SeasonRules>;

/** People 0 to 7 are the members, and 8 to 10 are guests with an account. Each comes in by one of the ways open to them. */
const anyEvening = fc.record({
  phase: fc.constantFrom('finished', 'finished', 'finished', 'playing', 'cancelled'),
  people: fc.uniqueArray(
    fc.record({ who: fc.nat(10), way: fc.nat(3), score: fc.integer({ min: -3, max: 9 }) }),
    { selector: ({ who }) => who },
  ),
});
const anySeason = fc.array(anyEvening, { maxLength: 7 });
type Played = typeof anyEvening extends fc.Arbitrary<infer Value> ? Value : never;

const placeIn = ({ people }: Played, score: number) => 1 + people.filter((each) => each.score > score).length;

function asEvening(played: Played, index: number) {
  const assigned: Record<string, string> = {};
  const participants = played.people.map(({ who, way, score }): Participant => {
    const result = { place: placeIn(played, score), score };
    const nameRef = `typed ${index} ${who}`;
    const member = MEMBERS[who];
    const accountId = member ? member.playerId : `guest${who}`;
    if (accountId !== null && (way < 2 || !member))
      return { ...NOBODY, accountId, nameRef: way % 2 === 0 ? null : nameRef, result };
    if (way % 2 === 0) return { ...NOBODY, memberId: member!.id, nameRef: member!.nameRef, result };
    assigned[nameRef] = member!.id;
    return { ...NOBODY, nameRef, result };
  });
  return eveningOf(`t${index}`, participants, played.phase, assigned);
}

/** Tries every choice of evenings, rather than sorting them. */
function bestSum(points: number[], count: number): number {
  if (count >= points.length) return points.reduce((sum, each) => sum + each, 0);
  return Math.max(...points.map((_, index) => bestSum(points.toSpliced(index, 1), count)));
}

function totalsOf(rules: SeasonRules, season: Played[]) {
  const points: Record<string, number[]> = {};
  for (const evening of season.filter(({ phase }) => phase === 'finished')) {
    for (const { who, score } of evening.people) {
      const forPlace = rules.placePoints[placeIn(evening, score) - 1] ?? rules.placePoints.at(-1)!;
      (points[who < 8 ? `m${who}` : `guest${who}`] ??= []).push(rules.scoring === 'score' ? score : forPlace);
    }
  }
  return Object.fromEntries(
    Object.entries(points).map(([who, own]) => [who, bestSum(own, rules.bestOf ?? 99)]),
  );
}

it('gives each person the best sum of their finished evenings, however they came in', () => {
  fc.assert(
    fc.property(anyRules, anySeason, (rules, season) => {
      const standings = standingsOf(rules, season.map(asEvening));
      const expected = totalsOf(rules, season);
      expect(
        Object.fromEntries(standings.map((each) => [each.memberId ?? each.accountId, each.total])),
      ).toEqual(expected);
      expect(standings).toHaveLength(Object.keys(expected).length);
      for (const { total, results } of standings) {
        const counted = results.filter(({ counts }) => counts);
        expect(counted).toHaveLength(Math.min(results.length, rules.bestOf ?? 99));
        expect(counted.reduce((sum, { points }) => sum + points, 0)).toBe(total);
      }
    }),
    RUNS,
  );
});

it('places a person behind exactly those ranked people who have more, and lists them in that order', () => {
  fc.assert(
    fc.property(anyRules, anySeason, (rules, season) => {
      const standings = standingsOf(rules, season.map(asEvening));
      const ranked = standings.filter(({ memberId }) => rules.ranksGuests || memberId !== null);
      for (const standing of standings) {
        const ahead = ranked.filter(({ total }) => total > standing.total);
        expect(standing.place).toBe(ranked.includes(standing) ? ahead.length + 1 : null);
      }
      const places = standings.map(({ place }) => place ?? 999);
      expect(places).toEqual(places.toSorted((a, b) => a - b));
    }),
    RUNS,
  );
});

it('gives the same totals and places in any order of the evenings', () => {
  const outcomeOf = (rules: SeasonRules, evenings: SeasonEvening[]) =>
    standingsOf(rules, evenings)
      .map(({ memberId, accountId, place, total }) => `${memberId ?? accountId} ${place} ${total}`)
      .sort();
  fc.assert(
    fc.property(anyRules, anySeason, (rules, season) => {
      const evenings = season.map(asEvening);
      expect(outcomeOf(rules, evenings.toReversed())).toEqual(outcomeOf(rules, evenings));
    }),
    RUNS,
  );
});

it('counts a member who is in an evening twice once, with the better place', () => {
  const byName = { ...NOBODY, memberId: 'm0', nameRef: 'name of m0', result: { place: 3, score: 4 } };
  const byAccount = { ...NOBODY, accountId: 'account of m0', result: { place: 1, score: 9 } };
  for (const participants of [
    [byName, byAccount],
    [byAccount, byName],
  ])
    expect(standingsOf({}, [eveningOf('a', participants)])).toMatchObject([
      { memberId: 'm0', total: 20, results: [{ place: 1 }] },
    ]);
});

it('keeps apart guests who have only a name, and leaves out whoever has no place', () => {
  const guest = (nameRef: string) => ({ ...NOBODY, nameRef, result: { place: 1, score: 5 } });
  const absent = { ...NOBODY, memberId: 'm1', result: null };
  const standings = standingsOf({}, [
    eveningOf('a', [guest('one'), absent]),
    eveningOf('b', [guest('other')]),
  ]);
  expect(standings.map(({ nameRef, total }) => [nameRef, total])).toEqual([
    ['one', 20],
    ['other', 20],
  ]);
});

it("still adds up an erased member's evenings, without a name, and shows no member's account", () => {
  const erased = {
    ...NOBODY,
    memberId: 'gone',
    nameRef: 'old',
    accountId: 'claimer',
    result: { place: 2, score: 5 },
  };
  expect(
    standingsOf({ ranksGuests: false }, [eveningOf('a', [erased]), eveningOf('b', [erased])]),
  ).toMatchObject([{ place: 1, total: 34, nameRef: null, accountId: null }]);
});

it('refuses a season of too many people, rather than cutting it', () => {
  const guests = (count: number) =>
    Array.from({ length: count }, () => ({ ...NOBODY, result: { place: 1, score: 0 } }));
  const full = eveningOf('a', guests(MAX_SEASON_ROWS));
  expect(standingsOf({}, [full])).toHaveLength(MAX_SEASON_ROWS);
  expect(seasonStandings(SEASON_DEFAULTS, ROSTER, [full, eveningOf('b', guests(1))])).toBeInstanceOf(Refusal);
});

it.each([
  [{ bestOf: 0 }, 'bestOf', 'from 1 to 60'],
  [{ bestOf: 61 }, 'bestOf', 'from 1 to 60'],
  [{ placePoints: [] }, 'placePoints', '1 to 100 values'],
  [{ placePoints: Array(101).fill(1) }, 'placePoints', '1 to 100 values'],
  [{ placePoints: [5, -1] }, 'placePoints', 'from 0 to 1000'],
  [{ placePoints: [1001] }, 'placePoints', 'from 0 to 1000'],
  [{ placePoints: [5, 3, 4] }, 'placePoints', 'Place 3 would get more points than place 2'],
])('refuses bad rules, case %#', (rules, field, cause) => {
  expect(resolveSeasonRules(rules)).toMatchObject({
    message: expect.stringContaining(cause),
    details: { field },
  });
});
