import {
  cardName,
  CARDS,
  type EndReason,
  OPENINGS,
  OPTION_CATALOGUE,
  OPTION_NAMES,
  PRESET_NAMES,
  PRESETS,
  REFUSALS,
  suitName,
  SUITS,
  VERBS,
} from '@gaigel/rules';
import { enumOf } from '../../transport/graphql/fields';

function described<Value extends string>(
  values: readonly Value[],
  describe: (value: Value) => string,
): Record<Value, string> {
  return Object.fromEntries(values.map((value) => [value, describe(value)])) as Record<Value, string>;
}

export const CardEnum = enumOf(
  'Card',
  'A card, named by its suit and rank. The two copies of a card have the same name.',
  described(CARDS, cardName),
);
export const SuitEnum = enumOf('Suit', 'A German suit.', described(SUITS, suitName));
export const RuleEnum = enumOf('RuleId', 'A rule that can forbid a move.', REFUSALS);
export const VerbEnum = enumOf('Verb', 'A kind of move; `MoveInput` explains each.', VERBS);
export const OpeningEnum = enumOf('Opening', "Forehand's way of leading the first trick.", OPENINGS);
export const EndReasonEnum = enumOf<EndReason>('EndReason', 'Why a hand ended.', {
  aus: 'A side with 101 called Aus, or reached 101 under `autoAus`.',
  zweiteAlte: 'The opening Zweite Alte won the hand, under `zweiteAlteWinsHand`.',
  playedOut: 'The last card was played.',
  falseAus: 'A side called Aus with less than 101, and forfeits.',
  uebergaigelt: 'A side played on with 101, was challenged, and forfeits.',
  falseChallenge: 'A challenge was wrong, and the challenger forfeits.',
  firstTrickTrump: 'A side played a trump in the first trick where that forfeits.',
  dissleFailed: 'Forehand played auf Dissle, took a trick, and forfeits.',
  fiveSevens: 'A seat held five sevens.',
  aufSiebener: 'The seat that played auf Siebener got its fifth seven.',
  aufFarbe: 'The seat that played auf Farbe got its fifth card of the suit.',
  aufDissle: 'The seat that played auf Dissle got its five sevens.',
});

export const AnnouncementEnum = enumOf(
  'AnnouncementKind',
  'A way of playing for five, which is an attempt to win by holding five sevens or five cards of a suit.',
  {
    aufSiebener: 'The player holds four sevens and hopes to draw the fifth.',
    aufFarbe: 'The player holds four cards of a suit and hopes to draw the fifth.',
    aufDissle: 'The player tries to collect five sevens, and must take no trick.',
  },
);

export const PresetEnum = enumOf(
  'PresetName',
  'A named set of option values.',
  described(PRESET_NAMES, (name) => PRESETS[name].description),
);

export const HouseRuleEnum = enumOf(
  'HouseRule',
  'An option of the rules.',
  described(OPTION_NAMES, (name) => OPTION_CATALOGUE[name].description),
);
