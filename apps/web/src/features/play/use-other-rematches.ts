import type { RematchOffer, TableView } from '@gaigel/client';
import { useEffect } from 'react';
import { currentTexts } from '../../shared/language/texts';
import { useRematchOffers, withdrawRematchesFor } from '../lobby/rematch/rematch-offers';
import { REMATCH_TEXTS } from '../lobby/rematch/rematch-texts';
import { showToast } from '../../shared/ui/toasts';

/** Returns the rematches of other tables. They are shown in the menu, so that they do not move or cover this table. */
export function useOtherRematches({ id, mySeat, phase }: TableView): RematchOffer[] {
  const offers = useRematchOffers().filter((offer) => offer.id !== id && offer.rematchOfId !== id);
  const isPlaying = mySeat !== null && phase !== 'ended';
  const unansweredId = offers.find((offer) => offer.mySeat === null)?.id;
  useEffect(() => {
    if (isPlaying) withdrawRematchesFor(id);
  }, [isPlaying, id]);
  useEffect(() => {
    if (unansweredId) showToast(currentTexts(REMATCH_TEXTS).inMenu);
  }, [unansweredId]);
  return offers;
}
