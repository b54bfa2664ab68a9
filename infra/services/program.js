import { spawn } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const STOP_GRACE_MS = 30_000;
const READY_WITHIN_MS = 180_000;
const LOG_LINES_SHOWN = 12;

// Descriptor 3 is a pipe from this process. It closes however this process ends, even by SIGKILL,
// and then the program is told to stop, and woken in case it is frozen.
const LIFELINE = '(read -r _ <&3; kill -TERM $$; kill -CONT $$) >/dev/null 2>&1 & exec "$@" 3<&-';

/** A program is a child process that never outlives this one. */
export class Program {
  #child;
  #logFile;
  #running = true;
  #launch;

  /** The program's output goes to `logFile`, or else to this process's own. `abort` stops the program. */
  constructor(name, [command, ...args], { logFile, env, abort, keepsLog = false } = {}) {
    abort?.throwIfAborted();
    this.name = name;
    this.#logFile = logFile;
    this.#launch = [name, [command, ...args], { logFile, env, abort, keepsLog: true }];
    const output = logFile ? openSync(logFile, keepsLog ? 'a' : 'w') : 'inherit';
    this.#child = spawn('sh', ['-c', LIFELINE, 'sh', command, ...args], {
      stdio: ['ignore', output, output, 'pipe'],
      env: { ...process.env, ...env },
      // Ctrl-C then reaches only this process, which stops its children in order.
      detached: true,
    });
    if (logFile) closeSync(output);

    const stop = () => void this.stop();
    abort?.addEventListener('abort', stop);
    /** Resolves to the exit code, or to the name of the signal that ended it. */
    this.ended = new Promise((resolve) => {
      this.#child.once('exit', (code, signal) => resolve(signal ?? code));
      this.#child.once('error', (error) => resolve(error.message));
    }).finally(() => {
      this.#running = false;
      this.#child.stdio[3].destroy();
      abort?.removeEventListener('abort', stop);
    });
  }

  get pid() {
    return this.#child.pid;
  }

  /** Runs the same command once more, and appends its output to the same log. */
  again() {
    return new Program(...this.#launch);
  }

  signal(signal) {
    this.#child.kill(signal);
  }

  async succeeded() {
    if ((await this.ended) !== 0) throw await this.failure('failed');
  }

  /** Calls `probe` until it resolves. Fails as soon as the program ends. */
  async ready(probe) {
    const deadline = Date.now() + READY_WITHIN_MS;
    while (this.#running) {
      try {
        await Promise.race([probe(), this.ended]);
        if (this.#running) return;
      } catch (error) {
        if (Date.now() > deadline) {
          await this.stop();
          throw await this.failure(`did not get ready: ${error.message}`);
        }
        await sleep(200);
      }
    }
    throw await this.failure('did not start');
  }

  /** Returns an error that tells how the program ended, with the end of its log. */
  async failure(what) {
    const ending = await this.ended;
    const headline = `${this.name} ${what} (${typeof ending === 'number' ? `exit code ${ending}` : ending}).`;
    if (!this.#logFile) return new Error(headline);
    const log = readFileSync(this.#logFile, 'utf8');
    const lines = log.split('\n').filter((line) => line && !/^\s+(at |\.\.\. )|"s":"I"/.test(line));
    const tail = lines.slice(-LOG_LINES_SHOWN).map((line) => `\n  ${line.slice(0, 400)}`);
    const error = new Error(tail.length ? `${headline} Its log ends:${tail.join('')}` : headline);
    return Object.assign(error, { portTaken: /Address already in use/i.test(log) });
  }

  async stop(signal = 'SIGTERM') {
    this.#child.kill(signal);
    const killTimer = setTimeout(() => this.#child.kill('SIGKILL'), STOP_GRACE_MS);
    await this.ended;
    clearTimeout(killTimer);
  }
}
