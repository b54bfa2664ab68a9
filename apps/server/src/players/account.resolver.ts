import {
  Accounts,
  LONGEST_TEXT,
  PASSWORD_LENGTH,
  type Player,
  type Session,
  SessionWatch,
} from '@gaigel/accounts';
import { Archive } from '@gaigel/read-models';
import { Args, Mutation, Resolver } from '@nestjs/graphql';
import { ARCHIVE_PATIENCE_MS } from '../archive/wait-for-hand';
import { Caller, MaybeCaller } from '../graphql/caller';
import {
  type AccountErased,
  EraseAccountResult,
  RenameResult,
  type SignedIn,
  type SignedOut,
  SignInResult,
  SignOutResult,
} from './player.types';

const NAME = `Up to ${LONGEST_TEXT.name} characters.`;
const PASSWORD = `${PASSWORD_LENGTH.shortest} to ${PASSWORD_LENGTH.longest} characters.`;
const OPTIONAL_TEXT = { type: () => String, nullable: true };

@Resolver()
export class AccountResolver {
  constructor(
    private readonly accounts: Accounts,
    private readonly sessionWatch: SessionWatch,
    private readonly archive: Archive,
  ) {}

  @Mutation(() => SignInResult, { description: 'Become a player with nothing but a name.' })
  createGuest(
    @Args('name', { description: `${NAME} Other guests can have it too, but no registered player.` })
    name: string,
  ): Promise<SignedIn> {
    return this.accounts.create(name, null, false);
  }

  @Mutation(() => SignInResult, {
    description:
      'Take a unique name and a password. With a token, the guest keeps their id, history and tokens; without one, a new player is made.',
  })
  register(
    @MaybeCaller() session: Session | null,
    @Args('name', { description: `${NAME} It must not look like another registered name, in any case.` })
    name: string,
    @Args('password', { description: PASSWORD }) password: string,
  ): Promise<SignedIn> {
    return session
      ? this.accounts.register(session, name, password)
      : this.accounts.create(name, password, false);
  }

  @Mutation(() => SignInResult, { description: 'Make a new player that is shown as a program, for good.' })
  registerBot(
    @Args('name', { description: `${NAME} No registered player may have it. A password reserves it.` })
    name: string,
    @Args('password', {
      ...OPTIONAL_TEXT,
      description: `${PASSWORD} Without one, the bot has only its token.`,
    })
    password?: string | null,
  ): Promise<SignedIn> {
    return this.accounts.create(name, password ?? null, true);
  }

  @Mutation(() => SignInResult, {
    description: 'Get a token. An unknown name and a wrong password both give `WRONG_CREDENTIALS`.',
  })
  signIn(
    @Args('name', { description: 'The registered name, in any case.' }) name: string,
    @Args('password', { description: 'Its password.' }) password: string,
  ): Promise<SignedIn> {
    return this.accounts.signIn(name, password);
  }

  @Mutation(() => SignInResult, {
    description: 'Get a token with a full lifetime. A player without a password must, before theirs expires.',
  })
  refreshToken(@Caller() session: Session): Promise<SignedIn> {
    return this.accounts.refresh(session);
  }

  @Mutation(() => SignOutResult, {
    description: "Revoke all of the player's tokens, this one too, and close their sockets.",
  })
  async signOutEverywhere(@Caller() session: Session): Promise<SignedOut> {
    return {
      replacement: await this.sessionWatch.sparing(session, () => this.accounts.signOutEverywhere(session)),
    };
  }

  @Mutation(() => RenameResult, {
    description: 'Change the name, in past hands too. A registered player signs in with the new one.',
  })
  rename(
    @Caller() session: Session,
    @Args('name', { description: `${NAME} No other registered player may have it.` }) name: string,
  ): Promise<Player> {
    return this.accounts.rename(session, name);
  }

  @Mutation(() => SignInResult, {
    description: "Revokes all of the player's tokens, this one too, and gives a new one.",
  })
  changePassword(
    @Caller() session: Session,
    @Args('currentPassword', { description: 'The password until now.' }) currentPassword: string,
    @Args('newPassword', { description: PASSWORD }) newPassword: string,
  ): Promise<SignedIn> {
    return this.sessionWatch.sparing(session, () =>
      this.accounts.changePassword(session, currentPassword, newPassword),
    );
  }

  @Mutation(() => EraseAccountResult, {
    description:
      'Erase the account and all that the player typed, for good. They leave their tables, and their hands stay under an anonymous seat.',
  })
  eraseAccount(
    @Caller() session: Session,
    @Args('password', { ...OPTIONAL_TEXT, description: 'Needed if the player is registered.' })
    password?: string | null,
  ): Promise<AccountErased> {
    return this.sessionWatch.sparing(session, async () => {
      await this.accounts.erase(session, password ?? null);
      await this.archive.waitForErasure(session.playerId, ARCHIVE_PATIENCE_MS);
      return { playerId: session.playerId };
    });
  }
}
