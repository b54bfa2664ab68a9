class Group {
  readonly members = new Map<unknown, Group>();
  /** The time that the group has used since it last came to the front. */
  usedMs = 0;

  constructor(readonly quantumMs: number) {}
}

type Level<Key> = [key: Key, quantumMs: number];

/** Where an item stands in the queue, widest group first, with how long each may stay at the front. */
export type Path<Item> = [...groups: Level<unknown>[], item: Level<Item>];

/**
 * A round robin by time, at each level of a hierarchy. However many items a group holds, it gets as much time as
 * each of its siblings.
 */
export class FairQueue<Item> {
  private readonly root = new Group(0);

  get isEmpty(): boolean {
    return this.root.members.size === 0;
  }

  add(path: Path<Item>): void {
    let group = this.root;
    for (const [key, quantumMs] of path) {
      const member = group.members.get(key) ?? new Group(quantumMs);
      group.members.set(key, member);
      group = member;
    }
  }

  /** The item whose turn it is. The queue must not be empty. */
  first(): Item {
    let key: unknown;
    for (let { members } = this.root; members.size > 0; members = members.get(key)!.members)
      key = members.keys().next().value;
    return key as Item;
  }

  /** Notes the time that the first item took. It and its groups go to the back once they have had their quantum. */
  served(ms: number, stays: boolean, { members } = this.root): void {
    const [key, member] = members.entries().next().value!;
    const isItem = member.members.size === 0;
    if (!isItem) this.served(ms, stays, member);
    member.usedMs += ms;
    if (isItem ? !stays : member.members.size === 0) members.delete(key);
    else if (member.usedMs >= member.quantumMs) {
      member.usedMs = 0;
      members.delete(key);
      members.set(key, member);
    }
  }
}
