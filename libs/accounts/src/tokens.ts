import { randomBytes } from 'node:crypto';
import { Refusal } from '@gaigel/refusal';
import type { Collection, DocumentStore } from '@gaigel/store';
import { errors, jwtVerify, SignJWT } from 'jose';
import type { Player } from './players';

const ALGORITHM = 'HS256';
const SIGNING_KEY_ID = 'tokens';

export interface Session {
  playerId: string;
  isBot: boolean;
  expiresAt: Date;
}

export const keyCollection: Collection<{ _id: string; secret: string }> = {
  name: 'keys',
  scope: 'private',
  indexes: [],
};

/** The first node to start generates the secret; the others find it. */
async function sharedSecret(store: DocumentStore): Promise<string> {
  const document = { _id: SIGNING_KEY_ID, secret: randomBytes(32).toString('base64url') };
  await store.commit([{ kind: 'insert', collection: keyCollection, document }]);
  return (await store.get(keyCollection, SIGNING_KEY_ID))!.secret;
}

/** Signed, so that a move needs no database read. */
export class Tokens {
  private constructor(
    private readonly key: Uint8Array,
    private readonly lifetimeSeconds: number,
  ) {}

  static async open(
    store: DocumentStore,
    settings: { secret?: string; lifetimeSeconds: number },
  ): Promise<Tokens> {
    return new Tokens(Buffer.from(settings.secret ?? (await sharedSecret(store))), settings.lifetimeSeconds);
  }

  async issue(player: Player): Promise<{ token: string; expiresAt: Date }> {
    const expiry = Math.ceil(Date.now() / 1000) + this.lifetimeSeconds;
    const token = await new SignJWT({ bot: player.isBot })
      .setProtectedHeader({ alg: ALGORITHM })
      .setSubject(player.id)
      .setExpirationTime(expiry)
      .sign(this.key);
    return { token, expiresAt: new Date(expiry * 1000) };
  }

  async verify(token: string): Promise<Session | Refusal> {
    try {
      const { payload } = await jwtVerify<{ sub: string; exp: number; bot: boolean }>(token, this.key, {
        algorithms: [ALGORITHM],
      });
      return { playerId: payload.sub, isBot: payload.bot, expiresAt: new Date(payload.exp * 1000) };
    } catch (error) {
      const cause = error instanceof errors.JWTExpired ? 'has expired' : 'was not issued by this server';
      return new Refusal('UNAUTHENTICATED', `The token ${cause}.`);
    }
  }
}
