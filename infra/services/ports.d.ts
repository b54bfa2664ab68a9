export const LOOPBACK: string;
export function freePort(preferred?: number): Promise<number>;
export function onFreePort<Result>(
  preferred: number,
  start: (port: number) => Promise<Result>,
): Promise<Result>;
