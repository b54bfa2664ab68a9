import { LONGEST_TEXT, type Session } from '@gaigel/accounts';
import { LONGEST_KEY } from '@gaigel/streams';
import { ACTION_KINDS, type ActionRequest } from '@gaigel/moderation';
import { ArgsType, ID, ObjectType } from '@nestjs/graphql';
import { resultOf } from '../graphql/failures';
import { Always, enumOf, Maybe } from '../graphql/fields';
import { connectionType } from '../graphql/paging';

const ActionKindEnum = enumOf('ModerationActionKind', 'What a moderator or the operator did.', ACTION_KINDS);

@ObjectType('ModerationAction', { description: 'An entry in the record of what moderators have done.' })
export class ModerationActionType {
  @Always(() => ID, 'Its id.', 'id')
  _id!: string;

  @Always(() => ActionKindEnum, 'What was done.')
  kind!: string;

  @Always(() => Boolean, 'False if a crash or an outage left it unknown whether the action took effect.')
  isConfirmed!: boolean;

  @Maybe(() => ID, 'The moderator who acted. Null for the operator.')
  moderatorId?: string;

  @Maybe(() => ID, 'The player whom it concerned.')
  playerId?: string;

  @Maybe(() => ID, 'The table that it concerned.')
  tableId?: string;

  @Maybe(() => ID, 'The imported hand that it concerned.')
  handId?: string;

  @Maybe(() => ID, 'The report that was dismissed.')
  reportId?: string;
}

export const ModerationActionConnection = connectionType('ModerationAction', ModerationActionType);
export const ModerationResult = resultOf('ModerationResult', ModerationActionType);

@ArgsType()
export class ActionArgs {
  @Always(() => String, `Why, for the record, in up to ${LONGEST_TEXT.moderationReason} characters.`)
  reason!: string;

  @Maybe(
    () => String,
    `Makes a retry safe: under the same key the action is taken and recorded once. Take a new random one, of up to ${LONGEST_KEY} characters, for each request.`,
  )
  key?: string | null;
}

export function actionRequest({ playerId }: Session, { reason, key }: ActionArgs): ActionRequest {
  return { moderatorId: playerId, reason, key };
}
