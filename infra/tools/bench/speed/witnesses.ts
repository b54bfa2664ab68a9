export const SEATS = 4;
const EVERY_SEAT = (1 << SEATS) - 1;

/** This class tells when all four seats of a table have seen a change. One change is under way at a time. */
export class Witnesses {
  private seats = EVERY_SEAT;
  private allSaw?: () => void;
  private reject?: (error: Error) => void;
  private failure?: Error;

  /** Call this before asking for the change. */
  expect(): Promise<void> {
    this.seats = 0;
    return this.unlessFailed((resolve) => (this.allSaw = resolve));
  }

  /** Waits for something else at the table, but not past a failure. */
  unlessFailed<Value = void>(wait: (resolve: (value: Value) => void) => void): Promise<Value> {
    if (this.failure) return Promise.reject(this.failure);
    return new Promise((resolve, reject) => {
      this.reject = reject;
      wait(resolve);
    });
  }

  saw(seat: number) {
    // Otherwise this sighting would be taken for one of the next move.
    if (this.seats & (1 << seat)) return this.fail(new Error(`Seat ${seat} saw a change that nobody made.`));
    this.seats |= 1 << seat;
    if (this.seats === EVERY_SEAT) this.allSaw!();
  }

  /** Fails the change that is under way, and every later one. */
  readonly fail = (error: Error) => {
    this.failure ??= error;
    this.reject?.(error);
  };

  throwIfFailed() {
    if (this.failure) throw this.failure;
  }
}
