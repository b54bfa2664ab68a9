import type { IncomingMessage } from 'node:http';
import { Refusal } from '@gaigel/refusal';
import type { LimitSettings, RateName } from '@gaigel/settings';
import { Addresses, Origins } from './addresses';
import { GuessLimit, RateLimit } from './rate-limit';
import { Slots } from './slots';

/** Holds the counters of this node's limits, which cover both transports together. */
export class Limits {
  readonly addresses: Addresses;
  readonly origins: Origins;
  readonly requests: RateLimit;
  /**
   * Sockets that have not yet signed in are counted apart, so that a crowd of onlookers does not keep the players
   * at its address from connecting.
   */
  readonly openingSockets: Slots;
  readonly sockets: Slots;
  readonly subscriptions: Slots;
  readonly pingMs: number;
  private readonly rates: LimitSettings['rates'];
  private readonly rateLimits: Partial<Record<RateName, RateLimit>> = {};
  private readonly guessLimits: Partial<Record<RateName, GuessLimit>> = {};

  constructor({ rates, ...settings }: LimitSettings) {
    this.addresses = new Addresses(settings.trustedProxies);
    this.origins = new Origins(settings.allowedOrigins, this.addresses);
    this.rates = rates;
    this.requests = this.rate('requests', 'requests from this address');
    this.openingSockets = new Slots('sockets that await connection_init', settings.sockets);
    this.sockets = new Slots('sockets', settings.sockets);
    this.subscriptions = new Slots('subscriptions', settings.subscriptions);
    this.pingMs = settings.pingMs;
  }

  /** The number of requests that a rate limit has refused since the start. */
  get rateRefusals(): number {
    const counters = [...Object.values(this.rateLimits), ...Object.values(this.guessLimits)];
    return counters.reduce((sum, { refusals }) => sum + refusals, 0);
  }

  /** Returns the one counter of a rate in the settings. `counted` completes the sentence "Too many …". */
  rate(setting: RateName, counted: string): RateLimit {
    return (this.rateLimits[setting] ??= new RateLimit(counted, this.rates[setting]));
  }

  guesses(setting: RateName): GuessLimit {
    return (this.guessLimits[setting] ??= new GuessLimit(this.rates[setting]));
  }

  /** Checks the origin and the rate of an HTTP request, or of a socket's opening, from its headers alone. */
  async checkRequestHead(request: IncomingMessage): Promise<Refusal | null> {
    if (!this.origins.allow(request))
      return new Refusal('FORBIDDEN', 'Pages from this origin may not use this server.', {
        reason: 'ORIGIN_NOT_ALLOWED',
      });
    return this.requests.take(this.addresses.of(request));
  }
}
