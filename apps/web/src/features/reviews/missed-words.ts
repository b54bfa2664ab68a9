import type { Lineup } from '../../game/board/lineup';
import { CARD_NAMES } from '../../shared/language/card-names';
import { currentTexts } from '../../shared/language/texts';
import { preferences } from '../../shared/preferences';
import type { Missed } from './findings';
import { REVIEW_TEXTS } from './review-texts';

export function missedWords({ seat, move: { verb, suit }, standIn }: Missed, lineup: Lineup): string {
  const { missed, diss, standInFor } = currentTexts(REVIEW_TEXTS);
  const { name } = lineup.seats[seat]!;
  const who = standIn ? standInFor(name) : name;
  if (verb === 'rob' || verb === 'aus' || verb === 'challenge') return missed[verb](who);
  return missed.meld(who, suit ? currentTexts(CARD_NAMES[preferences().pack]).suit(suit) : diss);
}
