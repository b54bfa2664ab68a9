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
  type PageInfoFragment,
  RecoverAccountDocument,
  RefreshTokenDocument,
  RegisterBotDocument,
  RegisterDocument,
  RenameDocument,
  SignInDocument,
  SignOutEverywhereDocument,
} from '../graphql/operations.generated';
import type { Api } from '../transport/api';
import type { AccountRequest, KeptKeys } from '../transport/pending-keys';
import type { Player, SignedIn } from '../graphql/types';

const SIGN_OUT: AccountRequest = ['signOutEverywhere'];

/** The client's own account. Where a method gives a token, the client goes on with it; keep it to come back. */
export class Account {
  constructor(
    private readonly api: Api,
    private readonly keptKeys: KeptKeys,
    private readonly useToken: (token: string | null) => void,
  ) {}

  createGuest(name: string): Promise<SignedIn> {
    return this.admitted(['createGuest', name], (key) => this.api.mutate(CreateGuestDocument, { name, key }));
  }

  /** A guest keeps their id and history. Show the `recoveryCode`, which is given only this once. */
  register(name: string, password: string): Promise<SignedIn> {
    return this.admitted(['register', name], (key) =>
      this.api.mutate(RegisterDocument, { name, password, key }),
    );
  }

  /** Without a password the bot has only its token, and its name is not reserved. */
  registerBot(name: string, password?: string): Promise<SignedIn> {
    return this.admitted(['registerBot', name], (key) =>
      this.api.mutate(RegisterBotDocument, { name, password, key }),
    );
  }

  async signIn(name: string, password: string): Promise<SignedIn> {
    return this.adopt(await this.api.command(SignInDocument, { name, password }));
  }

  /** The client never does this by itself. Call it before `expiresAt`. */
  async refreshToken(): Promise<SignedIn> {
    return this.adopt(await this.api.command(RefreshTokenDocument, {}));
  }

  /** Gives a new token to a player without a password. Any other client becomes an onlooker. */
  async signOutEverywhere(): Promise<SignedIn | null> {
    const { replacement } = await this.keptKeys.use(SIGN_OUT, (key) =>
      this.api.mutate(SignOutEverywhereDocument, { key }),
    );
    this.useToken(replacement?.token ?? null);
    return replacement;
  }

  /** Whether `signOutEverywhere` has had no answer under this token. If the token is then refused, call it again. */
  get isSigningOut(): boolean {
    return this.keptKeys.has(SIGN_OUT);
  }

  rename(name: string): Promise<Player> {
    return this.keptKeys.use(['rename', name], (key) => this.api.mutate(RenameDocument, { name, key }));
  }

  /** A player who has a recovery code gets a new one. */
  changePassword(currentPassword: string, newPassword: string): Promise<SignedIn> {
    return this.admitted(['changePassword'], (key) =>
      this.api.mutate(ChangePasswordDocument, { currentPassword, newPassword, key }),
    );
  }

  /** The former code stops working. */
  async createRecoveryCode(password: string): Promise<string> {
    const created = await this.keptKeys.use(['createRecoveryCode'], (key) =>
      this.api.mutate(CreateRecoveryCodeDocument, { password, key }),
    );
    return created.recoveryCode;
  }

  /** For a forgotten password. It uses the code up, and gives the next. */
  recover(name: string, recoveryCode: string, newPassword: string): Promise<SignedIn> {
    return this.admitted(['recover', name], (key) =>
      this.api.mutate(RecoverAccountDocument, { name, recoveryCode, newPassword, key }),
    );
  }

  /** The client becomes an onlooker. */
  async erase(password?: string): Promise<void> {
    await this.keptKeys.use(['erase'], (key) => this.api.mutate(EraseAccountDocument, { password, key }));
    this.useToken(null);
  }

  /** With `texts` and `hands`, all that is stored about the player. */
  data(): Promise<MyAccountQuery['myData']> {
    return this.api.query(MyAccountDocument, {});
  }

  /** Oldest first. */
  texts(): AsyncGenerator<MyTextsQuery['myData']['texts']['nodes'][number]> {
    return allPages(async (after) => (await this.api.query(MyTextsDocument, { after })).texts);
  }

  /** With their records, newest first. */
  hands(): AsyncGenerator<MyHandsQuery['myData']['hands']['nodes'][number]> {
    return allPages(async (after) => (await this.api.query(MyHandsDocument, { after })).hands);
  }

  private async admitted(
    request: AccountRequest,
    send: (key: string) => Promise<SignedIn>,
  ): Promise<SignedIn> {
    return this.adopt(await this.keptKeys.use(request, send));
  }

  private adopt(signedIn: SignedIn): SignedIn {
    this.useToken(signedIn.token);
    return signedIn;
  }
}

/** A page is fetched when the one before is used up. */
export async function* allPages<Node>(
  pageAfter: (cursor: string | null) => Promise<{ nodes: Node[]; pageInfo: PageInfoFragment }>,
): AsyncGenerator<Node> {
  for (let after: string | null = null; ;) {
    const { nodes, pageInfo } = await pageAfter(after);
    yield* nodes;
    if (!pageInfo.hasNextPage) return;
    after = pageInfo.endCursor;
  }
}
