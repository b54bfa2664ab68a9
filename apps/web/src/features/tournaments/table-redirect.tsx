import { isFailure } from '@gaigel/client';
import { type ReactNode, useEffect } from 'react';
import { useLocation } from 'wouter';
import { currentTexts, defineTexts } from '../../shared/language/texts';
import { client } from '../../shared/session/client';
import { playersGone } from '../../shared/session/forget';
import { useMe } from '../../shared/session/session';
import { createSavedStore, useStore } from '../../shared/store';
import { showToast } from '../../shared/ui/toasts';
import { useLiveInBackground } from '../../shared/session/use-live';
import { SeatNotice } from './seat-notice';

const MAX_FOLLOWED = 8;
/**
 * The redirect waits this long, so that the player can read the notice and the result of the hand that has just ended.
 */
const NOTICE_MS = 4000;
/** A hidden tab waits longer, so that the visible tab goes to the table first and the others stay where they are. */
const HIDDEN_NOTICE_MS = 6000;

const TEXTS = defineTexts({
  en: { notice: (table: number): string => `Your tournament goes on. Taking you to table ${table} …` },
  de: { notice: (table) => `Dein Turnier geht weiter. Gleich geht es an Tisch ${table} …` },
});

/** Maps each tournament that this browser plays in to the last table that one of its tabs has opened. */
const entered = createSavedStore<Record<string, string | null>>('gaigel.tournaments');
/**
 * Holds the tables that this tab has opened since it loaded. A player may leave those for the standings without being
 * sent back.
 */
const visited = new Set<string>();
playersGone.subscribe(() => visited.clear());

function rememberTable(tournamentId: string, tableId: string | null): void {
  const latest = Object.entries({ ...entered.get(), [tournamentId]: tableId }).slice(-MAX_FOLLOWED);
  entered.set(Object.fromEntries(latest));
}

function forget(tournamentId: string): void {
  entered.set(Object.fromEntries(Object.entries(entered.get() ?? {}).filter(([id]) => id !== tournamentId)));
}

/** Registers the tournament, so that the player is taken to their tables in it from whatever page they are on. */
export function useTableRedirect(tournamentId: string, takesPart: boolean): void {
  useEffect(() => {
    if (takesPart && entered.get()?.[tournamentId] === undefined) rememberTable(tournamentId, null);
  }, [tournamentId, takesPart]);
}

function TableRedirectOf({ id }: { id: string }): ReactNode {
  const [path, navigate] = useLocation();
  const { data: seat, error } = useLiveInBackground(['seat', id], () => client.tournaments.followSeat(id));
  const isOver = seat?.phase === 'finished' || seat?.phase === 'cancelled' || isFailure(error, 'NOT_FOUND');
  const { tableId, number } = seat?.myTable ?? {};

  useEffect(() => {
    if (isOver) forget(id);
  }, [id, isOver]);

  useEffect(() => {
    if (!tableId || number === undefined || path.endsWith('/projector')) return;
    const destination = `/table/${tableId}`;
    const isAwaited = (): boolean => entered.get()?.[id] !== tableId;
    if (path === destination) {
      visited.add(tableId);
      rememberTable(id, tableId);
      return;
    }
    if (path === `/tournament/${id}`) {
      if (!visited.has(tableId)) navigate(destination);
      return;
    }
    if (!isAwaited()) return;
    showToast(currentTexts(TEXTS).notice(number));
    const timer = setTimeout(
      () => isAwaited() && navigate(destination),
      document.hidden ? HIDDEN_NOTICE_MS : NOTICE_MS,
    );
    return () => clearTimeout(timer);
  }, [id, tableId, number, path, navigate]);
  return seat && <SeatNotice seat={seat} />;
}

export function TableRedirect(): ReactNode {
  const ids = Object.keys(useStore(entered) ?? {});
  return useMe() && ids.map((id) => <TableRedirectOf key={id} id={id} />);
}
