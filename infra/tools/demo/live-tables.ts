import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FollowedTable, GaigelClient, TableSettingsInput, TableView } from '@gaigel/client';
import { newClient } from '../../../apps/cli/src/connect';
import { playSeat } from '../../../apps/cli/src/simulation/bot-seat';
import { Tally } from '../../../apps/cli/src/simulation/tally';
import { BOTS, PASSWORD, PEOPLE, type SimulatedPlayer } from './cast';

interface LiveTable {
  name: string;
  /** The first player is host. House bots take the seats that are left. */
  company: SimulatedPlayer[];
  settings: TableSettingsInput;
  /** Such a table stays open until a visitor sits down. */
  waits?: true;
}

const TABLES: LiveTable[] = [
  {
    name: 'Stammtisch',
    company: PEOPLE.slice(0, 4),
    settings: { rules: { players: 4 }, seating: 'umschlagen' },
  },
  {
    name: 'Duell',
    company: PEOPLE.slice(4, 6),
    settings: { rules: { preset: 'wirtshaus', players: 2 }, rated: true },
  },
  { name: 'Preisgaigeln', company: BOTS.slice(0, 3), settings: { rules: { preset: 'preisgaigel' } } },
  {
    name: 'Große Runde',
    company: PEOPLE.slice(6, 8),
    settings: { rules: { players: 6 }, format: { striche: 7 } },
  },
  { name: 'Feierabend', company: PEOPLE.slice(8, 10), settings: { rules: { players: 4 } }, waits: true },
  {
    name: 'Auf ein Viertele',
    company: PEOPLE.slice(10, 11),
    settings: { rules: { players: 2 } },
    waits: true,
  },
];

/** After a hand or a match the players rest for the time of this many moves, so that onlookers can read the count. */
const BREAK = 5;

/** The regulars play one match after another through the API, until the signal aborts. */
class Regulars {
  private readonly clients: GaigelClient[];
  private readonly host: GaigelClient;

  constructor(
    url: string,
    private readonly plan: LiveTable,
    private readonly paceMs: number,
    private readonly signal: AbortSignal,
  ) {
    this.clients = plan.company.map(() => newClient(url));
    this.host = this.clients[0]!;
    signal.addEventListener('abort', () => this.clients.forEach((client) => client.close()));
  }

  async signIn() {
    for (const [index, client] of this.clients.entries()) {
      await client.account.signIn(this.plan.company[index]!.name, PASSWORD);
      // Data that was kept has the tables of the last run.
      for (const { summary } of await client.lobby.myTables()) await client.tables.leave(summary.id);
    }
  }

  async gather() {
    const { name, settings, waits } = this.plan;
    const { tableId } = await this.host.tables.create({
      name: `${name} (simuliert)`,
      settings: { showPoints: true, ...settings },
    });
    for (const client of this.clients.slice(1)) await client.tables.join(tableId);
    const seats = await Promise.all(this.clients.map((client) => client.follow(tableId)));
    if (!waits) await this.start(seats[0]!);
    return seats;
  }

  async playOn(first: FollowedTable[]) {
    for (let seats = first; ; seats = await this.gather()) {
      const table = seats[0]!;
      const close = () => this.host.tables.close(table.id);
      if (this.plan.waits) await this.awaitVisitor(table);
      const tally = new Tally(Infinity, () => undefined);
      const hesitate = ({ phase }: TableView) => this.pause(phase === 'cutting' ? BREAK : 1);
      await Promise.all(seats.map((seat) => playSeat(seat, tally, close, hesitate)));
      await this.pause(2 * BREAK);
      if (!table.view.closed) await close();
    }
  }

  private async awaitVisitor(table: FollowedTable) {
    const hasVisitor = ({ seats }: TableView) =>
      seats.filter(({ occupant }) => occupant).length > this.clients.length;
    if ((await table.until((view) => view.closed || hasVisitor(view))).closed) return;
    await this.pause(2);
    await this.start(table);
  }

  /** Visitors may come and go meanwhile, so the host tries until the table has started. */
  private async start(table: FollowedTable) {
    while (table.view.phase === 'seating') {
      const isFull = table.view.seats.every(({ occupant }) => occupant);
      const step = isFull ? this.host.tables.start(table.id) : this.host.tables.seatBot(table.id);
      await step.then(
        (accepted) => table.reach(accepted),
        () => this.pause(1),
      );
    }
  }

  private pause(moves: number) {
    return sleep(moves * this.paceMs, undefined, { signal: this.signal });
  }
}

/** Resolves once the lobby shows the tables. `ended` rejects if one of them cannot go on. */
export async function startLiveTables(url: string, { paceMs = 1500 } = {}) {
  const stopping = new AbortController();
  setMaxListeners(Infinity, stopping.signal);
  const stop = () => stopping.abort();
  const playing: Promise<void>[] = [];
  await Promise.all(
    TABLES.map(async (plan) => {
      const regulars = new Regulars(url, plan, paceMs, stopping.signal);
      await regulars.signIn();
      const seats = await regulars.gather();
      playing.push(
        regulars.playOn(seats).catch((error) => {
          if (!stopping.signal.aborted) throw error;
        }),
      );
    }),
  ).catch((error) => {
    stop();
    throw error;
  });
  return { stop, ended: Promise.all(playing) };
}
