import pino, { type Logger } from 'pino';

export type { Logger };

const MAX_UNWRITTEN_BYTES = 2 ** 20;

/** Logs JSON lines to standard error, which leaves standard output to a command's results. */
export function createLogger({ logLevel }: { logLevel: string }): Logger {
  return pino(
    {
      level: logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    // On a full disk, lines are dropped rather than end the process.
    pino.destination({ dest: 2, sync: true, maxLength: MAX_UNWRITTEN_BYTES }).on('error', () => undefined),
  );
}
