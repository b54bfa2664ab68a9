import type { Dimension, Opening, PresetName, Suit } from '@gaigel/client';
import { SuitMark } from '../../../game/cards/playing-card';
import type { EstimateRow } from '../estimates';
import { PERIOD_NAMES } from '../../../shared/charts/period-names';
import { FILTER_TEXTS } from '../../archive/filters/filter-texts';
import { useCardNames } from '../../../shared/language/card-names';
import { GAME_TERMS, OPENINGS, PRESETS } from '../../../shared/language/game-terms';
import { useTexts } from '../../../shared/language/texts';
import { INSIGHT_TEXTS } from './insight-texts';

/** Returns a function that labels a value of any dimension. */
export function useLabels(): (by: Dimension, key: string) => Pick<EstimateRow, 'label' | 'shown'> {
  const texts = useTexts(INSIGHT_TEXTS);
  const terms = useTexts(GAME_TERMS);
  const { place } = useTexts(FILTER_TEXTS);
  const nameOfPeriod = useTexts(PERIOD_NAMES);
  const cardNames = useCardNames();
  return (by, key) => {
    switch (by) {
      case 'opening':
        return { label: key === 'none' ? texts.noOpening : OPENINGS[key as Opening] };
      case 'position':
        return { label: place(Number(key)) };
      case 'trumps':
        return { label: cardNames.suit(key as Suit), shown: <SuitMark suit={key as Suit} named /> };
      case 'trumpsDealt':
        return { label: texts.trumps(Number(key)) };
      case 'acesDealt':
        return { label: texts.aces(Number(key)) };
      case 'preset':
        return { label: PRESETS[key as PresetName] };
      case 'tableSize':
        return { label: terms.players(Number(key)) };
      case 'month':
      case 'week':
      case 'day':
        return { label: nameOfPeriod(key) };
      case 'weekday':
        return { label: texts.weekdays[Number(key) - 1]! };
      case 'hour':
        return { label: `${key}:00–${key}:59` };
    }
  };
}
