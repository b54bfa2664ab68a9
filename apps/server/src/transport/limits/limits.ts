import type { IncomingMessage } from 'node:http';
import { Refusal } from '@gaigel/refusal';
import type { LimitSettings, RateName } from '@gaigel/settings';
import { Addresses, Origins } from './addresses';
import { BOUNDS } from './bounds';
import { GuessLimit, RateLimit } from './rate-limit';
import { Slots } from './slots';

/** Holds the counters of this node's limits, which cover both transports together. */
export class Limits {
  readonly addresses: Addresses;
  readonly origins: Origins;
  readonly rates: Record<Exclude<RateName, 'signInName' | 'work'>, RateLimit> & { signInName: GuessLimit };
  /**
   * Sockets that have not yet signed in are counted apart, so that a crowd of onlookers does not keep the players
   * at its address from connecting.
   */
  readonly openingSockets: Slots;
  readonly sockets: Slots;
  readonly subscriptions: Slots;
  readonly downloads = new Slots('downloads at once', {
    perPlayer: BOUNDS.downloadsPerPlayer,
    perAddress: BOUNDS.downloadsPerAddress,
  });
  readonly pingMs: number;

  constructor({ rates, ...settings }: LimitSettings) {
    this.addresses = new Addresses(settings.trustedProxies);
    this.origins = new Origins(settings.allowedOrigins, this.addresses);
    this.rates = {
      requests: new RateLimit('requests from this address', rates.requests),
      signUp: new RateLimit('sign-ups from this address', rates.signUp),
      signIn: new RateLimit('sign-ins from this address', rates.signIn),
      signInName: new GuessLimit(rates.signInName),
      moves: new RateLimit('moves', rates.moves),
      signals: new RateLimit('signals', rates.signals),
      chat: new RateLimit('chat lines', rates.chat),
      hints: new RateLimit('hints', rates.hints),
      reviews: new RateLimit('reviews', rates.reviews),
      questions: new RateLimit('questions', rates.questions),
      reports: new RateLimit('reports from this address', rates.reports),
      other: new RateLimit('changes', rates.other),
    };
    this.openingSockets = new Slots('sockets that await connection_init', settings.sockets);
    this.sockets = new Slots('sockets', settings.sockets);
    this.subscriptions = new Slots('subscriptions', settings.subscriptions);
    this.pingMs = settings.pingMs;
  }

  /** Checks the origin and the rate of an HTTP request, or of a socket's opening, from its headers alone. */
  async checkRequestHead(request: IncomingMessage): Promise<Refusal | null> {
    if (!this.origins.allow(request))
      return new Refusal('FORBIDDEN', 'Pages from this origin may not use this server.', {
        reason: 'ORIGIN_NOT_ALLOWED',
      });
    return this.rates.requests.take(this.addresses.of(request));
  }
}
