import { MAX_TEXT_LENGTH, type Session } from '@gaigel/accounts';
import { ACTION_KINDS, type ActionRequest } from '@gaigel/moderation';
import { MAX_KEY_LENGTH } from '@gaigel/streams';
import { ArgsType, ID, ObjectType } from '@nestjs/graphql';
import { resultOf } from '../../transport/graphql/failures';
import { enumOf, NonNullField, NullableField } from '../../transport/graphql/fields';
import { connectionType } from '../../transport/graphql/paging';

const ActionKindEnum = enumOf('ModerationActionKind', 'What a moderator or the operator did.', ACTION_KINDS);

@ObjectType('ModerationAction', { description: 'An entry in the record of what moderators have done.' })
export class ModerationActionType {
  @NonNullField(() => ID, "The action's id.", 'id')
  _id!: string;

  @NonNullField(() => ActionKindEnum, 'What was done.')
  kind!: string;

  @NonNullField(
    () => Boolean,
    'Whether the action is known to have taken effect. A crash or an outage can leave that unknown.',
  )
  isConfirmed!: boolean;

  @NullableField(() => ID, 'The moderator who acted, or null for the operator.')
  moderatorId?: string;

  @NullableField(() => ID, 'The player whom the action concerned.')
  playerId?: string;

  @NullableField(() => ID, 'The table that the action concerned.')
  tableId?: string;

  @NullableField(() => ID, 'The score pad that the action concerned.')
  scorePadId?: string;

  @NullableField(() => ID, 'The imported hand that the action concerned.')
  handId?: string;

  @NullableField(() => ID, 'The report that was dismissed.')
  reportId?: string;
}

export const ModerationActionConnection = connectionType('ModerationAction', ModerationActionType);
export const ModerationResult = resultOf('ModerationResult', ModerationActionType);

@ArgsType()
export class ActionArgs {
  @NonNullField(
    () => String,
    `The reason for the moderation log, in up to ${MAX_TEXT_LENGTH.moderationReason} characters.`,
  )
  reason!: string;

  @NullableField(
    () => String,
    `Makes a retry safe: under the same key the action is taken and recorded once. Take a new random one, of up to ${MAX_KEY_LENGTH} characters, for each request.`,
  )
  key?: string | null;
}

export function actionRequest({ playerId }: Session, { reason, key }: ActionArgs): ActionRequest {
  return { moderatorId: playerId, reason, key };
}
