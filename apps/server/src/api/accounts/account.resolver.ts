import {
  ACCOUNT_KEY,
  Accounts,
  BARE_RETRY_WINDOW_MS,
  MAX_TEXT_LENGTH,
  PASSWORD_LENGTH,
  type Player,
  RETRY_WINDOW_MS,
  type RevokedToken,
  type Session,
  sessionIn,
  SessionWatch,
} from '@gaigel/accounts';
import { Archive } from '@gaigel/read-models';
import { Args, Mutation, Resolver } from '@nestjs/graphql';
import { Caller, MaybeCaller, RevokingCaller } from '../../transport/graphql/caller';
import { Rate } from '../../transport/limits/mutation-rates';
import { ARCHIVE_TIMEOUT_MS } from '../archive/find-hand';
import {
  type AccountErased,
  EraseAccountResult,
  type RecoveryCodeCreated,
  RecoveryCodeResult,
  RenameResult,
  type SignedIn,
  type SignedOut,
  SignInResult,
  SignOutResult,
} from '../players/player.types';
import { PASSWORD_CHECK_RATE, REGISTER_RATE, SIGN_IN_RATE, SIGN_UP_RATE } from './rates';

const NAME = `A name has up to ${MAX_TEXT_LENGTH.name} characters.`;
const PASSWORD = `A password has ${PASSWORD_LENGTH.min} to ${PASSWORD_LENGTH.max} characters.`;
const OPTIONAL_TEXT = { type: () => String, nullable: true };
const KEY = {
  ...OPTIONAL_TEXT,
  description:
    `Makes a retry safe: under the same key and token the request is carried out once, and answered as at first, ` +
    `for ${RETRY_WINDOW_MS / 3600_000} hours, or ${BARE_RETRY_WINDOW_MS / 60_000} minutes for a new player without a password. ` +
    `Take a new random one, of ${ACCOUNT_KEY.minLength} to ${ACCOUNT_KEY.maxLength} characters, for each request, and keep it secret.`,
};
const OPTIONAL_KEY = {
  ...OPTIONAL_TEXT,
  description:
    'The key is checked as in every account mutation. This mutation stores nothing, so a retry is also safe without a key.',
};

@Resolver()
export class AccountResolver {
  constructor(
    private readonly accounts: Accounts,
    private readonly sessionWatch: SessionWatch,
    private readonly archive: Archive,
  ) {}

  @Mutation(() => SignInResult, {
    description: 'Create a guest, who is a player with a name and no password.',
  })
  @Rate(SIGN_UP_RATE)
  createGuest(
    @Args('name', {
      description: `${NAME} Other guests may have the same name, but no registered player may.`,
    })
    name: string,
    @Args('key', KEY) key?: string | null,
  ): Promise<SignedIn> {
    return this.accounts.create(name, null, false, key);
  }

  @Mutation(() => SignInResult, {
    description:
      'Take a unique name and a password. With a token, the guest keeps their id, history and tokens; without one, a new player is made.',
  })
  @Rate(REGISTER_RATE)
  register(
    @MaybeCaller() session: Session | null,
    @Args('name', {
      description: `${NAME} It must not look like another registered name, whatever its case.`,
    })
    name: string,
    @Args('password', { description: PASSWORD }) password: string,
    @Args('key', KEY) key?: string | null,
  ): Promise<SignedIn> {
    return session
      ? this.accounts.register(session, name, password, key)
      : this.accounts.create(name, password, false, key);
  }

  @Mutation(() => SignInResult, { description: 'Create a player that is permanently marked as a program.' })
  @Rate(SIGN_UP_RATE)
  registerBot(
    @Args('name', { description: `${NAME} No registered player may have it. A password reserves it.` })
    name: string,
    @Args('password', {
      ...OPTIONAL_TEXT,
      description: `${PASSWORD} Without one, the bot has only its token.`,
    })
    password?: string | null,
    @Args('key', KEY) key?: string | null,
  ): Promise<SignedIn> {
    return this.accounts.create(name, password ?? null, true, key);
  }

  @Mutation(() => SignInResult, {
    description: 'Get a token. An unknown name and a wrong password both give `WRONG_CREDENTIALS`.',
  })
  @Rate(SIGN_IN_RATE)
  signIn(
    @Args('name', { description: 'The registered name. Upper and lower case do not matter.' }) name: string,
    @Args('password', { description: "The player's password." }) password: string,
    @Args('key', OPTIONAL_KEY) key?: string | null,
  ): Promise<SignedIn> {
    return this.accounts.signIn(name, password, key);
  }

