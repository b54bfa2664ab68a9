import type { OwnTicket, QuickPlayWish } from '@gaigel/client';
import { currentTexts } from '../../../shared/language/texts';
import { goToTable } from '../go-to-table';
import { client, session } from '../../../shared/session/client';
import { createStore, useStore } from '../../../shared/store';
import { showToast } from '../../../shared/ui/toasts';
import { WAIT_TEXTS } from './wait-texts';

interface Wait {
  /** The player's ticket, or null unless they wait for quick play. */
  ticket: OwnTicket | null;
  isStopping: boolean;
}

const NO_WAIT: Wait = { ticket: null, isStopping: false };

const wait = createStore(NO_WAIT);
/** Holds the tickets whose end this page has handled, so that it takes the player to a table only once. */
const endedIds = new Set<string>();

let playerId = session.get()?.player.id;
session.subscribe(() => {
  if (session.get()?.player.id === playerId) return;
  playerId = session.get()?.player.id;
  endedIds.clear();
  wait.set(NO_WAIT);
});

export function useWait(): Wait {
  return useStore(wait);
}

function show(ticket: OwnTicket | null): void {
  wait.set({ ...wait.get(), ticket });
}

/**
 * Handles a ticket's new state. `isFresh` is false for a state that the page learns as it loads or becomes visible,
 * which may be long past.
 */
export function handleTicket(ticket: OwnTicket | null, isFresh: boolean): void {
  const texts = currentTexts(WAIT_TEXTS);
  const shown = wait.get().ticket;
  if (ticket?.status === 'waiting' || ticket?.status === 'matched') {
    endedIds.delete(ticket.id);
    show(ticket);
    return;
  }
  // An earlier ticket can still be reported just after a new one was taken.
  if (ticket && shown && endedIds.has(ticket.id)) return;
  show(null);
  if (!ticket || endedIds.has(ticket.id)) return;
  endedIds.add(ticket.id);

  const { id, status, tableId, withdrawal, isMissedAtTable } = ticket;
  const wasShown = shown?.id === id;
  if (tableId && (isMissedAtTable || (wasShown && isFresh)))
    goToTable(tableId, { notice: location.pathname === '/' ? null : texts.found });
  else if (wasShown && status === 'lapsed') showToast(texts.lapsed);
  else if (wasShown && withdrawal && withdrawal !== 'otherTicket') showToast(texts[withdrawal]);
}

export async function startWaiting(request: QuickPlayWish): Promise<void> {
  const ticket = await client.quickPlay.takeTicket(request);
  // The subscription may already have reported a newer state of this ticket than the response has.
  const isKnown = endedIds.has(ticket.id) || wait.get().ticket?.id === ticket.id;
  if (!isKnown) handleTicket(ticket, true);
}

export async function stopWaiting(): Promise<void> {
  const { ticket } = wait.get();
  if (!ticket) return;
  wait.set({ ticket, isStopping: true });
  try {
    const { tableId } = await client.quickPlay.leave(ticket.id);
    endedIds.add(ticket.id);
    show(null);
    // A match came first. The other players are at the table and count on this one, so the player goes there.
    if (tableId) goToTable(tableId, { notice: currentTexts(WAIT_TEXTS).tooLate });
  } finally {
    wait.set({ ...wait.get(), isStopping: false });
  }
}
