import { banned, revocationOf, revoked } from '@gaigel/players';
import { invalidInput, Refusal, type RefusalCode } from '@gaigel/refusal';
import { keyReused } from '@gaigel/streams';
import {
  type Account,
  type Login,
  newAccount,
  type Player,
  playerOf,
  tombstoneOf,
  withSessionsEnded,
} from './account';
import type { AccountRepository } from './account-repository';
import { claimOn, cleanName, nameKeyOf, withName } from './names';
import { hashPassword, isPassword } from './passwords';
import { BARE_RETRY_WINDOW_MS, checkKey, KeyedRequest } from './receipts';
import { hashRecoveryCode, isRecoveryCode, recoveryCodeOf } from './recovery-codes';
import { RevokedToken, type Session, sessionIn, type Tokens } from './tokens';

export interface SignIn {
  player: Player;
  token: string;
  expiresAt: Date;
  /** The code is given only to the request that created it. */
  recoveryCode: string | null;
}

export interface AccountDetails {
  player: Player;
  revocations: number;
  hasRecoveryCode: boolean;
}

type Key = string | null;

/** What players do with their own accounts. Every method may reject with a `Refusal`. */
export class Accounts {
  constructor(
    private readonly repository: AccountRepository,
    private readonly tokens: Tokens,
  ) {}

  /** Without a password the token is the only way to the account, and the name is not reserved. */
  async create(typedName: string, password: string | null, isBot: boolean, key: Key = null): Promise<SignIn> {
    const name = cleanName(typedName);
    const request = new KeyedRequest(key, 'create', name, isBot, password !== null);
    let account = newAccount({ name, isBot });
    if (password !== null) account = await this.withLogin(account, await loginOf(name, password), request);
    try {
      await this.repository.add({ ...account, signUp: request.receipt(account, account) });
    } catch (error) {
      // A retry conflicts with the name or the key of its first attempt.
      const first = hasCode(error, 'NAME_TAKEN') ? await this.firstAttemptOf(request, password) : null;
      if (first === null) throw error;
      account = first;
    }
    return this.issueToken(account, request);
  }

  /** The player's tokens stay valid, so that a guest can register in the middle of a hand. */
  async register(session: Session, typedName: string, password: string, key: Key = null): Promise<SignIn> {
    const name = cleanName(typedName);
    const request = new KeyedRequest(key, 'register', name);
    const login = await loginOf(name, password);
    const registered = await this.changeOnce(session, request, password, async (account) => {
      if (!account.login) return this.withLogin({ ...account, name }, login, request);
      const isRetry = account.name === name && (await hasPassword(account, password));
      if (!isRetry)
        throw new Refusal('FORBIDDEN', 'You are already registered.', { reason: 'ALREADY_REGISTERED' });
      return account;
    });
    return this.issueToken(registered, request);
  }

  async signIn(name: string, password: string, key: Key = null): Promise<SignIn> {
    checkKey(key);
    const account = await this.repository.byNameKey(nameKeyOf(name));
    if (!(await hasPassword(account, password)) || !account) {
      throw new Refusal('WRONG_CREDENTIALS', 'The name or the password is wrong.');
    }
    if (account.status === 'banned') throw banned();
    return this.issueToken(account);
  }

  async refresh(session: Session, key: Key = null): Promise<SignIn> {
    checkKey(key);
    return this.issueToken(await this.accountOf(session));
  }

  async describe(session: Session): Promise<AccountDetails> {
    return detailsOf(await this.accountOf(session));
  }

  async rename(session: Session, typedName: string, key: Key = null): Promise<Player> {
    const name = cleanName(typedName);
    const request = new KeyedRequest(key, 'rename', name);
    return playerOf(await this.changeOnce(session, request, null, (account) => withName(account, name)));
  }

