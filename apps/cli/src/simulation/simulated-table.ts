import { type FollowedTable, type GaigelClient, isFailure, type PresetName } from '@gaigel/client';
import { newClient, underFreeName } from '../connect';
import { playSeat } from './bot-seat';
import type { Tally } from './tally';

/** This is longer than a client's retries, so that a request's own failure is reported first. */
const TIMEOUT_MS = 150_000;

export interface TablePlan {
  url: string;
  /** The table's number, from 1, which goes into the names. */
  number: number;
  preset: PresetName;
  players: number;
}

/** A group of clients that plays one match after another, each at a new table. */
export class SimulatedTable {
  private readonly clients: GaigelClient[];
  private readonly host: GaigelClient;

  constructor(
    private readonly plan: TablePlan,
    private readonly tally: Tally,
  ) {
    this.clients = Array.from({ length: plan.players }, () => newClient(plan.url));
    this.host = this.clients[0]!;
  }

  async run(): Promise<void> {
    try {
      await Promise.all(
        this.clients.map((client, seat) => signIn(client, `Sim ${this.plan.number}-${seat}`)),
      );
      while (this.tally.hasHandsLeft) await this.playMatch();
    } finally {
      for (const client of this.clients) client.close();
    }
  }

  private async playMatch(): Promise<void> {
    const seats = await this.gather();
    const hostsTable = seats[0]!;
    const close = (): Promise<unknown> => this.host.tables.close(hostsTable.id);
    this.countHands(seats);

    await unlessStalled(hostsTable, async () => {
      // Wait for the salts, since the first cut would otherwise come before most of them.
      await Promise.all(seats.map((seat) => seat.until(({ nextDeal }) => nextDeal?.saltGiven)));
      await this.host.tables.start(hostsTable.id);
      await Promise.all(seats.map((seat) => playSeat(seat, this.tally, close)));
    });
    if (!hostsTable.view.closed) await close();
    for (const seat of seats) seat.stop();

    // A table's hands reach the archive in order.
    const lastHand = hostsTable.verdicts.at(-1);
    if (lastHand) await this.awaitArchive(lastHand.handId);
  }

  private async gather(): Promise<FollowedTable[]> {
    const { number, preset, players } = this.plan;
    const { tableId } = await this.host.tables.create({
      name: `Simulation ${number}`,
      settings: { rules: { preset, players }, visibility: 'public', showPoints: true },
    });
    return Promise.all(
      this.clients.map(async (client, seat) => {
        if (client !== this.host) await client.tables.join(tableId, { seat });
        return client.follow(tableId);
      }),
    );
  }

  /** A hand counts once every seat has checked its deal. */
  private countHands(seats: FollowedTable[]): void {
    let counted = 0;
    const countJudged = (): void => {
      for (; seats.every(({ verdicts }) => verdicts.length > counted); counted++) {
        this.tally.count(seats.map(({ verdicts }) => verdicts[counted]!));
      }
    };
    for (const seat of seats) seat.onUpdate(countJudged);
  }

  /** The server waits only briefly, and after a restart its projector can be further behind than that. */
  private async awaitArchive(handId: string): Promise<void> {
    for (const giveUpAt = performance.now() + TIMEOUT_MS; performance.now() < giveUpAt;) {
      try {
        await this.host.archive.hand(handId, { wait: true });
        return;
      } catch (error) {
        if (!isFailure(error, 'NOT_FOUND')) throw error;
      }
    }
    throw new Error(`Hand ${handId} was played, but has not reached the archive. Is the projector running?`);
  }
}

function signIn(client: GaigelClient, name: string): Promise<unknown> {
  return underFreeName(name, (free) => client.account.registerBot(free));
}

/** A followed table waits for its server forever, but a simulation must time out. */
function unlessStalled(table: FollowedTable, play: () => Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    const message = `Nothing has happened at table ${table.id} for ${TIMEOUT_MS / 1000} seconds.`;
    const timer = setTimeout(() => reject(new Error(message)), TIMEOUT_MS);
    const stopListening = table.onUpdate(() => timer.refresh());
    void play()
      .then(resolve, reject)
      .finally(() => {
        stopListening();
        clearTimeout(timer);
      });
  });
}
