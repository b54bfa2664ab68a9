/** How long a renewal can be queued, and so still be carried out after its sender has gone. */
const LATE_RENEWAL_MS = 5000;

/** Puts a player's tickets on hold when they stop following them, and keeps a late renewal from undoing that. */
export class TicketHolds {
  /** The joins and renewals that this node is working on, by player. */
  private readonly pending = new Map<string, Promise<unknown>>();
  /** The open feeds at this node, by player. A count of zero is kept for as long as a late renewal may come. */
  private readonly followers = new Map<string, number>();

  constructor(private readonly putOnHold: (playerId: string) => Promise<void>) {}

  /** Registers a join or a renewal, so that a hold waits for it. */
  track<Result>(playerId: string, request: Promise<Result>): Promise<Result> {
    const all = Promise.allSettled([this.pending.get(playerId), request]).then(() => {
      if (this.pending.get(playerId) === all) this.pending.delete(playerId);
    });
    this.pending.set(playerId, all);
    return request;
  }

  hasJustLeft(playerId: string): boolean {
    return this.followers.get(playerId) === 0;
  }

  /** Counts a feed of the player. Call the returned function when the feed ends. */
  addFollower(playerId: string): () => void {
    this.followers.set(playerId, (this.followers.get(playerId) ?? 0) + 1);
    return () => {
      this.followers.set(playerId, this.followers.get(playerId)! - 1);
      setTimeout(() => {
        if (this.hasJustLeft(playerId)) this.followers.delete(playerId);
      }, LATE_RENEWAL_MS).unref();
      void this.hold(playerId);
    };
  }

  private async hold(playerId: string): Promise<void> {
    // A renewal that was sent just before the player went must not undo the hold.
    await this.pending.get(playerId);
    await this.putOnHold(playerId);
  }
}
