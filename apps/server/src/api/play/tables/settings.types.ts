import { unlessRefused } from '@gaigel/refusal';
import {
  DEFAULT_MATCH_LENGTH,
  DEFAULT_SETTINGS as DEFAULTS,
  type MatchFormat,
  RATED_CLOCK_SECONDS,
  resolveSettings,
  SETTING_RANGES as RANGES,
  type TableSettings,
} from '@gaigel/table';
import { Float, InputType, Int, ObjectType } from '@nestjs/graphql';
import { enumOf, NonNullField, NullableField, withoutNulls } from '../../../transport/graphql/fields';
import { RulesInput, RulesType } from '../../rules/rules.types';

const FormatEnum = enumOf('MatchKind', 'How a match is scored.', {
  deckel: 'Losers take beer mats from a pool; then winners shed them, and the first side with none wins.',
  striche: 'This is the same rule as `deckel`, drawn as strokes.',
  hands:
    'Stakes or prize points are summed over a number of hands. A tie for first place plays on, except in a round of a Preisgaigel.',
});
const SeatingEnum = enumOf('Seating', 'How partners and the first dealer are found.', {
  fixed: 'Everybody stays seated, and the last seat deals first.',
  umschlagen: 'Cards go round face up, and the aces decide.',
  highestCard: 'Everybody stays seated and cuts a card; the highest deals first.',
});
const OnLeaveEnum = enumOf('OnLeave', 'What leaving a running match does.', {
  bot: 'A house bot gets the seat.',
  concede: "The leaver's side loses the match.",
});
export const VisibilityEnum = enumOf('Visibility', 'Who can find a table and its hands.', {
  public: 'Everybody can find the table.',
  private: "Only the table's players can find it, and before the start also whoever has the invite code.",
});

const MEANINGS = {
  rules: 'The rules of each hand, and the number of players.',
  format: 'How the match is scored.',
  seating: 'How partners and the first dealer are found.',
  showPoints: 'Whether running totals and past tricks are shown, or must be kept in the head.',
  knocking: 'Whether the cutter may knock.',
  winken: 'Whether partners may signal. They never may with two or three players.',
  noticeChance:
    "The probability, from 0 to 1, that an opponent notices a seat's first signal in a hand. It rises with each further signal.",
  clockSeconds: `The seconds for a turn before a stand-in moves, from ${RANGES.clockSeconds.min} to ${RANGES.clockSeconds.max}, or null for no clock.`,
  onLeave: 'What leaving a running match does.',
  visibility: 'Who can find the table and its hands.',
  onlookers: 'Whether others may watch once the match has started. They never may at a private table.',
  rated: `Whether the match moves its players' ratings. It is public, for registered people or else registered bot accounts, and leaving concedes. Its clock is ${RATED_CLOCK_SECONDS.default} seconds unless set, and at most ${RATED_CLOCK_SECONDS.max}.`,
} satisfies Record<keyof TableSettings, string>;

function withDefault(name: keyof typeof DEFAULTS): string {
  return `${MEANINGS[name]} By default \`${String(DEFAULTS[name])}\`.`;
}

@ObjectType('MatchFormat', { description: 'How a match is scored, and how long it is.' })
export class MatchFormatType {
  @NonNullField(() => FormatEnum, 'The way of scoring.')
  kind!: MatchFormat['kind'];

  @NullableField(() => Int, 'The Deckel or Striche in the pool at the start.')
  pool?: number;

  @NullableField(() => Int, 'The number of hands.')
  hands?: number;
}

@InputType({ isOneOf: true, description: 'How a match is scored, and how long it is.' })
export class MatchFormatInput {
  @NullableField(
    () => Int,
    `A pool of this many Deckel, up to ${RANGES.pool.max}. Three players cannot use it.`,
  )
  deckel?: number;

  @NullableField(
    () => Int,
    `A pool of this many Striche, up to ${RANGES.pool.max}. Three players cannot use it.`,
  )
  striche?: number;

  @NullableField(() => Int, `A fixed number of hands, up to ${RANGES.hands.max}.`)
  hands?: number;
}

@ObjectType('TableSettings', { description: 'The settings of a table.' })
export class TableSettingsType {
  @NonNullField(() => RulesType, MEANINGS.rules) rules!: RulesType;
  @NonNullField(() => MatchFormatType, MEANINGS.format) format!: MatchFormatType;
  @NonNullField(() => SeatingEnum, MEANINGS.seating) seating!: string;
  @NonNullField(() => Boolean, MEANINGS.showPoints) showPoints!: boolean;
  @NonNullField(() => Boolean, MEANINGS.knocking) knocking!: boolean;
  @NonNullField(() => Boolean, MEANINGS.winken) winken!: boolean;
  @NonNullField(() => Float, MEANINGS.noticeChance) noticeChance!: number;
  @NullableField(() => Int, MEANINGS.clockSeconds) clockSeconds!: number | null;
  @NonNullField(() => OnLeaveEnum, MEANINGS.onLeave) onLeave!: string;
  @NonNullField(() => VisibilityEnum, MEANINGS.visibility) visibility!: string;
  @NonNullField(() => Boolean, MEANINGS.onlookers) onlookers!: boolean;
  @NonNullField(() => Boolean, MEANINGS.rated) rated!: boolean;
}

@InputType({ description: 'The settings for a table. Any that are left out take their defaults.' })
export class TableSettingsInput {
  @NullableField(() => RulesInput, `${MEANINGS.rules} By default \`standard\` for four.`)
  rules?: RulesInput | null;

  @NullableField(
    () => MatchFormatInput,
    `${MEANINGS.format} By default ${DEFAULT_MATCH_LENGTH} Deckel, or as many hands for three.`,
  )
  format?: MatchFormatInput | null;

  @NullableField(() => SeatingEnum, withDefault('seating')) seating?: TableSettings['seating'] | null;
  @NullableField(() => Boolean, withDefault('showPoints')) showPoints?: boolean | null;
  @NullableField(() => Boolean, withDefault('knocking')) knocking?: boolean | null;
  @NullableField(() => Boolean, withDefault('winken')) winken?: boolean | null;
  @NullableField(() => Float, withDefault('noticeChance')) noticeChance?: number | null;
  @NullableField(() => Int, withDefault('clockSeconds')) clockSeconds?: number | null;
  @NullableField(() => OnLeaveEnum, withDefault('onLeave')) onLeave?: TableSettings['onLeave'] | null;
  @NullableField(() => VisibilityEnum, withDefault('visibility')) visibility?:
    TableSettings['visibility'] | null;
  @NullableField(() => Boolean, withDefault('onlookers')) onlookers?: boolean | null;
  @NullableField(() => Boolean, withDefault('rated')) rated?: boolean | null;
}

export function formatOf({ deckel, striche, hands }: MatchFormatInput): MatchFormat {
  if (deckel !== undefined) return { kind: 'deckel', pool: deckel };
  if (striche !== undefined) return { kind: 'striche', pool: striche };
  return { kind: 'hands', hands: hands! };
}

export function settingsOf(input: TableSettingsInput | null | undefined): TableSettings {
  const { rules, format, ...others } = withoutNulls(input ?? {});
  return unlessRefused(
    resolveSettings({ ...others, rules: rules && withoutNulls(rules), format: format && formatOf(format) }),
  );
}
