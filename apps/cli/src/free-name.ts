import { randomInt } from 'node:crypto';
import { isFailure } from '@gaigel/client';

/** Anybody can register the name that a command likes to use. It then takes a number as well. */
export async function underFreeName<Made>(
  name: string,
  make: (name: string) => Promise<Made>,
): Promise<Made> {
  try {
    return await make(name);
  } catch (error) {
    if (!isFailure(error, 'NAME_TAKEN')) throw error;
    return make(`${name} ${randomInt(100_000, 1_000_000)}`);
  }
}
