import { cleanText } from '@gaigel/accounts';
import type { SharedPad } from '@gaigel/play';
import { unlessRefused } from '@gaigel/refusal';
import {
  MAX_PAD_HANDS,
  MAX_PAD_MATCHES,
  MAX_PAD_NAME_LENGTH,
  PAD_IDLE_DAYS,
  padPathOf,
  padRefusal,
  type PadSheet,
  scorePad,
} from '@gaigel/score-pads';
import { Field, ID, InputType, Int, ObjectType } from '@nestjs/graphql';
import { DateTime } from '../../transport/graphql/date-time';
import { resultOf } from '../../transport/graphql/failures';
import { ListLength } from '../../transport/graphql/field-limits';
import { NonNullField, NullableField } from '../../transport/graphql/fields';
import { StandingType } from '../play/tables/match.types';
import { formatOf, MatchFormatInput, MatchFormatType } from '../play/tables/settings.types';

/** A pad is priced as if its hands were spread evenly over this many matches. */
const PRICED_MATCHES = 10;

const MEANINGS = {
  names: `The 2, 3, 4 or 6 players by seat, in up to ${MAX_PAD_NAME_LENGTH} characters each. With four or six, the even seats are side 0 and the odd ones side 1.`,
  format: 'How each match is scored.',
  firstDealer: 'The seat that dealt the first hand. Each further match begins one seat on.',
  matches: `From 1 to ${MAX_PAD_MATCHES} matches, oldest first, with up to ${MAX_PAD_HANDS} hands in all. All but the last are decided.`,
  hands: 'The hands, oldest first.',
  ranking: 'The sides, best first.',
  isDouble: 'Whether the hand counts double, as a Gigackel does. Only a hand between two sides can.',
  blanks:
    'How many of three players stayed blank. They are the last in `ranking`, and the winner gets their prizes.',
};

@ObjectType('ScorePadHand', { description: 'A hand that was played with real cards.' })
class ScorePadHandType {
  @NonNullField(() => [Int], MEANINGS.ranking) ranking!: number[];
  @NonNullField(() => Boolean, MEANINGS.isDouble) isDouble!: boolean;
  @NonNullField(() => Int, MEANINGS.blanks) blanks!: number;
}

@ObjectType('ScorePadMatch', { description: 'A match on a score pad, scored as at a table online.' })
class ScorePadMatchType {
  @NonNullField(() => [ScorePadHandType], MEANINGS.hands)
  @ListLength(MAX_PAD_HANDS / PRICED_MATCHES)
  hands!: ScorePadHandType[];

  @NonNullField(() => StandingType, 'The standing after these hands.')
  standing!: StandingType;

  @NullableField(() => Int, 'The side that has won, or null while the match goes on.')
  winner!: number | null;

  @NullableField(() => Int, 'The seat that deals the next hand, or null once the match is decided.')
  dealer!: number | null;
}

@ObjectType('ScorePad', {
  description: 'The score of a table with real cards, as its keeper shares it. It counts in no statistic.',
})
export class ScorePadType {
  @NonNullField(() => ID, "The pad's id. Whoever knows it can read the pad.")
  id!: string;

  @NonNullField(() => String, "The pad's page, as a path to append to the server's address.")
  link!: string;

  @NonNullField(() => Int, 'Starts at 1 and rises with each change. Pass it to `saveScorePad`.')
  revision!: number;

  @NonNullField(
    () => DateTime,
    `When the server forgets the pad: ${PAD_IDLE_DAYS} days after its last change.`,
  )
  expiresAt!: Date;

  @NonNullField(() => [String], MEANINGS.names) names!: string[];
  @NonNullField(() => MatchFormatType, MEANINGS.format) format!: MatchFormatType;
  @NonNullField(() => Int, MEANINGS.firstDealer) firstDealer!: number;

  @NonNullField(() => [ScorePadMatchType], MEANINGS.matches)
  @ListLength(PRICED_MATCHES)
  matches!: ScorePadMatchType[];
}

@ObjectType({ description: 'The server has no copy of the score pad any more.' })
export class ScorePadDeleted {
  @NonNullField(() => ID, "The pad's id.")
  id!: string;
}

export const ScorePadResult = resultOf('ScorePadResult', ScorePadType);
export const DeleteScorePadResult = resultOf('DeleteScorePadResult', ScorePadDeleted);

@InputType({ description: 'A hand that was played with real cards.' })
class ScorePadHandInput {
  @NonNullField(() => [Int], MEANINGS.ranking) ranking!: number[];
  @Field(() => Boolean, { description: MEANINGS.isDouble, defaultValue: false }) isDouble!: boolean;
  @Field(() => Int, { description: MEANINGS.blanks, defaultValue: 0 }) blanks!: number;
}

@InputType({ description: 'A match on a score pad.' })
class ScorePadMatchInput {
  @NonNullField(() => [ScorePadHandInput], MEANINGS.hands) hands!: ScorePadHandInput[];
}

@InputType({ description: 'Everything that is written on a score pad.' })
export class ScorePadInput {
  @NonNullField(() => [String], MEANINGS.names) names!: string[];
  @NonNullField(() => MatchFormatInput, MEANINGS.format) format!: MatchFormatInput;
  @NonNullField(() => Int, MEANINGS.firstDealer) firstDealer!: number;
  @NonNullField(() => [ScorePadMatchInput], MEANINGS.matches) matches!: ScorePadMatchInput[];
}

/** Throws a `Refusal` for a sheet that no table could have played, or a name that cannot be shown. */
export function checkedSheetOf({ names, format, firstDealer, matches }: ScorePadInput): PadSheet {
  const sheet = { names, format: formatOf(format), firstDealer, matches };
  unlessRefused(padRefusal(sheet));
  return { ...sheet, names: names.map((name) => cleanText(name, 'name', MAX_PAD_NAME_LENGTH)) };
}

export function viewOf({ id, revision, expiresAt, sheet }: SharedPad): ScorePadType {
  return { ...sheet, id, link: padPathOf(id), revision, expiresAt, matches: scorePad(sheet) };
}
