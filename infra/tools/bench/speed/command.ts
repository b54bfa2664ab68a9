import { existsSync } from 'node:fs';
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { Scope } from './scope';

const BAD_USAGE = 2;
const INTERRUPTED = 130;

export function refuse(message: string): never {
  console.error(message);
  process.exit(BAD_USAGE);
}

export function readFlags<const Options extends NonNullable<ParseArgsConfig['options']>>(
  usage: string,
  options: Options,
) {
  if (process.argv.includes('--help')) {
    console.log(usage);
    process.exit();
  }
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    return refuse(`${(error as Error).message}\n${usage}`);
  }
}

export function wholeNumber(flag: string, text: string | undefined, most: number) {
  if (text === undefined) return undefined;
  const isGood = /^[1-9]\d*$/.test(text) && Number(text) <= most;
  return isGood ? Number(text) : refuse(`--${flag} takes a whole number from 1 to ${most}.`);
}

/** Gives the count or the seconds to use in place of the full ones. */
export type Sized = (full: number) => number;

/** Returns the names in `--only`, or else all. */
export function chosen<Name extends string>(only: string | undefined, names: Name[]): Name[] {
  const asked = only?.split(',') ?? names;
  if (!asked.every((name) => names.includes(name as Name))) {
    refuse(`--only takes one or more of ${names.join(', ')}, joined by commas.`);
  }
  return names.filter((name) => asked.includes(name));
}

/** Progress goes to standard error, which leaves standard output to the results. */
export function logProgress(line: string) {
  console.error(`${process.uptime().toFixed(0).padStart(4)} s  ${line}`);
}

/** Runs the benchmark and exits. It cleans up after a failure, a signal or a hang too. */
export async function runBounded(maxMinutes: number, work: (scope: Scope) => Promise<void>) {
  if (!existsSync('/proc/self/stat'))
    refuse('This benchmark reads CPU and memory from /proc, so it needs Linux.');
  if (!existsSync('dist/apps/cli/main.js')) refuse('The server is not built: run `npm run build`.');
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  const scope = new Scope();
  const ending = await new Promise<{ code: number; message?: string }>((end) => {
    const fail = (error: Error) => end({ code: 1, message: error.message });
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
      process.on(signal, () => end({ code: INTERRUPTED, message: 'Interrupted; cleaning up.' }));
    process.on('uncaughtException', fail);
    setTimeout(() => fail(new Error(`Gave up after ${maxMinutes} minutes.`)), maxMinutes * 60_000);
    work(scope).then(() => end({ code: 0 }), fail);
  });
  if (ending.message) console.error(ending.message);
  await scope.close();
  process.stdout.write('', () => process.exit(ending.code));
}
