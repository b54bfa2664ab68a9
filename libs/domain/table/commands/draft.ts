import type { TableEvent } from '../events';
import { evolveTable } from '../evolve';
import { awaitedSeat, isPerson, isPlayedByServer } from '../seats';
import type { Table } from '../table';

/** The caller supplies time and randomness, which keeps decisions pure. */
export interface CommandContext {
  now: number;
  /** Returns unguessable bytes, in hex. */
  randomHex(bytes: number): string;
  /** Returns a number from 0 up to but not including 1. */
  randomFraction(): number;
}

/** One command's events so far, and the table as they leave it. */
export class Draft {
  private readonly events: TableEvent[] = [];

  constructor(
    public table: Table,
    readonly context: CommandContext,
  ) {}

  emit(...events: TableEvent[]): void {
    for (const event of events) {
      this.events.push(event);
      this.table = evolveTable(this.table, event, this.context.now);
    }
  }

  startClock(): void {
    const { clockSeconds } = this.table.settings;
    const seat = awaitedSeat(this.table);
    if (clockSeconds === null || seat === null || isPlayedByServer(this.table, seat)) return;
    const readingUntil = isPerson(this.table.seats[seat]) ? this.table.readingUntil : 0;
    const deadline = new Date(Math.max(this.context.now, readingUntil) + clockSeconds * 1000).toISOString();
    this.emit({ type: 'ClockStarted', seat, deadline });
  }

  /** Returns the events, after starting a clock for any player whom the table now waits for. */
  finish(): TableEvent[] {
    if (this.table.clock === null && this.events.length > 0) this.startClock();
    return this.events;
  }
}
