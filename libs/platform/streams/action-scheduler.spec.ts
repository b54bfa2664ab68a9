import { EventEmitter } from 'node:events';
import { jest } from '@jest/globals';
import { ActionScheduler } from './action-scheduler';
import { HeldStreams } from './held-streams';
import type { LiveNode } from './live-node';
import type { StreamKind } from './stream-kind';

const HOUR = 3_600_000;

/** Each commit says when the stream's action is due, or that there is none. */
const alarms: StreamKind<{ dueAt: number | null }, number | null> = {
  prefix: 'alarm-',
  evolve: (_, { events }) => ({ dueAt: events[0]! }),
};

function startAlarm({ isOwn = true, isLazy = false } = {}) {
  jest.useFakeTimers();
  const streams = new HeldStreams([alarms], console as never);
  const catchUp = jest.fn();
  const logger = { error: jest.fn() };
  const node = { streams, logger, isReady: true, readiness: new EventEmitter(), follower: { catchUp } };
  const rungAfter: number[] = [];
  let version = 0;
  function ringIn(ms: number | null) {
    const id = String(++version);
    const commit = {
      ...{ format: 1, stream: 'alarm-a', version, commitId: id, commandId: id, parentCommitId: 'earlier' },
      ...{ at: new Date().toISOString(), events: [ms === null ? null : Date.now() + ms] },
    };
    streams.apply({ partition: 0, offset: version, commit }, undefined, isOwn);
  }
  const start = performance.now();
  const perform = async () => {
    rungAfter.push(performance.now() - start);
    ringIn(null);
  };
  const scheduler = new ActionScheduler(node as unknown as LiveNode, alarms, (_, { dueAt }) => {
    if (dueAt === null) return null;
    if (Number.isNaN(dueAt)) throw new Error('The plan is faulty.');
    return isLazy ? () => ({ dueAt, perform }) : { dueAt, perform };
  });
  return { ringIn, rungAfter, scheduler, catchUp, logger };
}

afterEach(() => {
  jest.restoreAllMocks();
  jest.useRealTimers();
});

it.each([0, 1000, 4000, 4001, HOUR, 40 * 24 * HOUR])('acts once, after exactly %d ms', async (ms) => {
  const { ringIn, rungAfter } = startAlarm();
  ringIn(ms);
  await jest.runAllTimersAsync();
  expect(rungAfter).toEqual([ms]);
});

it('sets no new timer while commits put off a distant action, and then acts on time', async () => {
  const { ringIn, rungAfter } = startAlarm();
  ringIn(HOUR);
  const setTimer = jest.spyOn(globalThis, 'setTimeout');
  for (let moves = 0; moves < 100; moves++) {
    jest.advanceTimersByTime(3000);
    ringIn(HOUR);
  }
  expect(setTimer).not.toHaveBeenCalled();
  await jest.runAllTimersAsync();
  expect(rungAfter).toEqual([300_000 + HOUR]);
});

it.each([1000, 30_000])('acts on time if a commit brings the action forward to %d ms', async (ms) => {
  const { ringIn, rungAfter } = startAlarm();
  ringIn(HOUR);
  ringIn(ms);
  expect(jest.getTimerCount()).toBe(1);
  await jest.runAllTimersAsync();
  expect(rungAfter).toEqual([ms]);
});

it('acts on time after the system clock has jumped past an earlier action', async () => {
  const { ringIn, rungAfter } = startAlarm();
  ringIn(HOUR);
  jest.setSystemTime(Date.now() + 3 * HOUR);
  ringIn(30_000);
  await jest.runAllTimersAsync();
  expect(rungAfter).toEqual([30_000]);
});

it('catches up before an action that is overdue when its reminder comes', async () => {
  const { ringIn, rungAfter, catchUp } = startAlarm();
  ringIn(30_000);
  jest.setSystemTime(Date.now() + HOUR);
  await jest.runAllTimersAsync();
  expect(rungAfter).toHaveLength(1);
  expect(catchUp).toHaveBeenCalledTimes(1);
});

it.each([false, true])(
  'steps in for another node one to two seconds late (lazy plan: %s)',
  async (isLazy) => {
    const { ringIn, rungAfter } = startAlarm({ isOwn: false, isLazy });
    ringIn(30_000);
    await jest.runAllTimersAsync();
    expect(rungAfter).toHaveLength(1);
    expect(rungAfter[0]).toBeGreaterThanOrEqual(30_999);
    expect(rungAfter[0]).toBeLessThanOrEqual(32_001);
  },
);

it('logs a plan that fails, and keeps no reminder that would meet it again', () => {
  const { ringIn, logger } = startAlarm();
  ringIn(HOUR);
  ringIn(NaN);
  expect(logger.error).toHaveBeenCalledTimes(1);
  expect(jest.getTimerCount()).toBe(0);
});

it('leaves no timer once nothing is due, or once it has stopped', () => {
  const { ringIn, scheduler } = startAlarm();
  ringIn(HOUR);
  ringIn(null);
  expect(jest.getTimerCount()).toBe(0);
  ringIn(HOUR);
  scheduler.stop();
  expect(jest.getTimerCount()).toBe(0);
});
