import type { MyTable, TableView } from '@gaigel/client';
import { useEffect } from 'react';
import { useLocation } from 'wouter';
import { currentTexts, defineTexts } from '../../shared/language/texts';
import { createSavedStore, useStore } from '../../shared/store';
import { showToast } from '../../shared/ui/toasts';
import { goToTable } from './go-to-table';

/** At another table, a tap that is meant for one of its cards must not land on the new one. */
const NOTICE_MS = 3000;
/** So that the tab in front goes first, and the others stay where they are. */
const HIDDEN_NOTICE_MS = 5000;

const TEXTS = defineTexts({
  en: {
    started: 'Your match has started.',
    other: 'Your other match has started.',
    soon: 'Your other match has started. Taking you there …',
  },
  de: {
    started: 'Deine Partie hat begonnen.',
    other: 'Deine andere Partie hat begonnen.',
    soon: 'Deine andere Partie hat begonnen. Gleich geht es hin …',
  },
});

/** The tables at which the player has sat and waited, until one of this browser's tabs has seen their match. */
const awaited = createSavedStore<string[]>('gaigel.awaitedTables');

function isAwaited(tableId: string): boolean {
  return awaited.get()?.includes(tableId) ?? false;
}

function note(ids: string[]): void {
  if (ids.join() !== (awaited.get() ?? []).join()) awaited.set(ids.length > 0 ? ids : null);
}

export function useAwaitedIds(): string[] {
  return useStore(awaited) ?? [];
}

/** For a table's page, which knows of a seat and of the start sooner than the list of the player's tables. */
export function useNotingWait({ id, mySeat, matchId, closed, rematchOfId }: TableView): void {
  const isWaiting = mySeat !== null && matchId === null && !closed;
  const isNoted = useAwaitedIds().includes(id);
  useEffect(() => {
    // A rematch fetches its players itself.
    if (isWaiting && rematchOfId === null) note([...new Set([...(awaited.get() ?? []), id])]);
  }, [id, isWaiting, rematchOfId]);
  useEffect(() => {
    if (!isWaiting && isNoted) note(awaited.get()?.filter((other) => other !== id) ?? []);
  }, [id, isWaiting, isNoted]);
}

/** Takes a seated player to their table when its host starts the match, from whatever page they are on. */
export function useGoingToStart(tables: MyTable[] | undefined, playerId: string): void {
  const [path] = useLocation();
  const awaitedIds = useAwaitedIds();
  const startedId = tables
    ?.map(({ summary }) => summary)
    .find(({ id, phase }) => phase === 'running' && awaitedIds.includes(id) && path !== `/table/${id}`)?.id;
  const isInTimedMatch = tables?.some(
    ({ mySeat, summary: { id, phase, settings } }) =>
      path === `/table/${id}` && mySeat !== null && phase === 'running' && settings.clockSeconds !== null,
  );

  useEffect(() => {
    if (!tables) return;
    const isStillAwaited = ({ mySeat, summary: { id, phase, hostId, tournament } }: MyTable): boolean =>
      mySeat !== null &&
      (isAwaited(id) || (phase === 'open' && !tournament && hostId !== null && hostId !== playerId));
    note(tables.filter(isStillAwaited).map(({ summary }) => summary.id));
  }, [tables, playerId]);

  useEffect(() => {
    if (!startedId) return undefined;
    // The clock here would run out unseen, so the player is taken there only once this match is over.
    if (isInTimedMatch) {
      showToast(currentTexts(TEXTS).other);
      return undefined;
    }
    const isAtTable = path.startsWith('/table/');
    if (isAtTable) showToast(currentTexts(TEXTS).soon);
    const delay = document.hidden ? HIDDEN_NOTICE_MS : isAtTable ? NOTICE_MS : 0;
    const timer = setTimeout(() => {
      if (!isAwaited(startedId)) return;
      note(awaited.get()!.filter((id) => id !== startedId));
      showToast(currentTexts(TEXTS).started);
      goToTable(startedId);
    }, delay);
    return () => clearTimeout(timer);
  }, [startedId, path, isInTimedMatch]);
}
