import type { Scope } from './scope';

/** A table has four seats with a socket each. */
export interface Table {
  /** The seat on turn plays a random legal card. Resolves once all four have seen it. */
  move(): Promise<void>;
  /** Does whatever must happen before the next move, such as a cut. That counts as work, but not as a move. */
  prepare?(): Promise<void> | undefined;
  /** Waits for outstanding acknowledgements, and throws if anything was refused. */
  settle(): Promise<void>;
  /** Returns how many bytes the four sockets have received. */
  bytesRead(): number;
  close(): void;
}

/** A contender is a running server with its tables. */
export interface Contender<Kind extends Table = Table> {
  tables: Kind[];
  pids: { server: number; kafka?: number; mongo?: number };
  /** Waits for the work that follows the moves, such as Gaigel's projector. */
  catchUp?(): Promise<void>;
}

export function anyOf<Item>(items: readonly Item[]): Item {
  return items[Math.floor(Math.random() * items.length)]!;
}

/** Does the work for every item, but only for so many at a time. */
export async function eachAtOnce<Item>(
  items: Item[],
  atOnce: number,
  work: (item: Item) => Promise<unknown>,
) {
  let next = 0;
  async function takeTurns() {
    while (next < items.length) await work(items[next++]!);
  }
  await Promise.all(Array.from({ length: atOnce }, takeTurns));
}

const OPENED_AT_ONCE = 50;

/** Opens the items a few at a time, so that no listen queue overflows. They are closed with the scope. */
export async function openMany<Item extends { close(): void }>(
  scope: Scope,
  count: number,
  open: (index: number) => Promise<Item>,
): Promise<Item[]> {
  const items: Item[] = [];
  scope.defer(() => items.forEach((item) => item.close()));
  await eachAtOnce(
    [...Array(count).keys()],
    OPENED_AT_ONCE,
    async (index) => (items[index] = await open(index)),
  );
  return items;
}
