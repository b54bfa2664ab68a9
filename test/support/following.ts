import { EventEmitter, once } from 'node:events';
import type { EventLog, LogRecord } from '@gaigel/event-log';

/** Follows a log and keeps what it hands over. */
export function collect(log: EventLog, from: number[] = Array(log.partitions).fill(0)) {
  const records: LogRecord[] = [];
  const arrivals = new EventEmitter();
  const following = log.follow(from, (batch) => {
    records.push(...batch);
    arrivals.emit('batch');
  });
  return {
    records,
    stop: () => following.stop(),
    valuesIn: (partition: number) =>
      records.filter((record) => record.partition === partition).map(({ value }) => value),
    /** Resolves once each of these values has been handed over. */
    async until(...values: string[]) {
      const has = (wanted: string) => records.some(({ value }) => value === wanted);
      while (!values.every(has)) await once(arrivals, 'batch');
    },
  };
}

/** Creates a logger whose lines a test can read and wait for. */
export function recordingLogger() {
  const lines: string[] = [];
  const arrivals = new EventEmitter();
  const record = (line: string) => {
    lines.push(line);
    arrivals.emit('line');
  };
  return {
    lines,
    info: record,
    warn: record,
    error: record,
    async until(pattern: RegExp) {
      while (!lines.some((line) => pattern.test(line))) await once(arrivals, 'line');
    },
  };
}
