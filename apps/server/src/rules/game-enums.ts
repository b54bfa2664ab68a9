import {
  cardName,
  CARDS,
  END_REASONS,
  OPENINGS,
  PRESET_NAMES,
  PRESETS,
  suitName,
  SUITS,
  VERBS,
} from '@gaigel/rules';
import { enumOf } from '../graphql/fields';

function described<Value extends string>(
  values: readonly Value[],
  describe: (value: Value) => string,
): Record<Value, string> {
  return Object.fromEntries(values.map((value) => [value, describe(value)])) as Record<Value, string>;
}

export const CardEnum = enumOf(
  'Card',
  'Suit and rank. The two copies of a card are alike.',
  described(CARDS, cardName),
);
export const SuitEnum = enumOf('Suit', 'A German suit.', described(SUITS, suitName));
export const VerbEnum = enumOf('Verb', 'A kind of move; `MoveInput` explains each.', VERBS);
export const OpeningEnum = enumOf('Opening', "Forehand's way of leading the first trick.", OPENINGS);
export const EndReasonEnum = enumOf('EndReason', 'Why a hand ended.', END_REASONS);

export const AnnouncementEnum = enumOf('AnnouncementKind', 'A way of playing for five.', {
  aufSiebener: 'Holds four sevens and hopes to draw the fifth.',
  aufFarbe: 'Holds four of a suit and hopes to draw the fifth.',
  aufDissle: 'Collects five sevens, and must take no trick.',
});

export const PresetEnum = enumOf(
  'PresetName',
  'A named set of option values.',
  described(PRESET_NAMES, (name) => PRESETS[name].description),
);
