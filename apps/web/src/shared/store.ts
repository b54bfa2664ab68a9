import { useSyncExternalStore } from 'react';

/** A value outside React that components can follow. */
export interface Store<Value> {
  get: () => Value;
  set: (value: Value) => void;
  subscribe: (listener: () => void) => () => void;
}

export function createStore<Value>(initial: Value): Store<Value> {
  let value = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => value,
    set(next) {
      value = next;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** Creates a store that outlasts a reload and is the same in every tab. It is emptied when the player signs out. */
export function createSavedStore<Value extends object>(key: string): Store<Value | null> {
  function load(): Value | null {
    try {
      return JSON.parse(localStorage.getItem(key) ?? 'null') as Value | null;
    } catch {
      return null;
    }
  }
  const store = createStore(load());
  addEventListener('storage', (event) => {
    if (event.key === key || event.key === null) store.set(load());
  });
  return {
    ...store,
    set(value) {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(value));
      store.set(value);
    },
  };
}

/** Makes this tab's saved stores read the storage again. The browser tells a tab only of what others write. */
export function reloadSavedStores(): void {
  dispatchEvent(new StorageEvent('storage', { key: null }));
}

export function useStore<Value>({ subscribe, get }: Pick<Store<Value>, 'get' | 'subscribe'>): Value {
  return useSyncExternalStore(subscribe, get);
}
