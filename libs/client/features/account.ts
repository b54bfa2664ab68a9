import {
  ChangePasswordDocument,
  CreateGuestDocument,
  CreateRecoveryCodeDocument,
  EraseAccountDocument,
  MyAccountDocument,
  type MyAccountQuery,
  MyHandsDocument,
  type MyHandsQuery,
  MyTextsDocument,
  type MyTextsQuery,
  RecoverAccountDocument,
  RefreshTokenDocument,
  RegisterBotDocument,
  RegisterDocument,
  RenameDocument,
  SignInDocument,
  SignOutEverywhereDocument,
} from '../graphql/operations.generated';
import { allPages } from '../graphql/paging';
import type { Api } from '../transport/api';
import type { AccountRequest, PendingKeys } from '../transport/pending-keys';
import type { Player, SignedIn } from '../graphql/types';

const SIGN_OUT: AccountRequest = ['signOutEverywhere'];

/**
 * Manages the client's own account. When a method returns a token, the client uses it from then on. Store the
 * token to stay signed in.
 */
export class Account {
  constructor(
    private readonly api: Api,
    private readonly pendingKeys: PendingKeys,
    private readonly useToken: (token: string | null) => void,
  ) {}

  createGuest(name: string): Promise<SignedIn> {
    return this.signInWith(['createGuest', name], (key) =>
      this.api.mutate(CreateGuestDocument, { name, key }),
    );
  }

  /** A guest keeps their id and history. Show the `recoveryCode`, which is given only this once. */
  register(name: string, password: string): Promise<SignedIn> {
    return this.signInWith(['register', name], (key) =>
      this.api.mutate(RegisterDocument, { name, password, key }),
    );
  }

  /** Without a password the bot has only its token, and its name is not reserved. */
  registerBot(name: string, password?: string): Promise<SignedIn> {
    return this.signInWith(['registerBot', name], (key) =>
      this.api.mutate(RegisterBotDocument, { name, password, key }),
    );
  }

  async signIn(name: string, password: string): Promise<SignedIn> {
    return this.adopt(await this.api.command(SignInDocument, { name, password }));
  }

  /** The client never refreshes its token by itself. Call this before `expiresAt`. */
  async refreshToken(): Promise<SignedIn> {
    return this.adopt(await this.api.command(RefreshTokenDocument, {}));
  }

  /**
   * Revokes all of the player's tokens. A player without a password gets a new one; for any other, this client
   * becomes an onlooker.
   */
  async signOutEverywhere(): Promise<SignedIn | null> {
    const { replacement } = await this.pendingKeys.use(SIGN_OUT, (key) =>
      this.api.mutate(SignOutEverywhereDocument, { key }),
    );
    this.useToken(replacement?.token ?? null);
    return replacement;
  }

  /**
   * This is true while `signOutEverywhere` has had no answer under the current token. If the server then refuses
   * the token, call `signOutEverywhere` again.
   */
  get isSigningOut(): boolean {
    return this.pendingKeys.has(SIGN_OUT);
  }

  rename(name: string): Promise<Player> {
    return this.pendingKeys.use(['rename', name], (key) => this.api.mutate(RenameDocument, { name, key }));
  }

  /** A player who has a recovery code gets a new one. */
  changePassword(currentPassword: string, newPassword: string): Promise<SignedIn> {
    return this.signInWith(['changePassword'], (key) =>
      this.api.mutate(ChangePasswordDocument, { currentPassword, newPassword, key }),
    );
  }

  /** Creates a new recovery code. The previous one stops working. */
  async createRecoveryCode(password: string): Promise<string> {
    const created = await this.pendingKeys.use(['createRecoveryCode'], (key) =>
      this.api.mutate(CreateRecoveryCodeDocument, { password, key }),
    );
    return created.recoveryCode;
  }

  /** Replaces a forgotten password. This uses up the recovery code, and the answer has a new one. */
  recover(name: string, recoveryCode: string, newPassword: string): Promise<SignedIn> {
    return this.signInWith(['recover', name], (key) =>
      this.api.mutate(RecoverAccountDocument, { name, recoveryCode, newPassword, key }),
    );
  }

  /** Erases the account. The client becomes an onlooker. */
  async erase(password?: string): Promise<void> {
    await this.pendingKeys.use(['erase'], (key) => this.api.mutate(EraseAccountDocument, { password, key }));
    this.useToken(null);
  }

  /** Together with `texts` and `hands`, this returns everything that is stored about the player. */
  data(): Promise<MyAccountQuery['myData']> {
    return this.api.query(MyAccountDocument, {});
  }

  /** Yields the texts that the player has typed, oldest first. */
  texts(): AsyncGenerator<MyTextsQuery['myData']['texts']['nodes'][number]> {
    return allPages(async (after) => (await this.api.query(MyTextsDocument, { after })).texts);
  }

  /** Yields the player's hands with their records, newest first. */
  hands(): AsyncGenerator<MyHandsQuery['myData']['hands']['nodes'][number]> {
    return allPages(async (after) => (await this.api.query(MyHandsDocument, { after })).hands);
  }

  private async signInWith(
    request: AccountRequest,
    send: (key: string) => Promise<SignedIn>,
  ): Promise<SignedIn> {
    return this.adopt(await this.pendingKeys.use(request, send));
  }

  private adopt(signedIn: SignedIn): SignedIn {
    this.useToken(signedIn.token);
    return signedIn;
  }
}
