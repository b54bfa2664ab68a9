import type { Witness } from '@gaigel/fair-deal';

/** The part of `localStorage` that the client uses. */
export interface DealStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/** By hand number: the running hand and the next one. */
export type Witnesses = Map<number, Witness>;

export function memoryStorage(): DealStorage {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}

/** What cannot be read counts as forgotten: the hand is then checked without one's own salt. */
export function loadWitnesses(storage: DealStorage, key: string): Witnesses {
  try {
    return new Map(JSON.parse(storage.getItem(key) ?? '[]') as [number, Witness][]);
  } catch {
    return new Map();
  }
}

export function saveWitnesses(storage: DealStorage, key: string, witnesses: Witnesses): void {
  try {
    if (witnesses.size === 0) storage.removeItem(key);
    else storage.setItem(key, JSON.stringify([...witnesses]));
  } catch {
    // A full or forbidden storage must not stop the game. The checks go on from memory until a reload.
  }
}
