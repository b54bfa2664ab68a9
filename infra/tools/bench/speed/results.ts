import { availableParallelism, cpus, totalmem } from 'node:os';
import type { Spread } from './statistics';

export const STORAGES = { sqlite: 'SQLite', kafka: 'Kafka' };

export type Storage = keyof typeof STORAGES;

export const CONTENDERS = {
  'gaigel-sqlite': 'Gaigel, SQLite',
  'gaigel-kafka': 'Gaigel, Kafka and MongoDB',
  'boardgame-memory': 'boardgame.io, in memory',
  'boardgame-flatfile': 'boardgame.io, FlatFile',
  colyseus: 'Colyseus, in memory',
};

export type ContenderName = keyof typeof CONTENDERS;

const RATIO_FIGURES = { movesPerSecond: 'Moves/s', bytes: 'Bytes per move', p50Ms: 'Median latency' };

function ratio(figure: keyof typeof RATIO_FIGURES, of: ContenderName, to: ContenderName) {
  return { figure, of, to, label: RATIO_FIGURES[figure] };
}

export const RATIOS = {
  sqliteVsBoardgame: ratio('movesPerSecond', 'gaigel-sqlite', 'boardgame-memory'),
  kafkaVsBoardgame: ratio('movesPerSecond', 'gaigel-kafka', 'boardgame-memory'),
  bytesVsBoardgame: ratio('bytes', 'gaigel-sqlite', 'boardgame-memory'),
  kafkaLatencyVsSqlite: ratio('p50Ms', 'gaigel-kafka', 'gaigel-sqlite'),
  sqliteVsColyseus: ratio('movesPerSecond', 'gaigel-sqlite', 'colyseus'),
  kafkaVsColyseus: ratio('movesPerSecond', 'gaigel-kafka', 'colyseus'),
};

export type RatioName = keyof typeof RATIOS;

/** These are the figures of one contender in one round. CPU and bytes are per move, in the closed loop. */
export interface Round {
  movesPerSecond: number;
  p50Ms: number;
  p99Ms: number;
  serverCpuUs: number;
  kafkaCpuUs?: number;
  mongoCpuUs?: number;
  generatorCpuUs: number;
  bytes: number;
  serverMegabytes: number;
  kafkaMegabytes?: number;
  mongoMegabytes?: number;
  archiveLagMs?: number;
}

export interface Plan {
  rounds: number;
  warmUpSeconds: number;
  closedLoopSeconds: number;
  fixedRateSeconds: number;
  fixedRate: number;
}

/** This is the last line of `npm run bench -- --json`. A ratio needs both of its contenders. */
export interface Comparison extends Partial<Record<RatioName, number>> {
  ratios: Partial<Record<RatioName, Spread>>;
  contenders: Partial<Record<ContenderName, { [Figure in keyof Round]: Spread }>>;
  plan: Plan & { tables: number };
  versions: { boardgame: string; colyseus: string };
  machine: ReturnType<typeof thisMachine>;
}

export function thisMachine() {
  return {
    processor: cpus()[0]?.model ?? 'unknown',
    cores: availableParallelism(),
    gigabytes: Math.round(totalmem() / 2 ** 30),
    node: process.versions.node,
  };
}

/** Four digits are more than any of these figures can claim. */
export function toJsonLine(results: object) {
  return JSON.stringify(results, (_, value) =>
    typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(4)) : value,
  );
}
