import { invalidInput } from '@gaigel/refusal';
import type { Opening, PresetName, RuleOptions, Suit } from '@gaigel/rules';
import { ID, InputType, Int } from '@nestjs/graphql';
import { DateTime } from '../../transport/graphql/date-time';
import { NullableField, withoutNulls } from '../../transport/graphql/fields';
import { VisibilityEnum } from '../play/tables/settings.types';
import { OpeningEnum, PresetEnum, SuitEnum } from '../rules/game-enums';
import { OptionsFilter } from '../rules/rules.types';

/** What search and statistics narrow by alike, so that one filter leads from a figure to its hands. */
@InputType({ isAbstract: true })
export abstract class CommonFilterInput {
  @NullableField(() => ID, 'On the side of `playerId`.')
  partnerId?: string | null;

  @NullableField(() => ID, 'On another side than `playerId`.')
  opponentId?: string | null;

  @NullableField(() => DateTime, 'It ended at this time or later.')
  from?: Date | null;

  @NullableField(() => DateTime, 'It ended before this time.')
  until?: Date | null;

  @NullableField(() => PresetEnum, 'The preset that its rules started from.')
  preset?: PresetName | null;

  @NullableField(() => OptionsFilter, 'The values of options, whether from the preset or set at the table.')
  options?: Partial<RuleOptions> | null;

  @NullableField(() => Int, 'How many played: short for `options.players`.')
  players?: RuleOptions['players'] | null;

  @NullableField(() => SuitEnum, 'The trump suit.')
  trumps?: Suit | null;

  @NullableField(() => OpeningEnum, 'How forehand opened.')
  opening?: Opening | null;

  @NullableField(() => VisibilityEnum, "Only public hands, or only the caller's own private ones.")
  visibility?: 'public' | 'private' | null;
}

/** Those that have a value, `players` among them. */
export function wantedOptionsOf(input: CommonFilterInput): Partial<RuleOptions> {
  const options = withoutNulls(input.options ?? {});
  const players = input.players ?? options.players;
  if (players === undefined) return options;
  if ((options.players ?? players) !== players)
    throw invalidInput('players', '"players" is given twice, with two values.');
  return { ...options, players };
}
