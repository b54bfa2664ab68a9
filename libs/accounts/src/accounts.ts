import { banned, revocationOf, revoked } from '@gaigel/player';
import { invalidInput, Refusal } from '@gaigel/refusal';
import { type Account, newAccount, type Player, playerOf, tombstoneOf, withSessionsEnded } from './account';
import type { AccountBook } from './account-book';
import { claimOn, cleanName, nameKeyOf, withName } from './names';
import { hashPassword, isPassword } from './passwords';
import type { Session, Tokens } from './tokens';

export interface SignIn {
  player: Player;
  token: string;
  expiresAt: Date;
}

/** What players do with their own accounts. Every method rejects with a `Refusal`. */
export class Accounts {
  constructor(
    private readonly book: AccountBook,
    private readonly tokens: Tokens,
  ) {}

  /** Without a password the token is the only key to the account, and the name is not reserved. */
  async create(typedName: string, password: string | null, isBot: boolean): Promise<SignIn> {
    const name = cleanName(typedName);
    const login = password === null ? undefined : await loginOf(name, password);
    return this.admit(await this.book.add(newAccount({ name, isBot, login })));
  }

  /** The player's tokens stay good, so that a guest can register in the middle of a hand. */
  async register(session: Session, typedName: string, password: string): Promise<SignIn> {
    const name = cleanName(typedName);
    const login = await loginOf(name, password);
    const registered = await this.book.update(session.playerId, async (found) => {
      const account = heldBy(session, found);
      if (!account.login) return { ...account, name, login };
      const isRetry = account.name === name && (await isPassword(password, account.login.passwordHash));
      if (!isRetry) throw new Refusal('FORBIDDEN', 'You are already registered.');
      return account;
    });
    return this.admit(registered);
  }

  async signIn(name: string, password: string): Promise<SignIn> {
    const account = await this.book.byNameKey(nameKeyOf(name));
    if (!(await isPassword(password, account?.login?.passwordHash)) || !account) {
      throw new Refusal('WRONG_CREDENTIALS', 'The name or the password is wrong.');
    }
    if (account.status === 'banned') throw banned();
    return this.admit(account);
  }

  async refresh(session: Session): Promise<SignIn> {
    return this.admit(await this.accountOf(session));
  }

  async describe(session: Session): Promise<{ player: Player; revocations: number }> {
    const account = await this.accountOf(session);
    return { player: playerOf(account), revocations: account.generation };
  }

  async rename(session: Session, typedName: string): Promise<Player> {
    const name = cleanName(typedName);
    const renamed = await this.book.update(session.playerId, (found) =>
      withName(heldBy(session, found), name),
    );
    return playerOf(renamed);
  }

  async changePassword(session: Session, currentPassword: string, newPassword: string): Promise<SignIn> {
    const passwordHash = await hashPassword(newPassword, 'newPassword');
    const changed = await this.book.update(session.playerId, async (found) => {
      const account = heldBy(session, found);
      if (!account.login) throw new Refusal('FORBIDDEN', 'You have no password yet. Register first.');
      await requirePassword(currentPassword, account.login.passwordHash);
      return withSessionsEnded({ ...account, login: { ...account.login, passwordHash } });
    });
    return this.admit(changed);
  }

  /** A player without a password gets a new token, or else could never come back. */
  async signOutEverywhere(session: Session): Promise<SignIn | null> {
    const account = await this.book.update(session.playerId, (found) =>
      withSessionsEnded(heldBy(session, found)),
    );
    return account.login ? null : this.admit(account);
  }

  async erase(session: Session, password: string | null): Promise<void> {
    await this.book.update(session.playerId, async (found) => {
      const account = heldBy(session, found);
      if (account.login) {
        if (password === null) throw invalidInput('password', 'Erasing this account takes its password.');
        await requirePassword(password, account.login.passwordHash);
      }
      return tombstoneOf(account);
    });
  }

  private async accountOf(session: Session): Promise<Account> {
    return heldBy(session, await this.book.byId(session.playerId));
  }

  /** The generation comes from the document that was checked, so a later change revokes this token too. */
  private async admit(account: Account): Promise<SignIn> {
    const { _id: playerId, isBot, generation } = account;
    const player = playerOf(account);
    const { isRegistered } = player;
    return { player, ...(await this.tokens.issue({ playerId, isBot, isRegistered, generation })) };
  }
}

/** The store can know of a revocation before the log does. */
function heldBy(session: Session, account: Account | null): Account {
  if (account === null) throw revoked();
  const refusal = revocationOf(session.generation, account);
  if (refusal) throw refusal;
  return account;
}

async function loginOf(name: string, password: string): Promise<Account['login']> {
  return { ...claimOn(name), passwordHash: await hashPassword(password, 'password') };
}

async function requirePassword(password: string, passwordHash: string): Promise<void> {
  if (!(await isPassword(password, passwordHash))) {
    throw new Refusal('WRONG_CREDENTIALS', 'The password is wrong.');
  }
}
