export type Listener<Value> = (value: Value) => void;

export class Listeners<Value> {
  private readonly listeners = new Set<Listener<Value>>();

  /** Returns a function that removes the listener. */
  add(listener: Listener<Value>): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  next(): Promise<Value> {
    return new Promise((resolve) => {
      const remove = this.add((value) => {
        remove();
        resolve(value);
      });
    });
  }

  emit(value: Value): void {
    for (const listener of [...this.listeners]) {
      try {
        listener(value);
      } catch (error) {
        // Rethrow later. Thrown here, a listener's error would close the socket and skip the other listeners.
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }
}
