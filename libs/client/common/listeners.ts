export type Listener<Value> = (value: Value) => void;

export class Listeners<Value> {
  private readonly listeners = new Set<Listener<Value>>();

  /** Gives the function that removes it again. */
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

  tell(value: Value): void {
    for (const listener of [...this.listeners]) {
      try {
        listener(value);
      } catch (error) {
        // Thrown here, a caller's bug would take the socket down and starve the other listeners.
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }
}
