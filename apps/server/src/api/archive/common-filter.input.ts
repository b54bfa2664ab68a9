import { invalidInput } from '@gaigel/refusal';
import type { Opening, PresetName, RuleOptions, Suit } from '@gaigel/rules';
import { ID, InputType, Int } from '@nestjs/graphql';
import { DateTime } from '../../transport/graphql/date-time';
import { NullableField, withoutNulls } from '../../transport/graphql/fields';
import { VisibilityEnum } from '../play/tables/settings.types';
import { OpeningEnum, PresetEnum, SuitEnum } from '../rules/game-enums';
import { OptionsFilter } from '../rules/rules.types';

/** The filters that search and statistics have in common, so that one filter leads from a figure to its hands. */
@InputType({ isAbstract: true })
export abstract class CommonFilterInput {
  @NullableField(() => ID, 'Requires this player on the same side as `playerId`.')
  partnerId?: string | null;

  @NullableField(() => ID, 'Requires this player on another side than `playerId`.')
  opponentId?: string | null;

  @NullableField(() => DateTime, 'Includes only what ended at this time or later.')
  from?: Date | null;

  @NullableField(() => DateTime, 'Includes only what ended before this time.')
  until?: Date | null;

  @NullableField(() => PresetEnum, 'The preset that the rules must have started from.')
  preset?: PresetName | null;

  @NullableField(
    () => OptionsFilter,
    'The values that rule options must have, whether they come from the preset or were set at the table.',
  )
  options?: Partial<RuleOptions> | null;

  @NullableField(() => Int, 'The number of players. It is short for `options.players`.')
  players?: RuleOptions['players'] | null;

  @NullableField(() => SuitEnum, 'The trump suit.')
  trumps?: Suit | null;

  @NullableField(() => OpeningEnum, 'The opening that forehand chose.')
  opening?: Opening | null;

  @NullableField(() => VisibilityEnum, "Includes only public hands, or only the caller's own private ones.")
  visibility?: 'public' | 'private' | null;
}

/** Returns the rule options that the filter sets, including `players`. */
export function wantedOptionsOf(input: CommonFilterInput): Partial<RuleOptions> {
  const options = withoutNulls(input.options ?? {});
  const players = input.players ?? options.players;
  if (players === undefined) return options;
  if ((options.players ?? players) !== players)
    throw invalidInput('players', '"players" and "options.players" differ. Give only one of them.');
  return { ...options, players };
}
