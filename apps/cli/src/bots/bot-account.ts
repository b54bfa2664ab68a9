import { type GaigelClient, isFailure, type Player } from '@gaigel/client';
import { underFreeName } from '../connect';

export interface Credentials {
  name: string;
  password?: string;
  token?: string;
}

async function signInOrRegister({ account }: GaigelClient, name: string, password: string): Promise<Player> {
  try {
    return (await account.signIn(name, password)).player;
  } catch (error) {
    if (!isFailure(error, 'WRONG_CREDENTIALS')) throw error;
  }
  try {
    return (await account.registerBot(name, password)).player;
  } catch (error) {
    if (!isFailure(error, 'NAME_TAKEN')) throw error;
    throw new Error(`The name ${name} is taken, and this is not its password.`, { cause: error });
  }
}

async function accountFor(client: GaigelClient, { name, password, token }: Credentials): Promise<Player> {
  if (password) return signInOrRegister(client, name, password);
  if (!token) return (await underFreeName(name, (free) => client.account.registerBot(free))).player;
  client.useToken(token);
  return client.players.me();
}

/** Signs in to a bot's account. The first use of a name and password makes it, and without any it is a new one. */
export async function signInBot(client: GaigelClient, credentials: Credentials): Promise<Player> {
  const player = await accountFor(client, credentials);
  if (!player.isBot)
    throw new Error(`${player.name} is a person's account. A program plays under a bot account.`);
  return player;
}
