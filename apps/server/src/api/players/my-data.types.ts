import { Int, ObjectType } from '@nestjs/graphql';
import { DateTime } from '../../transport/graphql/date-time';
import { enumOf, NonNullField } from '../../transport/graphql/fields';
import { connectionType } from '../../transport/graphql/paging';
import { PlayerType } from './player.types';

export const TextKindEnum = enumOf('TextKind', 'Where a text was typed.', {
  tableName: 'The text is the name of a table.',
  chatLine: "The text is a line in a table's chat.",
  tournamentName: 'The text is the name of a tournament.',
  correctionReason: "The text is the reason for correcting a tournament's score.",
  entrantName: 'The text is the name of somebody who was entered in a tournament without an account.',
  clubName: 'The text is the name of a club.',
  seasonName: "The text is the name of a club's season.",
  memberName: "The text is the name of somebody on a club's roster, or entered in one of its evenings.",
  reportComment: 'The text is the comment on a report.',
  moderationReason: "The text is the reason for a moderator's action.",
  reportedName: "The text is the player's own name, which was then reported. Only moderators see this copy.",
  formerName: "The text is the player's own name, which a moderator then replaced.",
});

@ObjectType('TypedText', { description: 'Something that a player typed.' })
class TypedTextType {
  @NonNullField(() => TextKindEnum, 'Where the text was typed.')
  kind!: string;

  @NonNullField(() => String, 'The text as it was typed. Show it as text, never as markup.')
  text!: string;

  @NonNullField(() => DateTime, 'The time at which the text was typed.')
  at!: Date;
}

export const TypedTextConnection = connectionType('TypedText', TypedTextType);

@ObjectType({
  description: 'Everything that is stored about the caller, except the hashes of their secrets.',
})
export class MyData {
  @NonNullField(() => PlayerType, 'The account. Its statistics include private hands.')
  player!: PlayerType;

  @NonNullField(
    () => Int,
    "How often a sign-out, a new password or the operator has revoked all of the player's tokens.",
  )
  revocations!: number;

  @NonNullField(() => Boolean, 'Whether the player has a recovery code.')
  hasRecoveryCode!: boolean;
}
