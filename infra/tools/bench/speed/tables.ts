import {
  type Comparison,
  type ContenderName,
  CONTENDERS,
  type RatioName,
  RATIOS,
  type Round,
} from './results';
import type { Spread } from './statistics';

/** Formats a number with three significant digits, but keeps all the digits before the point. */
export function shown(value: number) {
  const digits = Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return value.toLocaleString('en-US', digits);
}

export function withSpread({ median, least, most }: Spread) {
  return least === most ? shown(median) : `${shown(median)} (${shown(least)}–${shown(most)})`;
}

/** Formats the rows as Markdown that also reads well in a terminal. The first row is the head. */
export function markdownTable(rows: string[][]) {
  const widths = rows[0]!.map((_, column) => Math.max(3, ...rows.map((row) => row[column]!.length)));
  const line = (cells: string[]) =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`;
  return [rows[0]!, widths.map((width) => '-'.repeat(width)), ...rows.slice(1)].map(line).join('\n');
}

function ratioTables(ratios: Comparison['ratios']) {
  const rows = Object.entries(ratios).map(([name, spread]) => {
    const { label, of, to } = RATIOS[name as RatioName];
    return [label, CONTENDERS[of], CONTENDERS[to], withSpread(spread)];
  });
  return rows.length > 0 ? [markdownTable([['', 'Of', 'To', 'Ratio'], ...rows])] : [];
}

export function comparisonTables({ contenders, plan, ratios }: Comparison) {
  const table = (heads: Partial<Record<keyof Round, string>>) =>
    markdownTable([
      ['', ...Object.values(heads)],
      ...Object.entries(contenders).map(([name, figures]) => [
        CONTENDERS[name as ContenderName],
        ...(Object.keys(heads) as (keyof Round)[]).map((figure) =>
          figures[figure] ? withSpread(figures[figure]) : '',
        ),
      ]),
    ]);
  return [
    ...ratioTables(ratios),
    table({
      movesPerSecond: 'Moves/s',
      p50Ms: `p50 at ${plan.fixedRate}/s, ms`,
      p99Ms: 'p99, ms',
      bytes: 'Bytes per move',
      archiveLagMs: 'Archive lag, ms',
    }),
    table({
      serverCpuUs: 'Server CPU per move, µs',
      kafkaCpuUs: 'Kafka',
      mongoCpuUs: 'MongoDB',
      generatorCpuUs: 'Load generator',
    }),
    table({ serverMegabytes: 'Server memory, MB', kafkaMegabytes: 'Kafka', mongoMegabytes: 'MongoDB' }),
  ].join('\n\n');
}
