import { randomBytes, subtle, type webcrypto } from 'node:crypto';
import { Refusal } from '@gaigel/refusal';
import type { Collection, DocumentStore } from '@gaigel/store';
import { errors, jwtVerify, SignJWT } from 'jose';

const ALGORITHM = 'HS256';

export interface Session {
  playerId: string;
  isBot: boolean;
  /** Whether the player was registered when the token was issued, unless the store has been restored to before that. */
  isRegistered: boolean;
  generation: number;
  expiresAt: Date;
}

interface Claims {
  sub: string;
  exp: number;
  bot: boolean;
  reg: boolean;
  gen: number;
}

export const keyCollection: Collection<{ _id: string; secret: string }> = {
  name: 'keys',
  scope: 'private',
  indexes: [],
};

/**
 * The refusal of a revoked token. It keeps the session, so that the mutation which revoked the token can
 * recognise its own retry.
 */
export class RevokedToken extends Refusal {
  constructor(
    { code, message, details }: Refusal,
    readonly session: Session,
  ) {
    super(...([code, message, details] as ConstructorParameters<typeof Refusal>));
  }
}

export function sessionIn(caller: Session | RevokedToken): Session {
  return caller instanceof RevokedToken ? caller.session : caller;
}

export function expired(): Refusal {
  return new Refusal('UNAUTHENTICATED', 'The token has expired.', { reason: 'TOKEN_EXPIRED' });
}

/** Returns a random secret that all nodes share. The first node to start generates it, and the others read it. */
export async function sharedRandom(store: DocumentStore, id: string, bytes: number): Promise<string> {
  const document = { _id: id, secret: randomBytes(bytes).toString('base64url') };
  await store.commit([{ kind: 'insert', collection: keyCollection, document }]);
  return (await store.get(keyCollection, id))!.secret;
}

/**
 * Issues and verifies signed tokens, so that a move needs no database read. `Sessions` checks whether a token
 * is revoked.
 */
export class Tokens {
  private constructor(
    private readonly key: webcrypto.CryptoKey,
    /** The audience keeps apart two deployments that were given the same secret. */
    private readonly audience: string,
    private readonly lifetimeSeconds: number,
  ) {}

  static async open(
    store: DocumentStore,
    settings: { secret?: string; lifetimeSeconds: number },
  ): Promise<Tokens> {
    const secret = settings.secret ?? (await sharedRandom(store, 'tokens', 32));
    // The key is imported once, since jose would import raw bytes again for each request.
    const hmac = { name: 'HMAC', hash: 'SHA-256' };
    return new Tokens(
      await subtle.importKey('raw', Buffer.from(secret), hmac, false, ['sign', 'verify']),
      await sharedRandom(store, 'audience', 9),
      settings.lifetimeSeconds,
    );
  }

  async issue({
    playerId,
    isBot,
    isRegistered,
    generation,
  }: Omit<Session, 'expiresAt'>): Promise<{ token: string; expiresAt: Date }> {
    const expiry = Math.ceil(tokenTime() / 1000) + this.lifetimeSeconds;
    const token = await new SignJWT({ bot: isBot, reg: isRegistered, gen: generation })
      .setProtectedHeader({ alg: ALGORITHM })
      .setSubject(playerId)
      .setAudience(this.audience)
      .setExpirationTime(expiry)
      .sign(this.key);
    return { token, expiresAt: new Date(expiry * 1000) };
  }

  /** Derives 32 bytes from the parts, which nobody can compute without the signing key. */
  async derive(...parts: (string | number)[]): Promise<Uint8Array> {
    // No token begins with a bracket, so the result is never a token's signature.
    return new Uint8Array(await subtle.sign('HMAC', this.key, Buffer.from(JSON.stringify(parts))));
  }

  async verify(token: string): Promise<Session | Refusal> {
    try {
      const { payload } = await jwtVerify<Claims>(token, this.key, {
        algorithms: [ALGORITHM],
        audience: this.audience,
        currentDate: new Date(tokenTime()),
      });
      const { sub, bot, reg, gen, exp } = payload;
      return {
        playerId: sub,
        isBot: bot,
        isRegistered: reg,
        generation: gen,
        expiresAt: new Date(exp * 1000),
      };
    } catch (error) {
      if (error instanceof errors.JWTExpired) return expired();
      return new Refusal('UNAUTHENTICATED', 'The token was not issued by this server.');
    }
  }
}

const origin = Date.now() - performance.now();

/**
 * Returns the system's time, which never goes back within this process, so that setting the clock back
 * revives no token.
 */
export function tokenTime(): number {
  return Math.max(Date.now(), Math.floor(origin + performance.now()));
}
