import { Int, ObjectType } from '@nestjs/graphql';
import { DateTime } from '../../transport/graphql/date-time';
import { enumOf, NonNullField } from '../../transport/graphql/fields';
import { connectionType } from '../../transport/graphql/paging';
import { PlayerType } from './player.types';

export const TextKindEnum = enumOf('TextKind', 'Where a text was typed.', {
  tableName: 'As the name of a table.',
  chatLine: "In a table's chat.",
  tournamentName: 'As the name of a tournament.',
  correctionReason: "As the reason for correcting a tournament's score.",
  reportComment: 'As the comment on a report.',
  moderationReason: "As the reason for a moderator's action.",
  reportedName: "As the player's own name, which was then reported. Only moderators see this copy.",
  formerName: "As the player's own name, which a moderator then replaced.",
});

@ObjectType('TypedText', { description: 'Something that a player typed.' })
class TypedTextType {
  @NonNullField(() => TextKindEnum, 'Where.')
  kind!: string;

  @NonNullField(() => String, 'Show it as text, never as markup.')
  text!: string;

  @NonNullField(() => DateTime, 'When.')
  at!: Date;
}

export const TypedTextConnection = connectionType('TypedText', TypedTextType);

@ObjectType({ description: 'All that is stored about the caller, but for the hashes of their secrets.' })
export class MyData {
  @NonNullField(() => PlayerType, 'The account. Its statistics include private hands.')
  player!: PlayerType;

  @NonNullField(
    () => Int,
    'How often a sign-out, a new password or the operator has revoked all their tokens.',
  )
  revocations!: number;

  @NonNullField(() => Boolean, 'Whether they have a recovery code.')
  hasRecoveryCode!: boolean;
}
