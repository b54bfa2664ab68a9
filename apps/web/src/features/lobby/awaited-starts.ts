import type { MyTable, TableView } from '@gaigel/client';
import { useEffect } from 'react';
import { useLocation } from 'wouter';
import { currentTexts, defineTexts } from '../../shared/language/texts';
import { createSavedStore, useStore } from '../../shared/store';
import { showToast } from '../../shared/ui/toasts';
import { goToTable } from './go-to-table';

/** Delays the redirect from another table, so that a tap meant for a card there does not land on the new table. */
const NOTICE_MS = 3000;
/** A hidden tab waits longer, so that the visible tab goes to the table first and the others stay where they are. */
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

/** Holds the tables at which the player waits for the start, until one of this browser's tabs has seen the match. */
const awaited = createSavedStore<string[]>('gaigel.awaitedTables');

function isAwaited(tableId: string): boolean {
  return awaited.get()?.includes(tableId) ?? false;
}

function setAwaited(ids: string[]): void {
  if (ids.join() !== (awaited.get() ?? []).join()) awaited.set(ids.length > 0 ? ids : null);
}

export function useAwaitedIds(): string[] {
  return useStore(awaited) ?? [];
}

/**
 * Records whether the player waits at this table. A table's page learns of a seat and of the start sooner than the list
 * of the player's tables does.
 */
export function useAwaitStart({ id, mySeat, matchId, closed, rematchOfId }: TableView): void {
  const isWaiting = mySeat !== null && matchId === null && !closed;
  const isNoted = useAwaitedIds().includes(id);
  useEffect(() => {
    // A rematch is not recorded, because it redirects its players itself.
    if (isWaiting && rematchOfId === null) setAwaited([...new Set([...(awaited.get() ?? []), id])]);
  }, [id, isWaiting, rematchOfId]);
  useEffect(() => {
    if (!isWaiting && isNoted) setAwaited(awaited.get()?.filter((other) => other !== id) ?? []);
  }, [id, isWaiting, isNoted]);
}

/** Takes a seated player to their table when its host starts the match, from whatever page they are on. */
export function useRedirectOnStart(tables: MyTable[] | undefined, playerId: string): void {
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
    setAwaited(tables.filter(isStillAwaited).map(({ summary }) => summary.id));
  }, [tables, playerId]);

  useEffect(() => {
    if (!startedId) return undefined;
    // The player is in a match whose clock would run out unseen, so the redirect waits until that match is over.
    if (isInTimedMatch) {
      showToast(currentTexts(TEXTS).other);
      return undefined;
    }
    const isAtTable = path.startsWith('/table/');
    if (isAtTable) showToast(currentTexts(TEXTS).soon);
    const delay = document.hidden ? HIDDEN_NOTICE_MS : isAtTable ? NOTICE_MS : 0;
    const timer = setTimeout(() => {
      if (!isAwaited(startedId)) return;
      setAwaited(awaited.get()!.filter((id) => id !== startedId));
      showToast(currentTexts(TEXTS).started);
      goToTable(startedId);
    }, delay);
    return () => clearTimeout(timer);
  }, [startedId, path, isInTimedMatch]);
}
