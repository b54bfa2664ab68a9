import type { Comparison, RatioName } from '../results';
import { EACH_STORAGE, type Scale } from '../scale/results';
import { markdownTable, shown, withSpread } from '../tables';

const verdict = (isMet: boolean) => (isMet ? 'met' : '**missed**');

function atMost(what: string, most: number, unit: string, measured: number) {
  return [what, `at most ${shown(most)}${unit}`, `${shown(measured)}${unit}`, verdict(measured <= most)];
}

export function targetsTable({ ratios, contenders }: Comparison, scale: Scale) {
  const speed = (what: string, name: RatioName, least?: number) => [
    `Moves/s on ${what}`,
    least ? `at least ${least} ×` : 'none',
    `${withSpread(ratios[name]!)} ×`,
    least ? verdict(ratios[name]!.median >= least) : '',
  ];
  const bytes = contenders['gaigel-sqlite']!.bytes.median / contenders['boardgame-memory']!.bytes.median;
  const { onlookers, idle } = scale;
  return markdownTable([
    ['', 'Target', 'Measured', ''],
    speed('SQLite, to boardgame.io in memory', 'sqliteVsBoardgame', 1.5),
    speed('Kafka, to boardgame.io in memory', 'kafkaVsBoardgame', 1),
    speed('SQLite, to Colyseus', 'sqliteVsColyseus'),
    speed('Kafka, to Colyseus', 'kafkaVsColyseus'),
    atMost("Bytes per move, to boardgame.io's", 0.5, ' ×', bytes),
    ...EACH_STORAGE.flatMap(([storage, name]) => {
      const { few, many, p99Ratio } = scale[`seats-${storage}`];
      const seats = `${shown(many.seats)} seats on ${name}`;
      return [
        atMost(`Peak memory with ${seats}`, 1024, ' MB', many.peakMegabytes),
        atMost(`p99 with ${seats}, to that with ${shown(few.seats)}`, 3, ' ×', p99Ratio),
      ];
    }),
    atMost(
      `Executions per update and document, for ${shown(onlookers.onlookers)} onlookers`,
      1,
      '',
      onlookers.executionsPerUpdateAndDocument,
    ),
    ...EACH_STORAGE.flatMap(([storage, name]) => [
      atMost(
        `Time to ready with ten times the history, on ${name}`,
        1.5,
        ' ×',
        scale[`history-${storage}`].timeRatio,
      ),
      atMost(
        `Memory with ten times the history, on ${name}`,
        1.5,
        ' ×',
        scale[`history-${storage}`].memoryRatio,
      ),
    ]),
    atMost('CPU of an idle server on Kafka', 2, '%', idle.perCentOfCore),
  ]);
}
