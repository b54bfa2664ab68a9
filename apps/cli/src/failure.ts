/** Prints one line on standard error, in the form that Commander uses. The command goes on, but will exit with 1. */
export function reportFailure(error: unknown): void {
  process.exitCode = 1;
  process.stderr.write(failureLine(error));
}

/** Exits even if sockets are still open, but only after all output has been flushed. */
export function exitOnFailure(error: unknown): void {
  process.exitCode = 1;
  process.stderr.write(failureLine(error), () => process.stdout.write('', () => process.exit()));
}

/** A reader that has seen enough, as in `gaigel export | head`, is no failure. */
export function exitWhenOutputCloses(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') reportFailure(error);
    process.exit();
  });
  process.stderr.on('error', () => process.exit());
}

function failureLine(error: unknown): string {
  return `error: ${causeOf(error).replace(/\s*\n\s*/g, ' ')}\n`;
}

function causeOf(error: unknown): string {
  // A connection refused on every address of a host has no message of its own.
  if (error instanceof AggregateError && error.message === '') return causeOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
