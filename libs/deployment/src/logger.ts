import pino, { type Logger } from 'pino';
import type { Settings } from '@gaigel/settings';

export type { Logger };

/** JSON lines on standard error, which leaves standard output to a command's results. */
export function createLogger({ logLevel }: Pick<Settings, 'logLevel'>): Logger {
  return pino(
    {
      level: logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    pino.destination({ dest: 2, sync: true }),
  );
}
