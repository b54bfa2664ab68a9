import { Presets, SingleBar } from 'cli-progress';

export interface Progress {
  advance(steps?: number): void;
  /** Takes the bar off the screen. */
  stop(): void;
}

/**
 * Shows a bar on standard error, or only a count if the total is unknown. It draws nothing unless standard
 * error is a terminal.
 */
export function startProgress(label: string, total: number | null): Progress {
  const bar = new SingleBar(
    {
      stream: process.stderr,
      format: total === null ? `${label} {value}` : `${label} {bar} {value}/{total}, {eta_formatted} left`,
      clearOnComplete: true,
      // Without this, the bar turns the terminal's line wrapping off, and an interrupt leaves it off.
      linewrap: true,
    },
    Presets.shades_classic,
  );
  bar.start(total ?? 0, 0);
  return { advance: (steps = 1) => bar.increment(steps), stop: () => bar.stop() };
}
