import { type ChildProcessByStdio, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Bot, quoted, type SendSignal } from '@gaigel/bots';

const MAX_LINE_LENGTH = 4096;
/** How long a program that has ended has to deliver its last output. */
const GRACE_MS = 1000;
const FALSE_START_MS = 300;
const IS_WINDOWS = process.platform === 'win32';

/** The commands that did not end when their input closed. Waiting for each of their processes would stall a run. */
const lingering = new Set<string>();
const running = new Set<BotProgram>();
process.on('exit', () => running.forEach((program) => program.kill()));

interface Question {
  send?: SendSignal;
  resolve(answer: string): void;
  reject(error: Error): void;
}

/** A command that reads one message from each line of its input, and writes each answer on a line. */
export class BotProgram {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private partialLine = '';
  private readonly failing = new AbortController();
  private question: Question | null = null;
  private hasAnswered = false;
  /** The hand whose end the program was told of after its latest answer. */
  private endedHand: number | null = null;
  /** Rejects at the program's first fault, even if no answer is due. */
  readonly failed: Promise<never> = once(this.failing.signal, 'abort').then(() => {
    throw this.failing.signal.reason;
  });

  constructor(
    private readonly command: string,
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
    this.failed.catch(() => undefined);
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
    await Promise.race([sleep(FALSE_START_MS), program.failed]);
    return program;
  }

  readonly bot: Bot = async (message, send) => {
    if (message.legal) this.failing.signal.throwIfAborted();
    this.child.stdin.write(`${JSON.stringify(message)}\n`);
    if (!message.legal) {
      this.endedHand = message.hand;
      return undefined;
    }
    const answer = new Promise<string>((resolve, reject) => (this.question = { send, resolve, reject }));
    const { question } = this;
    // If this process was busy, the answer may be waiting in the pipe, which is read before an immediate runs.
    const timer = setTimeout(
      () => setImmediate(() => this.question === question && this.fail(this.silence())),
      1000 * this.timeLimitSeconds,
    );
    return answer.finally(() => clearTimeout(timer));
  };

  /** Closes the program's input, and gives it the time limit to save its work and end. */
  async close(): Promise<void> {
    const { child, command, timeLimitSeconds } = this;
    child.stdin.end();
    if (child.exitCode === null && child.signalCode === null && !lingering.has(command))
      await once(child, 'exit', { signal: AbortSignal.timeout(Math.ceil(1000 * timeLimitSeconds)) }).catch(
        () => {
          if (!lingering.has(command))
            process.stderr.write(
              `warning: ${quoted(command)} did not end within ${timeLimitSeconds} s of the end of its input, so it is killed.\n`,
            );
          lingering.add(command);
        },
      );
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

  private silence(): string {
    const hint = this.partialLine.trim()
      ? `It wrote ${quoted(this.partialLine)}, but did not end the line.`
      : `Does it flush its output${this.hasAnswered ? '' : ', or need a higher --time-limit to start'}?`;
    return `The program gave no answer within the time limit of ${this.timeLimitSeconds} s. ${hint}`;
  }

  private read(text: string): void {
    if (this.failing.signal.aborted) return;
    const lines = (this.partialLine + text).split('\n');
    this.partialLine = lines.at(-1)!;
    if (lines.some(({ length }) => length > MAX_LINE_LENGTH))
      this.fail(`The program wrote a line that is too long, with over ${MAX_LINE_LENGTH} characters.`);
    for (const line of lines.slice(0, -1)) if (line.trim()) this.take(line);
  }

  private take(line: string): void {
    const { question } = this;
    if (question === null) {
      this.fail(
        `The program wrote ${quoted(line)} when no answer was due. Other output belongs on standard error.`,
      );
    } else if (/^\s*signal\b/i.test(line)) {
      try {
        question.send?.(line);
      } catch (error) {
        this.fail((error as Error).message);
      }
    } else {
      question.resolve(line);
      this.question = null;
      this.hasAnswered = true;
      this.endedHand = null;
    }
  }

  private fail(message: string): void {
    // A fault at a hand's last line shows only in the next hand, which would send its author to the wrong place.
    const since =
      this.endedHand === null
        ? ''
        : ` Since its last answer it got the line that ends hand ${this.endedHand}, which has no "legal".`;
    this.failing.abort(new Error(message + since));
    this.question?.reject(this.failing.signal.reason as Error);
    this.question = null;
  }
}
