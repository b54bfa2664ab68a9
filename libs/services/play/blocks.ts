/** Reads blocks from where they are stored, which is outside the log. */
export interface BlockLookup {
  between(blockerIds: string[], blockedIds: string[]): Promise<[blockerId: string, blockedId: string][]>;
}

/** The blocks among some players, read before a command so that its decision needs no I/O. */
export class KnownBlocks {
  private playerIds = new Set<string>();
  private pairs = new Set<string>();

  constructor(private readonly lookup: BlockLookup) {}

  /** Returns undefined if there is nothing to read, as a command's `prepare` expects. */
  read(playerIds: string[]): Promise<void> | undefined {
    if (playerIds.length < 2 || playerIds.every((id) => this.playerIds.has(id))) return undefined;
    return this.lookup.between(playerIds, playerIds).then((pairs) => {
      this.playerIds = new Set(playerIds);
      this.pairs = new Set(pairs.map((pair) => pair.join(' ')));
    });
  }

  readonly hasBlocked = (blockerId: string, blockedId: string): boolean =>
    this.pairs.has(`${blockerId} ${blockedId}`);
}
