// `npm run bench:advice`: replays the decisions that the review marks on fresh deals, to see whether its advice holds.
// docs/contributors/bots.md has the options and the method. The exit status is 1 if it holds in less than 9 cases of 10.
import { parseArgs } from 'node:util';
import { type Alternative, type Continuation, judgeDecision, REVIEW_SAMPLES, Rng, Trial } from '@gaigel/bots';
import { actionOf, numbersBelow } from '@gaigel/rules';
import { botTable, refuse, TABLE_OPTIONS, wholeNumber } from './bot-table';

const TARGET = 0.9;
/** This value keeps these deals apart from those of the arena and of tuning, whatever the seed. */
const OWN_DEALS = -3;
const CONTINUATIONS: Continuation[] = ['expert', 'club'];

const { values } = parseArgs({
  options: {
    ...TABLE_OPTIONS,
    hands: { type: 'string', default: '60' },
    deals: { type: 'string', default: '2000' },
    bots: { type: 'string', default: 'random,beginner,club' },
  },
});
const [hands, deals] = [wholeNumber('hands', values.hands), wholeNumber('deals', values.deals)];
const table = botTable(OWN_DEALS, values);

const planOf = ({ move, followUp }: Alternative) => (move ? [move, ...followUp].map(actionOf) : []);

const cases = numbersBelow(hands).flatMap((number) => {
  const { timeline, luck } = table.play(number);
  return timeline.moves.flatMap((made) => {
    const decision = judgeDecision(made, REVIEW_SAMPLES.default);
    if (!decision?.mark) return [];
    const own = planOf(decision.alternatives.find(({ isMade }) => isMade)!);
    const advised = planOf(decision.alternatives.find(({ isAdvised }) => isAdvised)!);
    const gains = CONTINUATIONS.map(
      (continuation) =>
        new Trial(made, new Rng(OWN_DEALS, luck.below(2 ** 30)), continuation)
          .play([advised, own], deals)
          .gapBetween(advised, own).mean,
    );
    return { ...decision, gains };
  });
});
if (cases.length === 0) refuse('No decision was marked. Take more hands.');

const printRow = (...cells: unknown[]) =>
  console.log(cells.map((cell) => String(cell).padStart(16)).join(''));
const meanPoints = (shares: number[]) =>
  ((100 * shares.reduce((sum, share) => sum + share, 0)) / shares.length).toFixed(1);
const heldIn = (some: typeof cases, place: number) => some.filter(({ gains }) => gains[place]! > 0).length;

console.log(`Marked decisions in ${hands} hands, each replayed on ${deals} deals; ${table.description}.`);
printRow('Mark', 'Cases', 'Stated loss', ...CONTINUATIONS.flatMap((name) => [`Held, ${name}`, 'Its gain']));
for (const [name, some] of [
  ...(['inaccuracy', 'mistake', 'blunder'] as const).map(
    (mark) => [mark, cases.filter((each) => each.mark === mark)] as const,
  ),
  ['all', cases] as const,
]) {
  if (some.length === 0) continue;
  const replays = CONTINUATIONS.flatMap((_, place) => [
    heldIn(some, place),
    meanPoints(some.map(({ gains }) => gains[place]!)),
  ]);
  printRow(name, some.length, meanPoints(some.map(({ loss }) => loss)), ...replays);
}

const kinds = cases.map(({ reason }) => reason?.kind ?? 'none');
const counts = [...new Set(kinds)].map(
  (kind) => [kind, kinds.filter((each) => each === kind).length] as const,
);
console.log(
  `Reasons: ${counts
    .sort((a, b) => b[1] - a[1])
    .map((count) => count.join(' '))
    .join(', ')}.`,
);

const worst = Math.min(...CONTINUATIONS.map((_, place) => heldIn(cases, place))) / cases.length;
console.log(`The advice held in at least ${(100 * worst).toFixed(1)}% of the cases.`);
if (worst < TARGET) process.exitCode = 1;