  @Mutation(() => SignInResult, {
    description:
      'Get a new token with a full lifetime. A player without a password must do so before their token expires.',
  })
  refreshToken(
    @Caller() session: Session,
    @Args('key', OPTIONAL_KEY) key?: string | null,
  ): Promise<SignedIn> {
    return this.accounts.refresh(session, key);
  }

  @Mutation(() => SignOutResult, {
    description: "Revoke all of the player's tokens, this one too, and close their sockets.",
  })
  async signOutEverywhere(
    @RevokingCaller() caller: Session | RevokedToken,
    @Args('key', KEY) key?: string | null,
  ): Promise<SignedOut> {
    return {
      replacement: await this.sessionWatch.keepOpenDuring(sessionIn(caller), () =>
        this.accounts.signOutEverywhere(caller, key),
      ),
    };
  }

  @Mutation(() => RenameResult, {
    description:
      "Change the caller's name, also in past hands. A registered player then signs in with the new name.",
  })
  rename(
    @Caller() session: Session,
    @Args('name', { description: `${NAME} No other registered player may have it.` }) name: string,
    @Args('key', KEY) key?: string | null,
  ): Promise<Player> {
    return this.accounts.rename(session, name, key);
  }

  @Mutation(() => SignInResult, {
    description:
      "Change the password. This revokes all of the player's tokens, including this one, and returns a new token. A recovery code is replaced too.",
  })
  @Rate(PASSWORD_CHECK_RATE)
  changePassword(
    @RevokingCaller() caller: Session | RevokedToken,
    @Args('currentPassword', { description: 'The current password.' }) currentPassword: string,
    @Args('newPassword', { description: PASSWORD }) newPassword: string,
    @Args('key', KEY) key?: string | null,
  ): Promise<SignedIn> {
    return this.sessionWatch.keepOpenDuring(sessionIn(caller), () =>
      this.accounts.changePassword(caller, currentPassword, newPassword, key),
    );
  }

  @Mutation(() => RecoveryCodeResult, {
    description: 'Make a code with which `recoverAccount` sets a new password. It replaces any earlier one.',
  })
  @Rate(PASSWORD_CHECK_RATE)
  async createRecoveryCode(
    @Caller() session: Session,
    @Args('password', { description: "The player's password." }) password: string,
    @Args('key', KEY) key?: string | null,
  ): Promise<RecoveryCodeCreated> {
    return { recoveryCode: await this.accounts.createRecoveryCode(session, password, key) };
  }

  @Mutation(() => SignInResult, {
    description:
      "Set a new password with the recovery code. Revokes all of the player's tokens, and gives a new token and a new code. An unknown name and a wrong code both give `WRONG_CREDENTIALS`.",
  })
  @Rate(SIGN_IN_RATE)
  recoverAccount(
    @Args('name', { description: 'The registered name. Upper and lower case do not matter.' }) name: string,
    @Args('recoveryCode', { description: 'The recovery code. Case, spaces and dashes do not matter.' })
    recoveryCode: string,
    @Args('newPassword', { description: PASSWORD }) newPassword: string,
    @Args('key', KEY) key?: string | null,
  ): Promise<SignedIn> {
    return this.accounts.recover(name, recoveryCode, newPassword, key);
  }

  @Mutation(() => EraseAccountResult, {
    description:
      'Erase the account and all that the player typed, for good. They leave their tables, and their hands stay under an anonymous seat.',
  })
  @Rate(PASSWORD_CHECK_RATE)
  eraseAccount(
    @RevokingCaller() caller: Session | RevokedToken,
    @Args('password', {
      ...OPTIONAL_TEXT,
      description: 'The password, which is required if the player is registered.',
    })
    password?: string | null,
    @Args('key', KEY) key?: string | null,
  ): Promise<AccountErased> {
    const session = sessionIn(caller);
    return this.sessionWatch.keepOpenDuring(session, async () => {
      await this.accounts.erase(caller, password ?? null, key);
      await this.archive.waitForErasure(session.playerId, ARCHIVE_TIMEOUT_MS);
      return { playerId: session.playerId };
    });
  }
}
