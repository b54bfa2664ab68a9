import {
  ChangePasswordDocument,
  CreateGuestDocument,
  EraseAccountDocument,
  MyAccountDocument,
  type MyAccountQuery,
  MyHandsDocument,
  type MyHandsQuery,
  MyTextsDocument,
  type MyTextsQuery,
  type PageInfoFragment,
  RefreshTokenDocument,
  RegisterBotDocument,
  RegisterDocument,
  RenameDocument,
  SignInDocument,
  SignOutEverywhereDocument,
} from '../operations.generated';
import type { Api } from '../transport/api';
import type { Player, SignedIn } from '../types';

/** The client's own account. Where a method gives a token, the client goes on with it; keep it to come back. */
export class Account {
  constructor(
    private readonly api: Api,
    private readonly useToken: (token: string | null) => void,
  ) {}

  async createGuest(name: string): Promise<SignedIn> {
    return this.adopt(await this.api.mutate(CreateGuestDocument, { name }));
  }

  /** A guest keeps their id and history. */
  async register(name: string, password: string): Promise<SignedIn> {
    return this.adopt(await this.api.mutate(RegisterDocument, { name, password }));
  }

  /** Without a password the bot has only its token, and its name need not be unique. */
  async registerBot(name: string, password?: string): Promise<SignedIn> {
    return this.adopt(await this.api.mutate(RegisterBotDocument, { name, password }));
  }

  async signIn(name: string, password: string): Promise<SignedIn> {
    return this.adopt(await this.api.mutate(SignInDocument, { name, password }));
  }

  /** The client never does this by itself. Call it before `expiresAt`. */
  async refreshToken(): Promise<SignedIn> {
    return this.adopt(await this.api.mutate(RefreshTokenDocument, {}));
  }

  /** Gives a new token to a player without a password. Any other client becomes an onlooker. */
  async signOutEverywhere(): Promise<SignedIn | null> {
    const { replacement } = await this.api.mutate(SignOutEverywhereDocument, {});
    this.useToken(replacement?.token ?? null);
    return replacement;
  }

  rename(name: string): Promise<Player> {
    return this.api.mutate(RenameDocument, { name });
  }

  async changePassword(currentPassword: string, newPassword: string): Promise<SignedIn> {
    return this.adopt(await this.api.mutate(ChangePasswordDocument, { currentPassword, newPassword }));
  }

  /** The client becomes an onlooker. */
  async erase(password?: string): Promise<void> {
    await this.api.mutate(EraseAccountDocument, { password });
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
