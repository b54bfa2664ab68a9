import type { Program } from './program';

export function startMongo(options: {
  folder: string;
  port?: number;
  frugal?: boolean;
  abort?: AbortSignal;
}): Promise<{ url: string; program: Program }>;
