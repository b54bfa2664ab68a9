import { type Storage, STORAGES, type thisMachine } from '../results';
import { markdownTable, shown, withSpread } from '../tables';
import type { measureFollower } from './follower';
import type { measureIdle } from './idle';
import type { measureOnlookers } from './onlookers';
import type { measureSeats } from './seats';
import type { measureStartUp } from './start-up';

type ResultOf<Measure extends (...args: any[]) => unknown> = Awaited<ReturnType<Measure>>;

export type Trials = Record<`seats-${Storage}`, ResultOf<typeof measureSeats>> &
  Record<`history-${Storage}`, ResultOf<typeof measureStartUp>> & {
    onlookers: ResultOf<typeof measureOnlookers>;
    idle: ResultOf<typeof measureIdle>;
    follower: ResultOf<typeof measureFollower>;
  };

/** The trials on SQLite come first, and have the machine to themselves. The follower warms Kafka up for the seats. */
export const TRIAL_NAMES: (keyof Trials)[] = [
  'seats-sqlite',
  'history-sqlite',
  'onlookers',
  'follower',
  'seats-kafka',
  'history-kafka',
  'idle',
];

/** This is the last line of `npm run bench:scale -- --json`. */
export type Scale = Trials & { machine: ReturnType<typeof thisMachine> };

const EACH_STORAGE = Object.entries(STORAGES) as [Storage, string][];

function seatRows(trials: Partial<Trials>) {
  return EACH_STORAGE.flatMap(([storage, name]) => {
    const trial = trials[`seats-${storage}`];
    return (trial ? [trial.few, trial.many] : []).map((hall) => [
      `${shown(hall.seats)} on ${name}`,
      ...[hall.p50Ms, hall.p99Ms, hall.p99Ms / trial!.few.p99Ms].map(shown),
      ...[hall.serverCpuUs, hall.megabytes, hall.peakMegabytes].map(shown),
    ]);
  });
}

function historyRows(trials: Partial<Trials>) {
  return EACH_STORAGE.flatMap(([storage, name]) => {
    const trial = trials[`history-${storage}`];
    return (trial ? [trial.short, trial.long] : []).map((site) => [
      `${shown(site.hands)} on ${name}`,
      withSpread(site.secondsToReady),
      withSpread(site.megabytes),
      shown(site.secondsWithoutSnapshot),
    ]);
  });
}

function otherRows({ onlookers, idle, follower }: Partial<Trials>) {
  const rows: string[][] = [];
  if (onlookers) {
    const crowd = `${shown(onlookers.onlookers)} onlookers with ${onlookers.documents} documents`;
    rows.push(
      [`${crowd}: executions per update and document`, shown(onlookers.executionsPerUpdateAndDocument)],
      [`${crowd}: server CPU per update`, `${shown(onlookers.cpuMsPerUpdate)} ms`],
    );
  }
  if (idle) rows.push(['An idle server on Kafka', `${shown(idle.perCentOfCore)}% of a core`]);
  if (follower) {
    rows.push(
      ['A node that only follows: CPU per move', `${shown(follower.cpuUsPerMove)} µs`],
      ['A node that only follows: heap per move that it holds', `${shown(follower.heapBytesPerMove)} bytes`],
    );
  }
  return rows;
}

export function scaleTables(trials: Partial<Trials>) {
  return [
    [
      ['Seats', 'p50, ms', 'p99, ms', 'p99 ratio', 'Server CPU per move, µs', 'Memory, MB', 'At its peak'],
      ...seatRows(trials),
    ],
    [
      ['Hands of history', 'Seconds to ready', 'Memory, MB', 'Seconds without a snapshot'],
      ...historyRows(trials),
    ],
    [['Other costs', 'Measured'], ...otherRows(trials)],
  ]
    .filter((rows) => rows.length > 1)
    .map(markdownTable)
    .join('\n\n');
}
