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
import { type Api, newKey } from '../transport/api';
import type { OwnTicket, Ticket } from '../graphql/types';

/**
 * A ticket that is no longer waiting has no renewal interval. Asking for it again makes the server create its
 * table.
 */
const POLL_MS = 1000;

export type QuickPlayWish = Omit<JoinQuickPlayMutationVariables, 'key'>;

export class QuickPlay {
  constructor(private readonly api: Api) {}

  /** Resolves once the player is in the queue, or already seated. */
  join(input: QuickPlayWish = {}): Promise<QueuePlace> {
    return new QueuePlace(this.api, input).opened(this.api);
  }

  /** Takes a ticket, and leaves it to `followMyTicket` to renew it, here or on another device. */
  takeTicket(input: QuickPlayWish = {}): Promise<OwnTicket> {
    return this.api.command(TakeTicketDocument, input);
  }

  /** Leaves the queue. If the player was matched first, the returned ticket is `seated`. */
  leave(ticketId: string): Promise<Ticket> {
    return this.api.mutate(LeaveQuickPlayDocument, { ticketId });
  }

  /** Returns the player's open ticket, or else the one that ended last. */
  myTicket(): Promise<OwnTicket | null> {
    return this.api.query(MyTicketDocument, {});
  }

  /** Follows and renews the player's ticket, wherever it was taken. A ticket that no client follows is not matched. */
  followMyTicket(): Promise<Live<{ ticket: OwnTicket | null }>> {
    return new Live(ownTicketSource(this.api)).opened(this.api);
  }

  /** Returns null unless aborted matches keep the player out of quick play. */
  cooldown(): Promise<QuickPlayCooldownQuery['quickPlayCooldown']> {
    return this.api.query(QuickPlayCooldownDocument, {});
  }
}

function ownTicketSource(api: Api): Source<{ ticket: OwnTicket | null }> {
  return async (publish, signal) => {
    let renewals: { ticketId: string; timer: ReturnType<typeof setInterval> } | undefined;
    // Errors can be ignored: the subscription reports what became of the ticket, and the next renewal tries again.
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
        // Renew at once, because the client does not know how soon this ticket lapses.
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
    input: QuickPlayWish,
  ) {
    super(ticketSource(api, { ...input, key: newKey() }));
  }

  /** Resolves with the table's id. It rejects with `STOPPED` if the player leaves the queue first, on any device. */
  async seated(): Promise<string> {
    return (await this.until(({ tableId }) => tableId)).tableId!;
  }

  /** Leaves the queue. If the player was matched first, the returned ticket is `seated`. */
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

function ticketSource(api: Api, request: JoinQuickPlayMutationVariables): Source<Ticket> {
  return async (publish, signal) => {
    for (;;) {
      signal.throwIfAborted();
      const ticket = await api.mutate(JoinQuickPlayDocument, request);
      publish(ticket);
      if (isFinal(ticket) || isFinal(await watchUntilRenewal(api, ticket, publish, signal))) return;
    }
  };
}

/** Returns the latest state of the ticket, once it has ended or is due for renewal. */
async function watchUntilRenewal(
  api: Api,
  ticket: Ticket,
  publish: (ticket: Ticket) => void,
  stopped: AbortSignal,
): Promise<Ticket> {
  stopped.throwIfAborted();
  const round = new AbortController();
  const endRound = (): void => round.abort(new GaigelError('STOPPED', 'The ticket is due for renewal.'));
  const timer = setTimeout(endRound, ticket.renewEveryMs ?? POLL_MS);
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
