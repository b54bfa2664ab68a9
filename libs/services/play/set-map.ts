/** Maps each key to a set of ids. A key is dropped when its set becomes empty. */
export class SetMap {
  private readonly sets = new Map<string, Set<string>>();

  keys(): Iterable<string> {
    return this.sets.keys();
  }

  get(key: string): Iterable<string> {
    return this.sets.get(key) ?? [];
  }

  /** Removes the id from the sets of the keys in `from`, and then adds it to those of the keys in `to`. */
  move(id: string, from: readonly string[], to: readonly string[]): void {
    for (const key of from) {
      const set = this.sets.get(key);
      set?.delete(id);
      if (set?.size === 0) this.sets.delete(key);
    }
    for (const key of to) this.sets.set(key, (this.sets.get(key) ?? new Set<string>()).add(id));
  }
}
