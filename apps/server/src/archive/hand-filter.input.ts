import type { HandFilter, MeldKind } from '@gaigel/read-models';
import { invalidInput } from '@gaigel/refusal';
import type { EndReason, Opening, PresetName, RuleOptions, Suit } from '@gaigel/rules';
import { GraphQLISODateTime, ID, InputType, Int } from '@nestjs/graphql';
import { enumOf, Maybe, withoutNulls } from '../graphql/fields';
import { EndReasonEnum, OpeningEnum, PresetEnum, SuitEnum } from '../rules/game-enums';
import { OptionsFilter } from '../rules/rules.types';
import { VisibilityEnum } from '../tables/settings.types';

const PlayerResultEnum = enumOf('HandFilterResult', 'How a hand went for a player.', {
  won: 'Their side came first.',
  lost: 'It came second or third.',
});

const MeldFilterEnum = enumOf<MeldKind>('HandFilterMeld', 'What was melded in a hand, by any seat.', {
  twenty: 'A pair in a plain suit.',
  forty: 'The pair in trumps.',
  diss: 'The Diß.',
  any: 'Anything.',
  none: 'Nothing.',
});

@InputType('HandFilter', { description: 'What to search the archive for. All that is given must hold.' })
export class HandFilterInput {
  @Maybe(() => ID, 'On the side of `playerId`.')
  partnerId?: string | null;

  @Maybe(() => ID, 'On another side than `playerId`.')
  opponentId?: string | null;

  @Maybe(() => PlayerResultEnum, 'For `playerId`.')
  result?: 'won' | 'lost' | null;

  @Maybe(() => GraphQLISODateTime, 'It ended at this time or later.')
  from?: Date | null;

  @Maybe(() => GraphQLISODateTime, 'It ended before this time.')
  until?: Date | null;

  @Maybe(() => PresetEnum, 'The preset that its rules started from.')
  preset?: PresetName | null;

  @Maybe(() => OptionsFilter, 'The values of options, whether from the preset or set at the table.')
  options?: Partial<RuleOptions> | null;

  @Maybe(() => Int, 'How many played: short for `options.players`.')
  players?: RuleOptions['players'] | null;

  @Maybe(() => SuitEnum, 'The trump suit.')
  trumps?: Suit | null;

  @Maybe(() => OpeningEnum, 'How forehand opened.')
  opening?: Opening | null;

  @Maybe(() => EndReasonEnum, 'Why it ended.')
  reason?: EndReason | null;

  @Maybe(() => Boolean, 'Whether it was a Gigackel.')
  gigackel?: boolean | null;

  @Maybe(() => MeldFilterEnum, 'What was melded.')
  meld?: MeldKind | null;

  @Maybe(() => Boolean, 'Whether the face-up trump was robbed, by a move or after a claim.')
  robbed?: boolean | null;

  @Maybe(() => Boolean, 'Whether it was imported. By default both kinds are found.')
  imported?: boolean | null;

  @Maybe(() => VisibilityEnum, "`private` gives the caller's private hands alone, and needs a token.")
  visibility?: HandFilter['visibility'] | null;
}

export function handFilterOf(input: HandFilterInput): HandFilter {
  const { players, ...filter } = withoutNulls(input);
  const options = withoutNulls(filter.options ?? {});
  if (players !== undefined && (options.players ?? players) !== players)
    throw invalidInput('players', '"players" is given twice, with two values.');
  return { ...filter, options: { players, ...options } };
}
