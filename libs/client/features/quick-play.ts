import { GaigelError, isFailure } from '../common/errors';
import { Live, type Source } from '../transport/live';
import {
  JoinQuickPlayDocument,
  type JoinQuickPlayMutationVariables,
  LeaveQuickPlayDocument,
  MyTicketDocument,
  MyTicketUpdatesDocument,
  QuickPlayCooldownDocument,
  type QuickPlayCooldownQuery,
  RenewTicketDocument,
  TakeTicketDocument,
  TicketUpdatesDocument,
} from '../graphql/operations.generated';
import { randomHex } from '../common/random';
import type { Api } from '../transport/api';
import type { OwnTicket, Ticket } from '../graphql/types';

const KEY_BYTES = 16;
/** A ticket that is past waiting names no time to renew. Asking again has its table made. */
const ASK_AGAIN_MS = 1000;

export type QuickPlayWish = Omit<JoinQuickPlayMutationVariables, 'key'>;

export class QuickPlay {
  constructor(private readonly api: Api) {}

  /** Resolves once the player is in the queue, or already seated. */
  join(wish: QuickPlayWish = {}): Promise<QueuePlace> {
    return new QueuePlace(this.api, wish).opened(this.api);
  }

  /** Takes a ticket, and leaves it to `followMyTicket` to renew it, here or on another device. */
  takeTicket(wish: QuickPlayWish = {}): Promise<OwnTicket> {
    return this.api.command(TakeTicketDocument, wish);
  }

  /** If it was too late, the ticket that this gives is `seated`. */
  leave(ticketId: string): Promise<Ticket> {
    return this.api.mutate(LeaveQuickPlayDocument, { ticketId });
  }

  /** The open ticket, or else the one that ended last. */
  myTicket(): Promise<OwnTicket | null> {
    return this.api.query(MyTicketDocument, {});
  }

  /** Follows and renews the player's ticket, wherever it was taken. Once nobody follows it, it is not matched. */
  followMyTicket(): Promise<Live<{ ticket: OwnTicket | null }>> {
    return new Live(renewingOwnTicket(this.api)).opened(this.api);
  }

  /** Null unless aborted matches keep the player out of quick play. */
  cooldown(): Promise<QuickPlayCooldownQuery['quickPlayCooldown']> {
    return this.api.query(QuickPlayCooldownDocument, {});
  }
}

function renewingOwnTicket(api: Api): Source<{ ticket: OwnTicket | null }> {
  return async (publish, signal) => {
    let renewals: { ticketId: string; timer: ReturnType<typeof setInterval> } | undefined;
    // The subscription tells what became of the ticket. A failed renewal is made up for by the next.
    const renew = (ticketId: string): void => {
      api.mutate(RenewTicketDocument, { ticketId }).catch(() => undefined);
    };
    const receive = (ticket: OwnTicket | null): void => {
      const isNew = ticket?.id !== renewals?.ticketId;
      if (isNew || !ticket?.renewEveryMs) {
        clearInterval(renewals?.timer);
        renewals = undefined;
      }
      if (ticket?.renewEveryMs) {
        // Nothing says how much of its life is left.
        if (isNew || ticket.onHold) renew(ticket.id);
        renewals ??= { ticketId: ticket.id, timer: setInterval(() => renew(ticket.id), ticket.renewEveryMs) };
      }
      publish({ ticket });
    };
    try {
      await api.subscribe(MyTicketUpdatesDocument, { variables: () => ({}), receive, signal });
    } finally {
      clearInterval(renewals?.timer);
    }
  };
}

/** A ticket that renews itself until the player is seated or leaves. After `stop` it just lapses. */
export class QueuePlace extends Live<Ticket> {
  constructor(
    private readonly api: Api,
    wish: QuickPlayWish,
  ) {
    super(renewing(api, { ...wish, key: randomHex(KEY_BYTES) }));
  }

  /** The table's id. Rejects with `STOPPED` if the player leaves the queue first, on any device. */
  async seated(): Promise<string> {
    return (await this.until(({ tableId }) => tableId)).tableId!;
  }

  /** If it was too late, the ticket that this gives is `seated`. */
  async leave(): Promise<Ticket> {
    this.stop();
    // A renewal that is still under way could bring a lapsed ticket back.
    await this.ended;
    const ticket = await this.api.mutate(LeaveQuickPlayDocument, { ticketId: this.value.id });
    this.publish(ticket);
    return ticket;
  }
}

function isFinal({ status }: Ticket): boolean {
  return status === 'seated' || status === 'left';
}

function renewing(api: Api, request: JoinQuickPlayMutationVariables): Source<Ticket> {
  return async (publish, signal) => {
    for (;;) {
      signal.throwIfAborted();
      const ticket = await api.mutate(JoinQuickPlayDocument, request);
      publish(ticket);
      if (isFinal(ticket) || isFinal(await watchUntilRenewal(api, ticket, publish, signal))) return;
    }
  };
}

/** Gives the ticket as last seen, once it has ended or is due for renewal. */
async function watchUntilRenewal(
  api: Api,
  ticket: Ticket,
  publish: (ticket: Ticket) => void,
  stopped: AbortSignal,
): Promise<Ticket> {
  stopped.throwIfAborted();
  const round = new AbortController();
  const endRound = (): void => round.abort(new GaigelError('STOPPED', 'The ticket is due for renewal.'));
  const timer = setTimeout(endRound, ticket.renewEveryMs ?? ASK_AGAIN_MS);
  stopped.addEventListener('abort', endRound);
  let latest = ticket;
  try {
    await api.subscribe(TicketUpdatesDocument, {
      variables: () => ({ ticketId: ticket.id }),
      receive: (update) => publish((latest = update)),
      signal: round.signal,
    });
  } catch (error) {
    // After a long outage the server has forgotten the ticket, and the renewal takes a new place.
    if (error !== round.signal.reason && !isFailure(error, 'NOT_FOUND')) throw error;
  } finally {
    clearTimeout(timer);
    stopped.removeEventListener('abort', endRound);
  }
  return latest;
}
