import { type Comparison, type ContenderName, CONTENDERS } from '../results';
import { shown } from '../tables';

const WIDTH = 760;
const TOP = 52;
const ROW = 36;
const BAR = 22;
const BARS_FROM = 226;
const MAX_BAR = 466;
/** The chart has its own background, since a page's theme need not be the system's. */
const COLOURS = { paper: '#fbfaf7', edge: '#d5d2c8', ink: '#22262a', ours: '#3f9b6d', theirs: '#aab2bb' };

/** Draws bars for the median moves a second, with whiskers from the slowest round to the fastest. */
export function chartOf({ contenders, plan }: Comparison) {
  const rows = Object.entries(contenders)
    .map(([name, { movesPerSecond }]) => ({ name: name as ContenderName, ...movesPerSecond }))
    .sort((one, other) => other.median - one.median);
  const fastest = Math.max(...rows.map(({ most }) => most));
  const lengthOf = (value: number) => Math.round((MAX_BAR * value) / fastest);
  const height = TOP + ROW * rows.length + 10;
  const title = `Moves a second at ${plan.tables} tables: the median of ${plan.rounds} rounds, and their range`;

  const bars = rows.flatMap(({ name, median, least, most }, index) => {
    const y = TOP + ROW * index + BAR / 2;
    const [from, to] = [BARS_FROM + lengthOf(least), BARS_FROM + lengthOf(most)];
    const fill = name.startsWith('gaigel') ? COLOURS.ours : COLOURS.theirs;
    return [
      `<text x="${BARS_FROM - 10}" y="${y + 5}" text-anchor="end">${CONTENDERS[name]}</text>`,
      `<rect x="${BARS_FROM}" y="${y - BAR / 2}" width="${lengthOf(median)}" height="${BAR}" fill="${fill}"/>`,
      `<path d="M${from} ${y - 4}v8m0 -4H${to}m0 -4v8" fill="none" stroke="${COLOURS.ink}"/>`,
      `<text x="${to + 8}" y="${y + 5}" font-weight="600">${shown(median)}</text>`,
    ];
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img" font-family="system-ui, sans-serif" font-size="14" fill="${COLOURS.ink}">
<title>${title}</title>
<rect x="0.5" y="0.5" width="${WIDTH - 1}" height="${height - 1}" rx="8" fill="${COLOURS.paper}" stroke="${COLOURS.edge}"/>
<text x="18" y="30" font-size="15" font-weight="600">${title}</text>
${bars.join('\n')}
</svg>
`;
}
