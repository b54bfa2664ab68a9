import { randomInt } from 'node:crypto';
import { GaigelClient, isFailure, socketUrlOf } from '@gaigel/client';
import { InvalidArgumentError, Option } from 'commander';
import WebSocket from 'ws';

export function urlOption(): Option {
  return new Option('--url <url>', "the server's address, with or without /graphql")
    .makeOptionMandatory()
    .argParser((url) => {
      if (socketUrlOf(url) !== null) return url;
      throw new InvalidArgumentError('It must be an address such as http://localhost:4000.');
    });
}

export function newClient(url: string, retryForMs?: number): GaigelClient {
  return new GaigelClient({ url, webSocket: WebSocket, retryForMs });
}

/** A server that is unreachable at the start is reported as a mistake. Later outages are waited out. */
export async function connect(url: string, retryForMs?: number): Promise<GaigelClient> {
  const client = newClient(url, retryForMs);
  try {
    await client.connected();
    return client;
  } catch (error) {
    client.close();
    throw new Error(`${(error as Error).message} Is Gaigel running at ${url}?`, { cause: error });
  }
}

/** Anybody can register the name that a command prefers. If it is taken, a number is added to it. */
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
