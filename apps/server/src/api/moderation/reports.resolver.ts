import { type ModeratedPlayer, Players, type TextDocument, Texts } from '@gaigel/accounts';
import {
  CLOSED_REPORT_DAYS,
  CONTEXT_LINES,
  type ModerationAction,
  ModerationLog,
  type Report,
  Reports,
} from '@gaigel/moderation';
import { Refusal } from '@gaigel/refusal';
import { Args, ID, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { ViewerId } from '../../transport/graphql/caller';
import { DateTime } from '../../transport/graphql/date-time';
import { ListLength } from '../../transport/graphql/field-limits';
import { checkedPage, type Connection, connectionOf, PageArgs } from '../../transport/graphql/paging';
import { ModerationActionType } from './action.types';
import { ModeratedPlayerType, ModeratedTextType } from './moderated.types';
import { ModeratorQuery } from './moderators-only';
import { ReportConnection, ReportType } from './report.types';

@Resolver(() => ReportType)
export class ReportsResolver {
  constructor(
    private readonly reports: Reports,
    private readonly log: ModerationLog,
    private readonly players: Players,
    private readonly texts: Texts,
  ) {}

  @ModeratorQuery(() => ReportConnection, 'The open reports, oldest first.')
  async abuseReports(
    @Args() page: PageArgs,
    @Args('closed', {
      defaultValue: false,
      description: `Whether to list instead the reports that were closed in the last ${CLOSED_REPORT_DAYS} days, newest first.`,
    })
    closed: boolean,
  ): Promise<Connection<Report>> {
    return connectionOf(await this.reports.list(!closed, checkedPage(page)));
  }

  @ModeratorQuery(() => ReportType, 'A report, open or closed. An unknown id fails with `NOT_FOUND`.')
  async abuseReport(
    @Args('id', { type: () => ID, description: "The report's id." }) id: string,
  ): Promise<Report> {
    const report = await this.reports.find(id);
    if (report === null) throw new Refusal('NOT_FOUND', 'There is no such report.');
    return report;
  }

  @ResolveField(() => DateTime, { description: 'The time at which the report was filed.' })
  at(@Parent() { at }: Report): Date {
    return new Date(at);
  }

  @ResolveField(() => ModeratedPlayerType, {
    nullable: true,
    description:
      'The player who filed the report. It is null for an erased account, and hidden from a moderator who is the one reported.',
  })
  reporter(
    @Parent() { reporterId, playerId }: Report,
    @ViewerId() viewerId: string | null,
  ): Promise<ModeratedPlayer | null> | null {
    return playerId === viewerId ? null : this.players.inspect(reporterId);
  }

  @ResolveField(() => String, {
    nullable: true,
    description:
      "The reporter's comment. It is null once their account is erased, and hidden from a moderator who is the one reported.",
  })
  async comment(
    @Parent() { commentRef, playerId }: Report,
    @ViewerId() viewerId: string | null,
  ): Promise<string | null> {
    if (commentRef === undefined || playerId === viewerId) return null;
    return (await this.texts.inspect(commentRef))?.text ?? null;
  }

  @ResolveField(() => ModeratedPlayerType, {
    nullable: true,
    description:
      'The player who typed the reported text, or the host of a table without a name. It is null for an erased account, and for a table with neither.',
  })
  player(@Parent() { playerId }: Report): Promise<ModeratedPlayer | null> | null {
    return playerId === undefined ? null : this.players.inspect(playerId);
  }

  @ResolveField(() => ModeratedTextType, {
    nullable: true,
    description:
      'The chat line, or the name as it was reported. It is null if there is none, or once it is deleted.',
  })
  text(@Parent() { textRef }: Report): Promise<TextDocument | null> | null {
    return textRef === undefined ? null : this.texts.inspect(textRef);
  }

  @ResolveField(() => [ModeratedTextType], {
    description: `Up to ${CONTEXT_LINES} chat lines that the reporter received, or reasons for a tournament's corrections, oldest first. The names entered in a tournament follow. For a club, it is the names of all its seasons and members.`,
  })
  @ListLength(20)
  async context(@Parent() { contextRefs }: Report): Promise<TextDocument[]> {
    const found = await Promise.all(contextRefs.map((ref) => this.texts.inspect(ref)));
    return found.filter((text) => text !== null);
  }

  @ResolveField(() => [ModeratedPlayerType], {
    description: 'The players who were at the table, without erased accounts.',
  })
  async members(@Parent() { memberIds }: Report): Promise<ModeratedPlayer[]> {
    const found = await Promise.all(memberIds.map((id) => this.players.inspect(id)));
    return found.filter((player) => player !== null);
  }

  @ResolveField(() => ModerationActionType, {
    nullable: true,
    description: 'The action that closed the report, or null while it is open.',
  })
  closedBy(@Parent() { closedBy }: Report): Promise<ModerationAction | null> | null {
    return closedBy ? this.log.find(closedBy.id) : null;
  }
}