  /** This replaces the recovery code too, since whoever knew the former password could have created that code. */
  async changePassword(
    caller: Session | RevokedToken,
    currentPassword: string,
    newPassword: string,
    key: Key = null,
  ): Promise<SignIn> {
    const request = new KeyedRequest(key, 'changePassword');
    const passwordHash = await hashPassword(newPassword, 'newPassword');
    const changed = await this.changeOnce(caller, request, newPassword, async (account) => {
      const login = { ...(await loginOpenedBy(currentPassword, account)), passwordHash };
      const ended = withSessionsEnded({ ...account, login });
      return login.recoveryCodeHash === undefined ? ended : this.withLogin(ended, login, request);
    });
    return this.issueToken(changed, request);
  }

  /** Creates a new recovery code, after which the former one stops working. */
  async createRecoveryCode(session: Session, password: string, key: Key = null): Promise<string> {
    const request = new KeyedRequest(key, 'createRecoveryCode');
    const changed = await this.changeOnce(session, request, password, async (account) =>
      this.withLogin(account, await loginOpenedBy(password, account), request),
    );
    const code = await this.codeMadeBy(request, changed);
    if (code === null) throw keyReused();
    return code;
  }

  /** Sets a new password, ends all sessions, and replaces the code that it has used up. */
  async recover(name: string, code: string, newPassword: string, key: Key = null): Promise<SignIn> {
    const request = new KeyedRequest(key, 'recover');
    const passwordHash = await hashPassword(newPassword, 'newPassword');
    const wrong = new Refusal('WRONG_CREDENTIALS', 'The name or the recovery code is wrong.', {
      reason: 'WRONG_RECOVERY_CODE',
    });
    const found = await this.repository.byNameKey(nameKeyOf(name));
    if (found === null) throw wrong;
    const recovered = await this.repository.update(found._id, async (account) => {
      if (!account?.login) throw wrong;
      const receipt = request.receiptOn(account);
      if (receipt && request.repeats(receipt, account) && (await hasPassword(account, newPassword)))
        return account;
      if (!isRecoveryCode(code, account.login.recoveryCodeHash)) throw wrong;
      if (account.status === 'banned') throw banned();
      if (receipt) throw keyReused();
      const login = { ...account.login, passwordHash };
      return request.withReceipt(account, await this.withLogin(withSessionsEnded(account), login, request));
    });
    return this.issueToken(recovered, request);
  }

  /** A player without a password gets a new token, since they could otherwise never come back. */
  async signOutEverywhere(caller: Session | RevokedToken, key: Key = null): Promise<SignIn | null> {
    const account = await this.changeOnce(caller, new KeyedRequest(key, 'signOut'), null, withSessionsEnded);
    return account.login ? null : this.issueToken(account);
  }

  async erase(caller: Session | RevokedToken, password: string | null, key: Key = null): Promise<void> {
    checkKey(key);
    const { playerId } = sessionIn(caller);
    try {
      await this.repository.update(playerId, async (found) => {
        const account = heldBy(caller, found);
        if (account.login) {
          if (password === null)
            throw invalidInput('password', 'To erase this account, give its password.', 'PASSWORD_REQUIRED');
          await loginOpenedBy(password, account);
        }
        return tombstoneOf(account);
      });
    } catch (error) {
      // An erasure leaves no receipt. It needs none, since its answer holds no secret.
      const mayBeRetry = key !== null && hasCode(error, 'UNAUTHENTICATED');
      if (!mayBeRetry || !(await this.repository.confirmErasure(playerId))) throw error;
    }
  }

  /**
   * Makes the change unless a receipt shows that it is done. A retry needs the key, a token that was valid at
   * the time, and the password if the request named the one that holds afterwards.
   */
  private changeOnce(
    caller: Session | RevokedToken,
    request: KeyedRequest,
    password: string | null,
    change: (account: Account) => Account | Promise<Account>,
  ): Promise<Account> {
    const { playerId, generation } = sessionIn(caller);
    return this.repository.update(playerId, async (found) => {
      const receipt = found && request.receiptOn(found);
      const isRetry = receipt && generation >= receipt.formerGeneration && request.repeats(receipt, found);
      if (isRetry && (password === null || (await hasPassword(found, password)))) return found;
      const account = heldBy(caller, found);
      if (receipt) throw keyReused();
      return request.withReceipt(account, await change(account));
    });
  }

