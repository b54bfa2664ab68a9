import type { HandFilter, MeldKind } from '@gaigel/read-models';
import type { EndReason } from '@gaigel/rules';
import { ID, InputType } from '@nestjs/graphql';
import { enumOf, NullableField, withoutNulls } from '../../transport/graphql/fields';
import { EndReasonEnum } from '../rules/game-enums';
import { CommonFilterInput, wantedOptionsOf } from './common-filter.input';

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
export class HandFilterInput extends CommonFilterInput {
  @NullableField(() => PlayerResultEnum, 'For `playerId`.')
  result?: 'won' | 'lost' | null;

  @NullableField(() => ID, 'The tournament that it was played in.')
  tournamentId?: string | null;

  @NullableField(() => EndReasonEnum, 'Why it ended.')
  reason?: EndReason | null;

  @NullableField(() => Boolean, 'Whether it was a Gigackel.')
  gigackel?: boolean | null;

  @NullableField(() => MeldFilterEnum, 'What was melded.')
  meld?: MeldKind | null;

  @NullableField(() => Boolean, 'Whether the face-up trump was robbed, by a move or after a claim.')
  robbed?: boolean | null;

  @NullableField(() => Boolean, 'Whether it was imported. By default both kinds are found.')
  imported?: boolean | null;
}

export function handFilterOf(input: HandFilterInput): HandFilter {
  const { players, ...filter } = withoutNulls(input);
  return { ...filter, options: wantedOptionsOf(input) };
}
