import { setTimeout as sleep } from 'node:timers/promises';
import type { Program } from '../../services/program';
import { until } from '../../../test/support/until';

const RESTART_PAUSE_MS = 1000;
const UP_WITHIN_MS = 240_000;

/** A service is a program under a supervisor, which starts it again whenever it ends unasked. */
export class Service {
  /** These are the exit codes and signals of the unasked ends. A server that starts during an outage exits with 1. */
  readonly unaskedEnds: (number | string)[] = [];
  private isWanted = true;
  private isClosed = false;

  constructor(
    private program: Program,
    private readonly probe: () => Promise<unknown>,
  ) {
    void this.supervise(program);
  }

  get name() {
    return this.program.name;
  }

  isUp() {
    return this.probe().then(Boolean, () => false);
  }

  async untilUp() {
    await until(() => this.isUp(), UP_WITHIN_MS).catch(() => {
      throw new Error(`${this.name} did not come up.`);
    });
  }

  signal(signal: NodeJS.Signals) {
    this.program.signal(signal);
  }

  stop(signal: NodeJS.Signals) {
    this.isWanted = false;
    return this.program.stop(signal);
  }

  /** Stops the service for good, even if a fault that is under way still asks for a start. */
  close() {
    this.isClosed = true;
    return this.stop('SIGKILL');
  }

  start() {
    if (this.isClosed) return;
    this.isWanted = true;
    void this.supervise((this.program = this.program.again()));
  }

  private async supervise(program: Program) {
    const isCurrent = () => this.isWanted && this.program === program;
    const ending = await program.ended;
    if (!isCurrent()) return;
    this.unaskedEnds.push(ending);
    await sleep(RESTART_PAUSE_MS);
    if (isCurrent()) this.start();
  }
}
