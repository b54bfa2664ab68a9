import type { ReactNode } from 'react';
import { currentTexts, useTexts } from '../../shared/language/texts';
import type { Flag, Missed } from './findings';
import { REVIEW_TEXTS } from './review-texts';
import styles from './review.module.css';
import type { Lineup } from '../../game/board/lineup';
import { CARD_NAMES } from '../../shared/language/card-names';
import { preferences } from '../../shared/preferences';

const SIGNS: Record<Flag, string> = { inaccuracy: '?!', mistake: '?', blunder: '??', missed: '!' };

export function FlagSign({ flag }: { flag: Flag }): ReactNode {
  const { marks, missedMark } = useTexts(REVIEW_TEXTS);
  const name = flag === 'missed' ? missedMark : marks[flag];
  return (
    <span className={styles.flag} data-flag={flag} role="img" aria-label={name} title={name}>
      {SIGNS[flag]}
    </span>
  );
}

export function missedWords({ seat, move: { verb, suit }, standIn }: Missed, lineup: Lineup): string {
  const { missed, diss, standInFor } = currentTexts(REVIEW_TEXTS);
  const { name } = lineup.seats[seat]!;
  const who = standIn ? standInFor(name) : name;
  if (verb === 'rob' || verb === 'aus' || verb === 'challenge') return missed[verb](who);
  return missed.meld(who, suit ? currentTexts(CARD_NAMES[preferences().pack]).suit(suit) : diss);
}
