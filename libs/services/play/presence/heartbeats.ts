import { randomBytes } from 'node:crypto';
import type { Broadcast } from '@gaigel/event-log';
import { z } from 'zod';

export const HEARTBEAT_MS = 3000;
/** A change waits this long, so that others can share its message. */
const GATHER_MS = 50;
/** With six players at each table, a message of this many stays under 40 kB. */
export const TABLES_PER_MESSAGE = 200;

/** A table, and all of its players who are connected to one node. */
export type TableReport = [tableId: string, playerIds: string[]];

const messageSchema = z.object({
  nodeId: z.string().min(1),
  tables: z.array(z.tuple([z.string(), z.array(z.string())])).max(TABLES_PER_MESSAGE),
  /** This is set if the sender has missed earlier messages, and asks every node to repeat its reports. */
  isNew: z.boolean().optional(),
});

export interface HeartbeatParts {
  /** This node's reports. */
  own: ReadonlyMap<string, string[]>;
  hear(nodeId: string, report: TableReport): void;
}

/** Tells the other nodes who is connected here: each change at once, and everything again with each beat. */
export class Heartbeats {
  private readonly nodeId = randomBytes(8).toString('hex');
  private readonly untold = new Set<string>();
  private readonly beat = setInterval(() => this.tellAll(), HEARTBEAT_MS).unref();
  private gathering: NodeJS.Timeout | undefined;

  constructor(
    private readonly broadcast: Broadcast,
    private readonly parts: HeartbeatParts,
  ) {
    broadcast.listen({
      joined: () => {
        void this.send({ tables: [], isNew: true });
        this.tellAll();
      },
      received: (text) => this.receive(text),
    });
  }

  tell(tableId: string): void {
    this.untold.add(tableId);
    this.gathering ??= setTimeout(() => void this.flush(), GATHER_MS).unref();
  }

  /** Stops the beat, after sending the changes that are still pending. */
  async stop(): Promise<void> {
    clearInterval(this.beat);
    await this.flush();
  }

  private tellAll(): void {
    for (const tableId of this.parts.own.keys()) this.tell(tableId);
  }

  private async flush(): Promise<void> {
    clearTimeout(this.gathering);
    this.gathering = undefined;
    const reports = [...this.untold].map((id): TableReport => [id, this.parts.own.get(id) ?? []]);
    this.untold.clear();
    const sends: Promise<void>[] = [];
    while (reports.length > 0) sends.push(this.send({ tables: reports.splice(0, TABLES_PER_MESSAGE) }));
    await Promise.all(sends);
  }

  private send(message: Omit<z.infer<typeof messageSchema>, 'nodeId'>): Promise<void> {
    return this.broadcast.send(JSON.stringify({ nodeId: this.nodeId, ...message }));
  }

  private receive(text: string): void {
    // A node's own messages come back too, and are many when it has many tables.
    if (text.startsWith(`{"nodeId":"${this.nodeId}"`)) return;
    const message = messageSchema.safeParse(jsonOf(text)).data;
    if (message === undefined) return;
    if (message.isNew) this.tellAll();
    for (const report of message.tables) this.parts.hear(message.nodeId, report);
  }
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
