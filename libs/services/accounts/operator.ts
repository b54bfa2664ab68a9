import { Refusal } from '@gaigel/refusal';
import { StoreUnavailableError } from '@gaigel/store';
import { type Account, type Player, playerOf, tombstoneOf, withSessionsEnded } from './account';
import type { AccountRepository } from './account-repository';
import { type AccountDetails, detailsOf } from './accounts';
import { nameKeyOf } from './names';
import { hashPassword, randomPassword } from './passwords';

export interface AccountRecord extends AccountDetails {
  isBanned: boolean;
  /** The normalised name for signing in. It differs from the shown name after a moderator has reset that. */
  signInName: string | null;
}

/** What an operator can do to a player, who is given by registered name or by id. */
export class Operator {
  constructor(private readonly repository: AccountRepository) {}

  async find(nameOrId: string): Promise<Player> {
    return playerOf(await this.accountOf(nameOrId));
  }

  async describe(nameOrId: string): Promise<AccountRecord> {
    const account = await this.accountOf(nameOrId);
    return {
      ...detailsOf(account),
      isBanned: account.status === 'banned',
      signInName: account.login?.nameKey ?? null,
    };
  }

  /** Erases an account, even a banned one, without its password. This is safe to repeat. */
  async erase(playerId: string): Promise<void> {
    try {
      await this.repository.update(playerId, (account) => tombstoneOf(existing(account)));
    } catch (error) {
      // A server that is busy with SQLite can keep this process from wiping the files. The server then wipes
      // them itself.
      const mayBeDone = error instanceof Refusal || error instanceof StoreUnavailableError;
      if (!mayBeDone || !(await this.repository.confirmErasure(playerId))) throw error;
    }
  }

  /**
   * Sets a random password. It also ends the player's sessions and their recovery code, which a thief may
   * have created. A ban stays.
   */
  async resetPassword(nameOrId: string): Promise<{ player: Player; password: string }> {
    const password = randomPassword();
    const passwordHash = await hashPassword(password, 'password');
    const player = await this.change(nameOrId, (account) => {
      if (!account.login) {
        throw new Refusal('FORBIDDEN', 'This player has not registered, and so has no password.', {
          reason: 'PLAYER_NOT_REGISTERED',
        });
      }
      return withSessionsEnded({
        ...account,
        login: { ...account.login, passwordHash, recoveryCodeHash: undefined },
      });
    });
    return { player, password };
  }

  ban(nameOrId: string): Promise<Player> {
    return this.setStatus(nameOrId, 'banned');
  }

  /** Tokens from before the ban stay revoked. */
  unban(nameOrId: string): Promise<Player> {
    return this.setStatus(nameOrId, 'active');
  }

  private async accountOf(nameOrId: string): Promise<Account> {
    return existing(
      (await this.repository.byId(nameOrId)) ?? (await this.repository.byNameKey(nameKeyOf(nameOrId))),
    );
  }

  private setStatus(nameOrId: string, status: Account['status']): Promise<Player> {
    return this.change(nameOrId, (account) =>
      account.status === status ? account : withSessionsEnded({ ...account, status }),
    );
  }

  private async change(nameOrId: string, change: (account: Account) => Account): Promise<Player> {
    const { id } = await this.find(nameOrId);
    const changed = await this.repository.update(id, (account) => change(existing(account)));
    return playerOf(changed);
  }
}

function existing(account: Account | null): Account {
  if (account) return account;
  throw new Refusal('NOT_FOUND', 'No player has this id or registered name. A guest is found only by id.');
}
