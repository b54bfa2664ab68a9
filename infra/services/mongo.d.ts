import type { Program } from './program';

export function startMongo(options: {
  folder: string;
  port?: number;
  abort?: AbortSignal;
}): Promise<{ url: string; program: Program }>;
