import {
  type Access,
  type AccessChanged,
  FIRST_ACCESS,
  PLAYER_STREAM_PREFIX,
  playerIdOfStream,
  playerStream,
} from '@gaigel/players';
import type { LiveNode, StreamKind } from '@gaigel/streams';

export const playerKind: StreamKind<Access, AccessChanged> = {
  prefix: PLAYER_STREAM_PREFIX,
  evolve(_, { events }) {
    const { generation, status } = events.at(-1)!;
    return { generation, status };
  },
  restatesStream: () => true,
};

/** The access of a player whose stream cannot be folded. It rejects all of their tokens, and holds up nobody else. */
const UNREADABLE: Access = { generation: Infinity, status: 'active' };

/** The players' streams, as this node holds them. They never close: a revocation must not be forgotten. */
export class AccessLog {
  constructor(private readonly node: LiveNode) {}

  get isKeepingUp(): boolean {
    return this.node.isReady;
  }

  of(playerId: string): Access {
    const stream = playerStream(playerId);
    if (this.node.streams.isBroken(stream)) return UNREADABLE;
    return this.node.streams.stateOf(playerKind, stream) ?? FIRST_ACCESS;
  }

  /** Yields the players who have a stream. */
  *playerIds(): Generator<string> {
    for (const [stream] of this.node.streams.statesOf(playerKind)) yield playerIdOfStream(stream)!;
  }

  onChange(listener: (playerId: string) => void): () => void {
    return this.node.streams.observe({
      changed: (stream) => {
        const playerId = playerIdOfStream(stream);
        if (playerId !== null) listener(playerId);
      },
    });
  }

  /** Rejects with a `Refusal` while the log is unavailable. */
  async catchUp(playerId: string): Promise<void> {
    this.node.requireCaughtUp();
    await this.node.follower.catchUp(playerStream(playerId));
  }

  /** This is safe to repeat and to run concurrently, since an old generation is never written after a newer one. */
  async publish(playerId: string, { generation, status }: Access): Promise<void> {
    await this.node.execute(playerKind, {
      stream: playerStream(playerId),
      decide: (logged): AccessChanged[] =>
        (logged ?? FIRST_ACCESS).generation < generation
          ? [{ type: 'AccessChanged', generation, status }]
          : [],
    });
  }
}
