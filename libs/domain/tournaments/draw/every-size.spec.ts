import { seededDraws } from '@gaigel/fair-deal';
import { byesOf, entriesOf, type Round, type TournamentRequest } from '@gaigel/tournaments';
import { Evening, ORGANISER } from '../../../../test/support/tournament/evening';
import { RealEvening } from '../../../../test/support/tournament/real-evening';

const SIZES = Array.from({ length: 57 }, (_, index) => index + 4);
const COUNTED = { scoring: 'handsWon', format: { kind: 'hands', hands: 12 } } as const;
const FORMATS: Record<string, TournamentRequest> = {
  'a Preisgaigel': COUNTED,
  'chosen partners': { ...COUNTED, kind: 'kreuzgaigel' },
  'drawn partners': { ...COUNTED, kind: 'kreuzgaigel', partners: 'drawn' },
  'redrawn partners': { ...COUNTED, kind: 'kreuzgaigel', partners: 'redrawn' },
};

const seatedIn = ({ tables }: Round) =>
  tables.flatMap(({ sides }) => sides.flatMap(({ playerIds }) => playerIds));
const repeatsIn = (items: string[]) => items.length - new Set(items).size;

/** Draws a round, and checks it against the seating that the organiser saw before. */
function drawAsShown(evening: Evening) {
  const shown = evening.view().nextSeating!;
  const entriesBefore = evening.view().standings.length;
  const { round, tournament } = evening.startRound();
  const { entrants, settings } = tournament;
  const present = entrants.filter(({ status }) => status === 'checkedIn');
  const resting = present
    .filter(({ entry }) => byesOf(round).includes(entry))
    .map(({ playerId }) => playerId);
  expect([...seatedIn(round), ...resting].sort()).toEqual(present.map(({ playerId }) => playerId).sort());

  const hasPairs = settings.kind === 'kreuzgaigel' && settings.partners !== 'redrawn';
  const sizes = round.tables.map(({ sides }) => sides.flatMap(({ playerIds }) => playerIds).length);
  const lonely = present.filter(({ entry }) => present.filter((each) => each.entry === entry).length === 1);
  const emptySides = round.tables.flatMap(({ sides }) => sides.filter(({ entry }) => entry === null));
  const emptySeats = sizes.length * settings.rules.options.players - seatedIn(round).length;
  const isReal = settings.cards === 'real';
  expect(shown).toMatchObject({
    players: present.length,
    tables: round.tables.length,
    tablesOfTwo: isReal && !hasPairs ? sizes.filter((size) => size === 2).length : 0,
    byes: byesOf(round).length,
    drawnPairs: entriesBefore - evening.view().standings.length,
    incompletePairs: hasPairs ? lonely.length : 0,
    houseBots: hasPairs ? 2 * emptySides.length : isReal ? 0 : emptySeats,
  });
  if (isReal) expect(emptySides).toEqual([]);
  return shown;
}

function enterResults(evening: RealEvening, below: (bound: number) => number) {
  evening.recordAll(({ length }) => {
    const first = below(13);
    const second = length === 2 ? 12 - first : below(13 - first);
    return [first, second, 12 - first - second].slice(0, length);
  });
}

describe.each(Object.entries(FORMATS))('%s with real cards', (name, format) => {
  it('seats every field from 4 to 60 fairly, as it was shown', () => {
    for (const size of SIZES) {
      const evening = new RealEvening(size, format, size);
      const below = seededDraws(name, `${size}`);
      for (let round = 1; round <= 3; round++) {
        const { byes, incompletePairs, tablesOfTwo } = drawAsShown(evening);
        expect(byes).toBeLessThanOrEqual(format.kind ? 1 : 2);
        expect(incompletePairs + tablesOfTwo).toBeLessThanOrEqual(1);
        enterResults(evening, below);
        const rests = evening.view().standings.map(({ results }) => results.filter(({ bye }) => bye).length);
        expect(Math.max(...rests) - Math.min(...rests)).toBeLessThanOrEqual(1);
      }
      const tables = evening.tournament.rounds.flatMap((round) => round.tables);
      const partners = tables.flatMap(({ sides }) => sides.map((side) => entriesOf(side).sort().join()));
      const meetings = tables.flatMap(({ sides }) =>
        sides
          .flatMap(entriesOf)
          .flatMap((one, _, all) => all.filter((other) => one < other).map((other) => `${one} ${other}`)),
      );
      // A side of one entry is a turn at the table of two, which nobody gets twice either.
      if (format.partners === 'redrawn') expect([size, repeatsIn(partners)]).toEqual([size, 0]);
      else if (size >= 9) expect([size, repeatsIn(meetings)]).toEqual([size, 0]);
    }
  });

  it('seats whoever is there while people come and go', () => {
    for (const size of SIZES.filter((each) => each >= 6 && each % 3 === 0)) {
      const evening = new RealEvening(size, { ...format, rounds: 5 }, size);
      const below = seededDraws(name, `${size}`);
      for (let round = 1; round <= 5; round++) {
        drawAsShown(evening);
        const { entrants } = evening.tournament;
        const { playerId, status } = entrants[below(entrants.length)]!;
        evening.try(ORGANISER, { type: status === 'checkedIn' ? 'checkOut' : 'checkIn', playerId });
        evening.arrive(1 + below(3), { pairCount: 0 });
        enterResults(evening, below);
      }
    }
  });

  it('gives no bye to somebody who has just arrived', () => {
    for (let seed = 0; seed < 10; seed++) {
      const evening = new RealEvening(12, format, seed).startRound();
      enterResults(evening, seededDraws(name, `${seed}`));
      evening.arrive(1);
      expect(byesOf(evening.startRound().round)).toHaveLength(1);
      expect(seatedIn(evening.round)).toContain('named-13');
    }
  });
});

it.each(['drawn', 'redrawn'] as const)(
  'fills the tables of %s partners online with as few bots as it showed',
  (partners) => {
    for (const size of SIZES.slice(0, 12)) {
      const evening = new Evening({ kind: 'kreuzgaigel', partners, rounds: 4 }, size);
      for (let player = 1; player <= size; player++) evening.enter(`p${player}`);
      for (let round = 1; round <= 4; round++) {
        drawAsShown(evening);
        if (partners === 'redrawn' && size !== 5)
          expect(
            evening.round.tables.flatMap(({ sides }) => sides.filter(({ entry }) => entry === null)),
          ).toEqual([]);
        evening.finishRound((entry) => entry);
      }
    }
  },
);

it('makes every pair equally likely', () => {
  const counts = new Map<string, number>();
  for (let seed = 0; seed < 300; seed++) {
    const { round } = new RealEvening(4, FORMATS['drawn partners'], seed).startRound();
    const pair = round.tables[0]!.sides.find(({ playerIds }) =>
      playerIds.includes('named-1'),
    )!.playerIds.join();
    counts.set(pair, (counts.get(pair) ?? 0) + 1);
  }
  expect(counts.size).toBe(3);
  // Each is expected 100 times, with a standard deviation of 8.
  expect(Math.min(...counts.values())).toBeGreaterThan(75);
});

it('gives a late arrival to the player who had a substitute, and keeps the pairs that were drawn', () => {
  const evening = new RealEvening(7, FORMATS['drawn partners']).startRound().recordAll(() => [8, 4]);
  const pairs = () => evening.view().standings.map(({ players }) => players.map(({ playerId }) => playerId));
  const before = pairs();
  evening.arrive(1);
  evening.startRound();
  expect(pairs().sort()).toEqual(
    before.map((pair) => (pair.length === 1 ? [...pair, 'named-8'] : pair)).sort(),
  );
});
