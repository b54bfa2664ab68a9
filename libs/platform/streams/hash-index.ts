const FIRST_SLOTS = 1024;
const MAX_LOAD = 0.75;
const EMPTY = 0;

/**
 * Maps 32-bit hashes to positive numbers, and may hold a hash several times. It is a table with linear probing,
 * in a typed array: a `Map` takes three times the room, and every full garbage collection would have to scan it.
 */
export class HashIndex {
  private hashes = new Uint32Array(FIRST_SLOTS);
  private values = new Uint32Array(FIRST_SLOTS);
  private size = 0;

  add(hash: number, value: number): void {
    if (++this.size > MAX_LOAD * this.values.length) this.resize(2 * this.values.length);
    this.place(hash, value);
  }

  valuesOf(hash: number): number[] {
    const found: number[] = [];
    for (let slot = this.wrap(hash); this.values[slot] !== EMPTY; slot = this.wrap(slot + 1))
      if (this.hashes[slot] === hash) found.push(this.values[slot]!);
    return found;
  }

  /** Removes one occurrence of the pair, which must have been added. */
  delete(hash: number, value: number): void {
    const { hashes, values } = this;
    let gap = this.wrap(hash);
    while (hashes[gap] !== hash || values[gap] !== value) gap = this.wrap(gap + 1);
    // A search ends at the first empty slot, so each later pair that probed past the gap moves into it.
    for (let slot = this.wrap(gap + 1); values[slot] !== EMPTY; slot = this.wrap(slot + 1)) {
      if (this.wrap(slot - hashes[slot]!) < this.wrap(slot - gap)) continue;
      hashes[gap] = hashes[slot]!;
      values[gap] = values[slot]!;
      gap = slot;
    }
    values[gap] = EMPTY;
    if (--this.size < values.length / 8 && values.length > FIRST_SLOTS) this.resize(values.length / 2);
  }

  private wrap(slot: number): number {
    return slot & (this.values.length - 1);
  }

  private place(hash: number, value: number): void {
    let slot = this.wrap(hash);
    while (this.values[slot] !== EMPTY) slot = this.wrap(slot + 1);
    this.hashes[slot] = hash;
    this.values[slot] = value;
  }

  private resize(slots: number): void {
    const { hashes, values } = this;
    this.hashes = new Uint32Array(slots);
    this.values = new Uint32Array(slots);
    for (let slot = 0; slot < values.length; slot++)
      if (values[slot] !== EMPTY) this.place(hashes[slot]!, values[slot]!);
  }
}
