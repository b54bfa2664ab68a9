class Group {
  readonly members = new Map<unknown, Group>();
  /** Since it last came to the front. */
  usedMs = 0;
}

/**
 * A round robin by time, at each level of a hierarchy. An item's path names the groups that it belongs to, the
 * widest first. However many items a group holds, it gets as much time as each of its siblings.
 */
export class FairQueue<Item> {
  private readonly root = new Group();

  constructor(
    private readonly quantumMs: number,
    private readonly groupsOf: (item: Item) => readonly unknown[],
  ) {}

  get isEmpty(): boolean {
    return this.root.members.size === 0;
  }

  add(item: Item): void {
    let group = this.root;
    for (const key of [...this.groupsOf(item), item]) {
      const member = group.members.get(key) ?? new Group();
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

  /** Notes the time that the item took. It and its groups go to the back once they have had their quantum. */
  served(item: Item, ms: number, stays: boolean): void {
    const keys = [...this.groupsOf(item), item];
    const note = ({ members }: Group, level: number): void => {
      const key = keys[level];
      const member = members.get(key)!;
      const isItem = level === keys.length - 1;
      if (!isItem) note(member, level + 1);
      member.usedMs += ms;
      if (isItem ? !stays : member.members.size === 0) members.delete(key);
      else if (member.usedMs >= this.quantumMs) {
        member.usedMs = 0;
        members.delete(key);
        members.set(key, member);
      }
    };
    note(this.root, 0);
  }
}