  private async firstAttemptOf(request: KeyedRequest, password: string | null): Promise<Account | null> {
    const account = request.keyHash === null ? null : await this.repository.bySignUpKey(request.keyHash);
    if (!account?.signUp) return null;
    // Any later change to the account shows that the first answer arrived, so this is then no retry.
    const isRetry =
      account.revision === 0 &&
      (password === null
        ? request.repeats(account.signUp, account, BARE_RETRY_WINDOW_MS)
        : request.repeats(account.signUp, account) && (await hasPassword(account, password)));
    if (!isRetry) throw keyReused();
    return account;
  }

  private async withLogin(account: Account, login: Login, request: KeyedRequest): Promise<Account> {
    const recoveryCodeHash = hashRecoveryCode(await this.codeFor(request, account));
    return { ...account, login: { ...login, recoveryCodeHash } };
  }

  /**
   * The code is derived from the request's secret, so that a retry can show it again although only its hash
   * is stored.
   */
  private async codeFor({ secret }: KeyedRequest, { _id, generation }: Account): Promise<string> {
    return recoveryCodeOf(await this.tokens.derive('recovery code', _id, generation, secret));
  }

  private async codeMadeBy(request: KeyedRequest, account: Account): Promise<string | null> {
    const codeHash = account.login?.recoveryCodeHash;
    const code = codeHash === undefined ? null : await this.codeFor(request, account);
    return code !== null && isRecoveryCode(code, codeHash) ? code : null;
  }

  private async accountOf(session: Session): Promise<Account> {
    return heldBy(session, await this.repository.byId(session.playerId));
  }

  /** The generation comes from the document that was checked, so a later change revokes this token too. */
  private async issueToken(account: Account, request?: KeyedRequest): Promise<SignIn> {
    const { _id: playerId, isBot, generation } = account;
    const player = playerOf(account);
    const issued = await this.tokens.issue({
      playerId,
      isBot,
      isRegistered: player.isRegistered,
      generation,
    });
    return { player, ...issued, recoveryCode: request ? await this.codeMadeBy(request, account) : null };
  }
}

export function detailsOf(account: Account): AccountDetails {
  const hasRecoveryCode = account.login?.recoveryCodeHash !== undefined;
  return { player: playerOf(account), revocations: account.generation, hasRecoveryCode };
}

/**
 * Returns the account if the caller's session is still valid for it. The store can know of a revocation
 * before the log does.
 */
function heldBy(caller: Session | RevokedToken, account: Account | null): Account {
  if (caller instanceof RevokedToken) throw caller;
  if (account === null) throw revoked();
  const refusal = revocationOf(caller.generation, account);
  if (refusal) throw refusal;
  return account;
}

async function loginOf(name: string, password: string): Promise<Login> {
  return { ...claimOn(name), passwordHash: await hashPassword(password, 'password') };
}

function hasPassword(account: Account | null, password: string): Promise<boolean> {
  return isPassword(password, account?.login?.passwordHash);
}

async function loginOpenedBy(password: string, account: Account): Promise<Login> {
  if (!account.login)
    throw new Refusal('FORBIDDEN', 'You have no password yet. Register first.', { reason: 'NOT_REGISTERED' });
  if (!(await hasPassword(account, password)))
    throw new Refusal('WRONG_CREDENTIALS', 'The password is wrong.', { reason: 'WRONG_PASSWORD' });
  return account.login;
}

function hasCode(error: unknown, code: RefusalCode): boolean {
  return error instanceof Refusal && error.code === code;
}
