import fc from 'fast-check';
import type { HandEnded } from '@gaigel/rules';
import type { MatchFormat } from '@gaigel/table';
import { sheetWith, wonBy } from '../../../test/support/score-pads';
import { Scene } from '../../../test/support/table/scene';
import { addPadHand, addPadMatch, isPadFull, undoOnPad } from './changes';
import { padRefusal } from './check';
import { scorePad } from './score';
import { MAX_PAD_HANDS, MAX_PAD_MATCHES, type PadHand, type PadSheet } from './sheet';

const THREE: Partial<PadSheet> = {
  names: ['A', 'B', 'C'],
  format: { kind: 'hands', hands: 2 },
  firstDealer: 0,
};
const current = (sheet: PadSheet) => scorePad(sheet).at(-1)!;

/** Returns what somebody who watched the hand would tap. */
function tapFor({ result: { ranking, stake, reason }, tricks }: HandEnded): PadHand {
  if (ranking.length === 2) return { ranking, isDouble: stake === 2, blanks: 0 };
  const isOnPoints = ['aus', 'zweiteAlte', 'playedOut'].includes(reason);
  const trickless = ranking.slice(1).filter((side) => tricks[side] === 0).length;
  return { ranking, isDouble: false, blanks: isOnPoints ? trickless : reason === 'fiveSevens' ? 0 : 1 };
}

