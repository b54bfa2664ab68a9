import type { Session } from '@gaigel/accounts';
import { type ModerationAction, ModerationActions } from '@gaigel/moderation';
import { Args, ID, Resolver } from '@nestjs/graphql';
import { Caller } from '../../transport/graphql/caller';
import { SCORE_PAD_ID_ARG } from '../score-pads/score-pads.resolver';
import { ActionArgs, actionRequest } from './action.types';
import { ModeratorMutation } from './moderators-only';

const PLAYER_ARG = { type: () => ID, description: "The player's id." };

@Resolver()
export class ModerationActionsResolver {
  constructor(private readonly actions: ModerationActions) {}

  @ModeratorMutation(
    "Hide a chat line, a table's or tournament's name, or a correction's reason for good, and close the reports on it.",
  )
  removeText(
    @Caller() caller: Session,
    @Args('textId', { type: () => ID, description: 'The `id` of a `ModeratedText`.' }) textId: string,
    @Args() args: ActionArgs,
  ): Promise<ModerationAction> {
    return this.actions.removeText(actionRequest(caller, args), textId);
  }

  @ModeratorMutation(
    'Give a player a neutral name, and close the reports on their name. They sign in as before.',
  )
  resetName(
    @Caller() caller: Session,
    @Args('playerId', PLAYER_ARG) playerId: string,
    @Args() args: ActionArgs,
  ): Promise<ModerationAction> {
    return this.actions.resetName(actionRequest(caller, args), playerId);
  }

  @ModeratorMutation(
    "Delete the server's copy of a score pad, bar its link, and close the reports on it. Its keeper's own copy stays.",
  )
  removeScorePad(
    @Caller() caller: Session,
    @Args('scorePadId', SCORE_PAD_ID_ARG) scorePadId: string,
    @Args() args: ActionArgs,
  ): Promise<ModerationAction> {
    return this.actions.removeScorePad(actionRequest(caller, args), scorePadId);
  }

  @ModeratorMutation("Abort a table's match, close the table, and close the reports on it.")
  forceCloseTable(
    @Caller() caller: Session,
    @Args('tableId', { type: () => ID, description: "The table's id." }) tableId: string,
    @Args() args: ActionArgs,
  ): Promise<ModerationAction> {
    return this.actions.closeTable(actionRequest(caller, args), tableId);
  }

  @ModeratorMutation(
    "End a player's sessions, take them out of public sight, and close the reports about them.",
  )
  banPlayer(
    @Caller() caller: Session,
    @Args('playerId', PLAYER_ARG) playerId: string,
    @Args() args: ActionArgs,
  ): Promise<ModerationAction> {
    return this.actions.ban(actionRequest(caller, args), playerId);
  }

  @ModeratorMutation('Let a banned player sign in again, and bring back their name, texts and ranks.')
  unbanPlayer(
    @Caller() caller: Session,
    @Args('playerId', PLAYER_ARG) playerId: string,
    @Args() args: ActionArgs,
  ): Promise<ModerationAction> {
    return this.actions.unban(actionRequest(caller, args), playerId);
  }

  @ModeratorMutation('Close a report, and do nothing else.')
  dismissReport(
    @Caller() caller: Session,
    @Args('reportId', { type: () => ID, description: "The report's id." }) reportId: string,
    @Args() args: ActionArgs,
  ): Promise<ModerationAction> {
    return this.actions.dismissReport(actionRequest(caller, args), reportId);
  }
}
