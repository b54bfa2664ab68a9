import type { Decision, Missed, Review, SeatReview } from '@gaigel/bots';
import type { HandEvent } from '@gaigel/rules';
import { formatDeal, formatRules } from './hand';
import { formatLesson, formatReason, percent } from './lesson';
import { formatResult } from './result';
import { counted, moveInWords, sideName } from './words';

const SIGNS = { inaccuracy: '?!', mistake: '?', blunder: '??' } as const;
const COLUMN = 8;
/** Notes are indented to stand under the move, past its number and the chances. */
const indentFor = (sides: number): string => ' '.repeat(8 + sides * COLUMN);

/** Gives a line for each move with every side's chance, and lists the better moves under a mistake. */
export function formatReview(review: Review, events: HandEvent[], allDecisions: boolean): string[] {
  const players = review.seats.length;
  const row = (label: string, cells: string[], text: string): string =>
    `${label.padStart(4)}${cells.map((cell) => cell.padStart(COLUMN)).join('')}  ${text}`.trimEnd();
  const indent = indentFor(review.chances.length);
  const sides = review.chances.map((_, side) => sideName(side, players));

  return [
    ...events.flatMap((event) =>
      event.type === 'CardsDealt' ? [formatRules(event), ...formatDeal(event)] : [],
    ),
    '',
    "The columns give the chance of winning with all seats' cards known. Moves are judged on what their seat knew.",
    row('Move', sides, ''),
    row('', percentsOf(review.chances), 'The deal'),
    ...review.moves.flatMap(({ seat, move, chances, decision }, index) => {
      const sign = decision?.mark ? ` ${SIGNS[decision.mark]}` : '';
      const notes = [
        ...(decision && (decision.mark || allDecisions) ? formatDecision(decision, players) : []),
        ...review.missed
          .filter((missed) => missed.index === index)
          .map((missed) => formatMissed(missed, players)),
      ];
      return [
        row(String(index), percentsOf(chances), `Seat ${seat}: ${moveInWords(move, players)}${sign}`),
        ...notes.map((note) => indent + note),
      ];
    }),
    ...events.flatMap((event) => (event.type === 'HandEnded' ? [formatResult(event, players)] : [])),
    '',
    ...review.seats.flatMap((summary, seat) => {
      const index = summary.lesson.costliest?.index ?? -1;
      const lesson = formatLesson(summary.lesson, review.moves[index], `move ${index}`, players);
      return [formatSeat(summary, seat), ...lesson.map((line) => `  ${line}`)];
    }),
  ];
}

function formatDecision({ alternatives, mark, loss, error, reason }: Decision, players: number): string[] {
  const points = (share: number): string => (100 * share).toFixed(1);
  return [
    ...(mark ? [`This ${mark} cost ${points(loss)} ± ${points(error)} percentage points.`] : []),
    ...(reason ? [formatReason(reason)] : []),
    ...alternatives.map(({ move, chance, isMade, isGood }) => {
      const note = isMade ? ' (made)' : mark && isGood ? ' (better)' : '';
      return `${percent(chance).padStart(5)}  ${move ? moveInWords(move, players) : 'wait'}${note}`;
    }),
  ];
}

function formatMissed({ seat, move }: Missed, players: number): string {
  return `Missed: seat ${seat} could ${moveInWords(move, players)} here.`;
}

function formatSeat({ accuracy, decisions, marks }: SeatReview, seat: number): string {
  if (accuracy === null) return `Seat ${seat} had no decision that mattered.`;
  const inaccuracies = `${marks.inaccuracy} ${marks.inaccuracy === 1 ? 'inaccuracy' : 'inaccuracies'}`;
  return (
    `Seat ${seat}: accuracy ${percent(accuracy)} in ${counted(decisions, 'decision')}; ` +
    `${counted(marks.blunder, 'blunder')}, ${counted(marks.mistake, 'mistake')}, ${inaccuracies}.`
  );
}

/** The running sum is rounded, so that the sides add up to 100%. */
function percentsOf(chances: number[]): string[] {
  const upTo = (side: number): number =>
    Math.round(100 * chances.slice(0, side).reduce((sum, chance) => sum + chance, 0));
  return chances.map((_, side) => `${upTo(side + 1) - upTo(side)}%`);
}
