// `npm run bench:calibration`: holds the review's chances against how bots' hands really ended.
// docs/contributors/bots.md has the options and the method. The exit status is 1 if a tenth is off by more than 5 points.
import { parseArgs } from 'node:util';
import { chancesAfter, judgeDecision, REVIEW_SAMPLES } from '@gaigel/bots';
import { numbersBelow, sideOf } from '@gaigel/rules';
import { botTable, refuse, TABLE_OPTIONS, wholeNumber } from './bot-table';

const TOLERANCE = 0.05;
/** This value keeps these deals apart from those of the arena and of tuning, whatever the seed. */
const OWN_DEALS = -2;
const Z_95 = 1.96;

interface Forecast {
  hand: number;
  chance: number;
  won: boolean;
}

const { values } = parseArgs({
  options: {
    ...TABLE_OPTIONS,
    hands: { type: 'string', default: '2000' },
    steps: { type: 'string', default: '6' },
    bots: { type: 'string', default: 'club' },
    decisions: { type: 'boolean', default: false },
  },
});
const [hands, steps] = [wholeNumber('hands', values.hands), wholeNumber('steps', values.steps)];
const table = botTable(OWN_DEALS, values);

function forecastsIn(number: number): Forecast[] {
  const { timeline, luck } = table.play(number);
  const forecast = (chance: number, side: number) => ({
    hand: number,
    chance,
    won: timeline.end.hand.result!.ranking[0] === side,
  });

  // The sampled moments are evenly spaced from a random start. All lie before the last move, after which nothing is
  // left to predict.
  const start = luck.fraction();
  return numbersBelow(steps).flatMap((step) => {
    const count = Math.floor(((step + start) / steps) * timeline.moves.length);
    if (!values.decisions) return chancesAfter(timeline, count, REVIEW_SAMPLES.default).map(forecast);
    const made = timeline.moves[count]!;
    const alternatives = judgeDecision(made, REVIEW_SAMPLES.default)?.alternatives ?? [];
    return alternatives
      .filter(({ isMade }) => isMade)
      .map(({ chance }) => forecast(chance, sideOf(made.seat, table.players)));
  });
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

function measure(forecasts: Forecast[]) {
  const predicted = sum(forecasts.map(({ chance }) => chance)) / forecasts.length;
  const real = forecasts.filter(({ won }) => won).length / forecasts.length;
  const gap = real - predicted;
  // The forecasts of one hand share its outcome, so the hand is the unit of the error.
  const byHand = new Map<number, number>();
  for (const { hand, chance, won } of forecasts)
    byHand.set(hand, (byHand.get(hand) ?? 0) + Number(won) - chance - gap);
  const margin = (Z_95 * Math.hypot(...byHand.values())) / forecasts.length;
  return { count: forecasts.length, predicted, real, gap, margin };
}

const forecasts = numbersBelow(hands).flatMap(forecastsIn);
const points = (share: number) => (100 * share).toFixed(1);
const printRow = (...cells: unknown[]) =>
  console.log(cells.map((cell) => String(cell).padStart(12)).join(''));

console.log(
  `${values.decisions ? 'Decisions' : 'The curve'} in ${hands} hands; steps in each: ${steps}; ` +
    `${table.description}.`,
);
printRow('Tenth', 'Chances', 'Predicted', 'Won', 'Gap', '± (95%)');
let widest = 0;
for (const tenth of numbersBelow(10)) {
  const inTenth = forecasts.filter(({ chance }) => Math.min(Math.floor(10 * chance), 9) === tenth);
  if (inTenth.length === 0) refuse(`No chance fell into the tenth from ${10 * tenth}%. Take more hands.`);
  const { count, predicted, real, gap, margin } = measure(inTenth);
  printRow(`${10 * tenth}–${10 * tenth + 10}%`, count, ...[predicted, real, gap, margin].map(points));
  widest = Math.max(widest, Math.abs(gap));
}
console.log(`The widest gap is ${points(widest)} points.`);
if (widest > TOLERANCE) process.exitCode = 1;
