export class Program {
  constructor(
    name: string,
    command: string[],
    options?: { logFile?: string; env?: Record<string, string | undefined>; abort?: AbortSignal },
  );
  readonly name: string;
  readonly pid: number;
  /** Resolves to the exit code, or to the name of the signal that ended the program. */
  readonly ended: Promise<number | string>;
  again(): Program;
  signal(signal: NodeJS.Signals): void;
  succeeded(): Promise<void>;
  ready(probe: () => Promise<unknown>): Promise<void>;
  stop(signal?: NodeJS.Signals): Promise<void>;
}
