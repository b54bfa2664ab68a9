import { type ChildProcessByStdio, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Bot } from '@gaigel/bots';

const MAX_LINE_LENGTH = 4096;
/** How long a program has to end by itself once its input has closed, or to deliver its last output. */
const GRACE_MS = 1000;
const FALSE_START_MS = 300;
const IS_WINDOWS = process.platform === 'win32';

const running = new Set<BotProgram>();
process.on('exit', () => running.forEach((program) => program.kill()));

/** A command that reads one message from each line of its input, and writes each answer on a line. */
export class BotProgram {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private partialLine = '';
  private failure: Error | null = null;
  private question: { resolve(answer: string): void; reject(error: Error): void } | null = null;

  constructor(
    command: string,
    private readonly timeLimitSeconds: number,
  ) {
    const { GAIGEL_TOKEN, GAIGEL_PASSWORD, ...env } = process.env;
    // A process group of its own lets the shell be ended together with all that it has started.
    this.child = spawn(command, {
      shell: true,
      detached: !IS_WINDOWS,
      env,
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    running.add(this);
    // A write to a program that has ended fails, which its exit explains better.
    this.child.stdin.on('error', () => undefined);
    this.child.stdout.setEncoding('utf8').on('data', (text: string) => this.read(text));
    this.child.on('error', ({ message }) => this.fail(`The program could not be started: ${message}.`));
    this.child.on('exit', (code, signal) => {
      const report = (): void =>
        this.fail(
          `The program ended ${signal ? `by the signal ${signal}` : `with exit status ${code}`} before it answered.`,
        );
      // Its last answer may still be in the pipe, which a process that it has started can keep open.
      this.child.once('close', report);
      setTimeout(report, GRACE_MS).unref();
    });
  }

  /** Rejects if the program ends at once, as after a mistyped command, so that it spoils nobody's match. */
  static async start(command: string, timeLimitSeconds: number): Promise<BotProgram> {
    const program = new BotProgram(command, timeLimitSeconds);
    await sleep(FALSE_START_MS);
    if (program.failure) throw program.failure;
    return program;
  }

  readonly bot: Bot = async (message) => {
    if (message.legal && this.failure) throw this.failure;
    this.child.stdin.write(`${JSON.stringify(message)}\n`);
    if (!message.legal) return undefined;
    const silence = `The program gave no answer within the time limit of ${this.timeLimitSeconds} s. Does it flush its output?`;
    const timer = setTimeout(() => this.fail(silence), 1000 * this.timeLimitSeconds);
    return new Promise<string>((resolve, reject) => (this.question = { resolve, reject })).finally(() =>
      clearTimeout(timer),
    );
  };

  /** Closes the program's input, and ends it if it does not then end by itself. */
  async close(): Promise<void> {
    const { child } = this;
    child.stdin.end();
    if (child.exitCode === null && child.signalCode === null)
      await once(child, 'exit', { signal: AbortSignal.timeout(GRACE_MS) }).catch(() => undefined);
    this.kill();
  }

  kill(): void {
    const { pid, stdin, stdout } = this.child;
    if (!running.delete(this) || pid === undefined) return;
    try {
      if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
      else process.kill(-pid, 'SIGKILL');
    } catch {
      // The whole group has ended already.
    }
    stdin.destroy();
    stdout.destroy();
  }

  private read(text: string): void {
    const lines = (this.partialLine + text).split('\n');
    this.partialLine = lines.at(-1)!;
    if (lines.some(({ length }) => length > MAX_LINE_LENGTH))
      this.fail(`The program wrote a line that is too long, with over ${MAX_LINE_LENGTH} characters.`);
    for (const line of lines.slice(0, -1)) if (line.trim()) this.take(line);
  }

  private take(line: string): void {
    if (this.question) this.question.resolve(line);
    else
      this.fail(
        `The program wrote ${JSON.stringify(line.slice(0, 80))} when no answer was due. Other output belongs on standard error.`,
      );
    this.question = null;
  }

  private fail(message: string): void {
    this.failure ??= new Error(message);
    this.question?.reject(this.failure);
    this.question = null;
    this.kill();
  }
}
