import type { Logger } from './logger';

/** Shuts down what was started, the last first, also when the start fails half-way. */
export class Closers {
  private readonly steps: (() => unknown)[] = [];

  closeLater<Part extends { close(): unknown }>(part: Part): Part {
    this.steps.unshift(() => part.close());
    return part;
  }

  stopLater<Part extends { stop(): unknown }>(part: Part): Part {
    this.steps.unshift(() => part.stop());
    return part;
  }

  async run(logger: Logger): Promise<void> {
    // After a failed start, parts that were starting side by side may still be added meanwhile.
    for (let step = this.steps.shift(); step; step = this.steps.shift()) {
      try {
        await step();
      } catch (error) {
        logger.warn({ err: error }, 'A part did not shut down cleanly');
      }
    }
  }
}