it('agrees with a table online on every standing, dealer and winner, through a rematch', () => {
  const met = new Set<string>();
  const tables = fc.record({
    players: fc.constantFrom(2, 3, 4, 6),
    kind: fc.constantFrom('deckel', 'striche', 'hands'),
    length: fc.integer({ min: 1, max: 4 }),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(tables, ({ players, kind, length, seed }) => {
      const format: MatchFormat =
        kind === 'hands' || players === 3 ? { kind: 'hands', hands: length } : { kind, pool: length };
      const scene = Scene.started({ rules: { players }, format, seating: 'highestCard' }, { seed });
      const names = scene.table.seats.map((_, seat) => `Seat ${seat}`);
      let sheet = sheetWith([], { names, format, firstDealer: scene.table.dealer });
      scene.playUntil(({ phase }) => phase === 'ended');

      for (const event of scene.events) {
        if (event.type === 'CardsDealt')
          expect(current(sheet)).toMatchObject({ dealer: event.dealer, winner: null });
        if (event.type === 'HandEnded') sheet = addPadHand(sheet, tapFor(event));
        if (event.type === 'HandScored') expect(current(sheet).standing).toEqual(event.standing);
        if (event.type === 'MatchEnded') expect(current(sheet).winner).toBe(event.ranking[0]);
      }
      expect(padRefusal(sheet)).toBeNull();
      const rematch = scene.rematch(scene.playerAt(0));
      expect(current(addPadMatch(sheet)).dealer).toBe(rematch.table.firstDealer);

      const { hands } = current(sheet);
      if (hands.some(({ isDouble }) => isDouble)) met.add('double');
      if (hands.some(({ blanks }) => blanks > 0)) met.add('blank');
      if (hands.slice(0, -1).some(({ standing }) => standing.pool === 0)) met.add('Putzen');
      if (format.kind === 'hands' && hands.length > length) met.add('tie');
    }),
    { seed: 7, numRuns: 60 },
  );
  expect([...met].sort()).toEqual(['Putzen', 'blank', 'double', 'tie']);
});

it('takes no more than the pool holds, and then lets winners shed', () => {
  const { hands, winner } = current(
    sheetWith([wonBy(0, true), wonBy(1, true), wonBy(0, true), wonBy(1), wonBy(0, true)]),
  );
  expect(hands.map(({ standing }) => `${standing.scores.join(':')} of ${standing.pool}`)).toEqual([
    '0:2 of 3',
    '2:2 of 1',
    '2:3 of 0',
    '2:2 of 0',
    '0:2 of 0',
  ]);
  expect(winner).toBe(0);
});

it.each([
  [0, [3, 1, 5]],
  [1, [3, 0, 6]],
  [2, [0, 0, 9]],
])('gives the winner of three the prizes of %i blank players', (blanks, scores) => {
  const sheet = sheetWith([{ ranking: [2, 0, 1], isDouble: false, blanks }], THREE);
  expect(current(sheet).standing.scores).toEqual(scores);
});

it('undoes every step, back through an earlier match, and ignores a step that is not due', () => {
  const steps = [sheetWith([], { format: { kind: 'striche', pool: 2 } })];
  expect(addPadMatch(steps[0]!)).toBe(steps[0]);
  steps.push(addPadHand(steps[0]!, wonBy(1, true)));
  expect(addPadHand(steps[1]!, wonBy(0))).toBe(steps[1]);
  steps.push(addPadMatch(steps[1]!));
  steps.push(addPadHand(steps[2]!, wonBy(0)));
  expect(steps.map(({ matches }) => matches.map(({ hands }) => hands.length))).toEqual([
    [0],
    [1],
    [1, 0],
    [1, 1],
  ]);
  expect(steps.map(undoOnPad)).toEqual([steps[0], ...steps.slice(0, -1)]);
});

it.each([
  [1, MAX_PAD_MATCHES, MAX_PAD_MATCHES],
  [99, 6, MAX_PAD_HANDS],
])('fills up with matches of %i hands, and is valid when full', (hands, matches, total) => {
  let sheet = sheetWith([], { format: { kind: 'hands', hands } });
  while (!isPadFull(sheet)) sheet = addPadHand(addPadMatch(sheet), wonBy(0));
  expect([sheet.matches.length, sheet.matches.flatMap((match) => match.hands).length]).toEqual([
    matches,
    total,
  ]);
  expect(addPadHand(addPadMatch(sheet), wonBy(0))).toBe(sheet);
  expect(padRefusal(sheet)).toBeNull();
  const overfull = { ...sheet, matches: [...sheet.matches, { hands: [wonBy(0)] }] };
  expect(padRefusal(overfull)?.details.reason).toBe('SCORE_PAD_FULL');
});

const ofThree = { ranking: [0, 1, 2], isDouble: false, blanks: 0 };

it.each<[string, PadSheet]>([
  ['must be one of 2, 3, 4, 6', sheetWith([], { names: ['A', 'B', 'C', 'D', 'E'] })],
  ['a seat from 0 to 3', sheetWith([], { firstDealer: 4 })],
  ['a seat from 0 to 3', sheetWith([], { firstDealer: -1 })],
  ['a fixed number of hands', sheetWith([], { ...THREE, format: { kind: 'deckel', pool: 5 } })],
  ['from 1 to 100', sheetWith([], { format: { kind: 'deckel', pool: 0 } })],
  ['at least one match', sheetWith([], { matches: [] })],
  ['Hand 2 of match 1 must rank', sheetWith([wonBy(0), { ...wonBy(0), ranking: [1, 1] }])],
  ['must rank', sheetWith([ofThree])],
  ['only among three', sheetWith([{ ...wonBy(0), blanks: 1 }])],
  ['is a double', sheetWith([{ ...ofThree, isDouble: true }], THREE)],
  ['from 0 to 2 blanks', sheetWith([{ ...ofThree, blanks: 3 }], THREE)],
  ['from 0 to 2 blanks', sheetWith([{ ...ofThree, blanks: -1 }], THREE)],
  ['after hand 2 has decided it', sheetWith([ofThree, ofThree, ofThree], THREE)],
  ['Match 1 is not decided', sheetWith([], { matches: [{ hands: [wonBy(0)] }, { hands: [] }] })],
])('refuses a sheet with the words "%s"', (words, sheet) => {
  expect(padRefusal(sheet)?.message).toContain(words);
});
