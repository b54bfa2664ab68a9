import { randomBytes } from 'node:crypto';
import { type Access, FIRST_ACCESS, LOOK_KINDS, type Looks } from '@gaigel/players';
import type { Collection, Index } from '@gaigel/store';

/** What anybody may know of an account. */
export interface Player {
  id: string;
  name: string;
  isBot: boolean;
  isRegistered: boolean;
  createdAt: Date;
}

interface AccountBase extends Access {
  _id: string;
  /** Every change is a compare-and-set on this number. */
  revision: number;
  /** This is set until the log holds this generation. Any node that finds it set publishes the change. */
  unpublished?: true;
}

export interface Login {
  /** The normalised name, which signing in compares. */
  nameKey: string;
  /** The prefixes of the name's words, by which a search finds it. */
  searchKeys: string[];
  /** The exemption is empty, except for a name from before looks were compared, where it is the account's id. */
  looks: Looks & { exemption: string };
  passwordHash: string;
  recoveryCodeHash?: string;
}

/** The proof that a request was carried out under an idempotency key. */
export interface Receipt {
  keyHash: string;
  inputDigest: string;
  at: string;
  formerGeneration: number;
  generation: number;
}

export interface Account extends AccountBase {
  status: 'active' | 'banned';
  name: string;
  isBot: boolean;
  createdAt: string;
  /** Guests and bots that have only a token have no login. */
  login?: Login;
  /** The receipt of the request that created the account. */
  signUp?: Receipt;
  /** The receipts of the latest changes, newest first. */
  receipts?: Receipt[];
}

/** What is left of an erased account until the log has recorded the erasure. */
export interface Tombstone extends AccountBase {
  status: 'erased';
}

export const NAME_INDEX: Index = { fields: ['login.nameKey'], unique: true };

export const SEARCH_INDEX: Index = {
  fields: ['login.searchKeys', 'login.nameKey'],
  arrayField: 'login.searchKeys',
};

export type LookKind = keyof Looks;

/** This unique index decides a race between two names that look alike. */
export function lookIndex(kind: LookKind): Index {
  return { fields: [`login.looks.${kind}`, 'login.looks.exemption'], unique: true };
}

export const accountCollection: Collection<Account | Tombstone> = {
  name: 'players',
  scope: 'private',
  indexes: [
    NAME_INDEX,
    SEARCH_INDEX,
    ...LOOK_KINDS.map(lookIndex),
    { fields: ['signUp.keyHash'], unique: true },
    { fields: ['unpublished'] },
  ],
};

export const PLAYER_ID_PATTERN = /^[0-9a-f]{20}$/;

export function newAccount(fields: Pick<Account, 'name' | 'isBot' | 'login'>): Account {
  return {
    _id: randomBytes(10).toString('hex'),
    ...fields,
    createdAt: new Date().toISOString(),
    revision: 0,
    generation: FIRST_ACCESS.generation,
    status: 'active',
  };
}

export function withSessionsEnded(account: Account): Account {
  return { ...account, generation: account.generation + 1, unpublished: true };
}

export function tombstoneOf({ _id, revision, generation }: Account): Tombstone {
  return { _id, revision, generation: generation + 1, status: 'erased', unpublished: true };
}

/** The log is ahead only if the store comes from an older backup. An unreadable stream has no generation to compare. */
export function isBehind(account: Account, logged: Access): boolean {
  return account.generation < logged.generation && Number.isFinite(logged.generation);
}

export function unlessErased(document: Account | Tombstone | null | undefined): Account | null {
  return !document || document.status === 'erased' ? null : document;
}

export function playerOf({ _id, name, isBot, login, createdAt }: Account): Player {
  return { id: _id, name, isBot, isRegistered: login !== undefined, createdAt: new Date(createdAt) };
}
