import { randomBytes } from 'node:crypto';
import { Caller } from './api';
import { until } from './until';

export const PASSWORD = 'Schellen-Sau 101';
export const PLAYER = 'id name isBot isRegistered';
const SIGNED_IN = `token expiresAt recoveryCode player { ${PLAYER} }`;

const SUCCESSES: Record<string, string> = {
  rename: `... on Player { ${PLAYER} }`,
  signOutEverywhere: `... on SignedOut { replacement { ${SIGNED_IN} } }`,
  createRecoveryCode: '... on RecoveryCodeCreated { recoveryCode }',
  eraseAccount: '... on AccountErased { playerId }',
};

/** Returns a name that occurs in no file and in no other test. */
export function freshName(stem = 'Name') {
  return `${stem}-${randomBytes(5).toString('hex')}`;
}

/** Sends an account mutation, and returns its result even if that is a failure. */
export function ask(caller: Caller, mutation: string, args: Record<string, string> = {}) {
  return caller.send(mutation, args, SUCCESSES[mutation] ?? `... on SignedIn { ${SIGNED_IN} }`);
}

export function callerOf(url: string, signedIn: any) {
  if (signedIn.code) throw new Error(`${signedIn.code}: ${signedIn.message}`);
  return Object.assign(new Caller(url, signedIn.token, signedIn.player.id), {
    name: signedIn.player.name as string,
    recoveryCode: signedIn.recoveryCode as string,
  });
}

export async function member(url: string, name = freshName()) {
  return callerOf(url, await ask(new Caller(url), 'register', { name, password: PASSWORD }));
}

export function signIn(url: string, name: string, password = PASSWORD) {
  return ask(new Caller(url), 'signIn', { name, password });
}

/** Returns what the server makes of the token, asked with a query that reads no database. */
export async function verdictOn(caller: Caller): Promise<string> {
  const code = await caller.errorOf('{ table(id: "none") { id } }');
  return code === 'NOT_FOUND' ? 'good' : code;
}

/** Opens a socket of the caller's that follows a table, and waits for its first update. */
export async function openFeed(caller: Caller, tableId?: string) {
  const feed = caller.follow(tableId ?? (await caller.must('createTable', {})).tableId);
  await until(() => feed.results[0]);
  return feed;
}
