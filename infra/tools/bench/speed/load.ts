import { setTimeout as sleep } from 'node:timers/promises';
import type { Table } from './contender';

type Playable = Pick<Table, 'move' | 'prepare'>;

export interface Clock {
  now(): number;
  sleep(ms: number): Promise<unknown>;
}

const REAL_CLOCK: Clock = { now: () => performance.now(), sleep };

export interface Played {
  moves: number;
  /** This is the time until the last move was seen. */
  seconds: number;
}

/** Every table moves again as soon as its last move was seen. */
export async function closedLoop(tables: Playable[], seconds: number, clock = REAL_CLOCK): Promise<Played> {
  const start = clock.now();
  const end = start + 1000 * seconds;
  let moves = 0;
  async function play(table: Playable) {
    while (clock.now() < end) {
      await table.move();
      moves++;
      await table.prepare?.();
    }
  }
  await Promise.all(tables.map(play));
  return { moves, seconds: (clock.now() - start) / 1000 };
}

/**
 * Moves fall due evenly, at one table after the other. A latency counts from when the move was due,
 * so a stall also counts against the moves that it kept from being sent.
 */
export async function fixedRate(
  tables: Playable[],
  movesPerSecond: number,
  seconds: number,
  clock = REAL_CLOCK,
): Promise<Played & { latenciesMs: number[] }> {
  const start = clock.now();
  const moves = Math.round(movesPerSecond * seconds);
  const latenciesMs: number[] = [];
  async function play(table: Playable, index: number) {
    for (let move = index; move < moves; move += tables.length) {
      const due = start + (1000 * move) / movesPerSecond;
      // A timer may fire a little early.
      while (clock.now() < due) await clock.sleep(Math.ceil(due - clock.now()));
      await table.move();
      latenciesMs.push(clock.now() - due);
      await table.prepare?.();
    }
  }
  await Promise.all(tables.map(play));
  return { moves, seconds: (clock.now() - start) / 1000, latenciesMs };
}
