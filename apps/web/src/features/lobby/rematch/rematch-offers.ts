import type { RematchOffer } from '@gaigel/client';
import { useEffect } from 'react';
import { currentTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { createStore, useStore } from '../../../shared/store';
import { showFailure, showToast } from '../../../shared/ui/toasts';
import { useLiveInBackground } from '../../../shared/session/use-live';
import { goToTable } from '../go-to-table';
import { REMATCH_TEXTS } from './rematch-texts';

const openOffers = createStore<RematchOffer[]>([]);

function askedFor(): RematchOffer[] {
  return openOffers.get().filter(({ mySeat }) => mySeat !== null);
}

/**
 * Takes the player to a rematch that has started, or tells them that it is off. The rematch's own page does both
 * itself.
 */
async function followUp(offerId: string): Promise<void> {
  if (location.pathname === `/table/${offerId}`) return;
  const { matchId, mySeat, closed, rematchOfId } = await client.tables.view(offerId);
  if (matchId === null && closed) showToast(currentTexts(REMATCH_TEXTS).off);
  else if (matchId !== null && mySeat !== null) goToTable(offerId, { rematchOfId });
}

/** Keeps `useRematchOffers` up to date. The app calls it once, for as long as there is a player. */
export function useFollowingOffers(): void {
  const { data: offers } = useLiveInBackground(['rematchOffers'], () => client.lobby.followRematchOffers());
  useEffect(() => {
    if (!offers) return;
    const settled = askedFor().filter(({ id }) => !offers.some((offer) => offer.id === id));
    openOffers.set(offers);
    // A failure is ignored, because a player who has withdrawn from a private table can no longer view it.
    for (const { id } of settled) followUp(id).catch(() => undefined);
  }, [offers]);
  useEffect(() => () => openOffers.set([]), []);
}

/** Returns the open rematches that the player has asked for, and those that reserve a seat for them. */
export function useRematchOffers(): RematchOffer[] {
  return useStore(openOffers);
}

/** Withdraws the player from the rematches of other tables, whose start would take them away from this one. */
export function withdrawRematchesFor(tableId: string): void {
  for (const { id } of askedFor().filter((offer) => offer.id !== tableId))
    client.tables
      .withdrawRematch(id)
      .then(() => showToast(currentTexts(REMATCH_TEXTS).withdrawn), showFailure);
}
