import type { Progress } from '@gaigel/projections';
import { type Progress as Bar, startProgress } from '../progress';

const LINE_EVERY_MS = 10_000;

/** Shows progress as a bar on a terminal, and elsewhere, such as in a log file, as an occasional line. */
export class Stages implements Progress {
  private stage?: { name: string; total: number | null; done: number; toldAt: number; bar: Bar };

  begin(name: string, total: number | null): void {
    this.end();
    process.stderr.write(`${name} …\n`);
    this.stage = { name, total, done: 0, toldAt: performance.now(), bar: startProgress('', total) };
  }

  advance(steps: number): void {
    const { stage } = this;
    if (!stage) return;
    stage.done += steps;
    stage.bar.advance(steps);
    if (process.stderr.isTTY || performance.now() - stage.toldAt < LINE_EVERY_MS) return;
    stage.toldAt = performance.now();
    process.stderr.write(`${stage.name}: ${stage.done}${stage.total === null ? '' : ` of ${stage.total}`}\n`);
  }

  end(): void {
    this.stage?.bar.stop();
    this.stage = undefined;
  }
}
