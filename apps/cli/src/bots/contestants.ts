import { constants } from 'node:os';
import { BOT_LEVELS, type BotLevel } from '@gaigel/bots';
import { Argument, InvalidArgumentError, Option } from 'commander';

const PREFIX = 'exec:';
const MAX_TIME_LIMIT_SECONDS = 86_400;

/** A house bot's level, or a command, as the user typed it. */
export type BotName = BotLevel | `${typeof PREFIX}${string}`;

export function isLevel(name: string): name is BotLevel {
  return BOT_LEVELS.some((level) => level === name);
}

export function commandOf(name: string): string {
  return name.slice(PREFIX.length);
}

export function botArgument(flag: string, description: string): Argument {
  const choices = `${BOT_LEVELS.join(', ')} or "${PREFIX}COMMAND"`;
  return new Argument(flag, `${description}: ${choices}`).argParser((name) => {
    if (isLevel(name) || (name.startsWith(PREFIX) && commandOf(name).trim())) return name;
    throw new InvalidArgumentError(`It must be ${choices}.`);
  });
}

export function timeLimitOption(): Option {
  return new Option(
    '--time-limit <seconds>',
    'how long a program may take for one answer, its start included, and to end',
  )
    .default(10)
    .argParser((text) => {
      if (Number(text) > 0 && Number(text) <= MAX_TIME_LIMIT_SECONDS) return Number(text);
      throw new InvalidArgumentError(`It must be a number above 0, and at most ${MAX_TIME_LIMIT_SECONDS}.`);
    });
}

/** Programs are ended when this process exits, which Node's own handling of a signal would skip. */
export function exitOnSignals(beforeExit: () => Promise<unknown> = () => Promise.resolve()): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const)
    process.on(signal, () => void beforeExit().finally(() => process.exit(128 + constants.signals[signal])));
}
