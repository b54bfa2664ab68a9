/**
 * A group or an item. Its members wait in a linked list. Every step of every task passes through a few of these, and
 * most have one member or none, so a group gets its map only with its second member.
 */
class Group implements Level {
  first: Group | null = null;
  /** The time that the group has used since it last came to the front. */
  usedMs = 0;
  private last: Group | null = null;
  private next: Group | null = null;
  private byKey: Map<unknown, Group> | null = null;

  constructor(
    readonly key: unknown,
    readonly quantumMs: number,
  ) {}

  /** Returns the member with this key. A new one joins at the back. */
  member(key: unknown, quantumMs: number): Group {
    const { first } = this;
    if (first && first.key === key) return first;
    if (first) this.byKey ??= new Map([[first.key, first]]);
    let member = this.byKey?.get(key);
    if (member === undefined) {
      member = new Group(key, quantumMs);
      this.byKey?.set(key, member);
      this.push(member);
    }
    return member;
  }

  removeFirst(): void {
    const { key } = this.shift();
    if (this.first) this.byKey!.delete(key);
    else this.byKey = null;
  }

  sendFirstToBack(): void {
    this.push(this.shift());
  }

  private push(member: Group): void {
    if (this.last) this.last.next = member;
    else this.first = member;
    this.last = member;
  }

  private shift(): Group {
    const member = this.first!;
    this.first = member.next;
    if (this.first === null) this.last = null;
    member.next = null;
    return member;
  }
}

export interface Level {
  /** Enters the group or item with this key, which may stay at the front for `quantumMs`. */
  member(key: unknown, quantumMs: number): Level;
}

/**
 * A round robin by time, at each level of a hierarchy. However many items a group holds, it gets as much time as
 * each of its siblings.
 */
export class FairQueue<Item> {
  private readonly root = new Group(null, 0);

  /** `enter` leads from the top through the item's groups, widest first, to the item itself. */
  constructor(private readonly enter: (top: Level, item: Item) => void) {}

  get isEmpty(): boolean {
    return this.root.first === null;
  }

  add(item: Item): void {
    this.enter(this.root, item);
  }

  /** The item whose turn it is. The queue must not be empty. */
  first(): Item {
    let group = this.root;
    while (group.first) group = group.first;
    return group.key as Item;
  }

  /** Notes the time that the first item took. It and its groups go to the back once they have had their quantum. */
  served(ms: number, stays: boolean, group = this.root): void {
    const member = group.first!;
    const isItem = member.first === null;
    if (!isItem) this.served(ms, stays, member);
    member.usedMs += ms;
    if (isItem ? !stays : member.first === null) group.removeFirst();
    else if (member.usedMs >= member.quantumMs) {
      member.usedMs = 0;
      group.sendFirstToBack();
    }
  }
}
