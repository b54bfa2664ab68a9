import { ClubRepository, Players, type Session, Texts } from '@gaigel/accounts';
import {
  chatLineSubject,
  clubSubject,
  type FiledReport,
  noSuchLine,
  type Report,
  type ReportRequest,
  Reports,
  type ReportSubject,
  scorePadSubject,
  tableSubject,
  tournamentSubject,
} from '@gaigel/moderation';
import { ScorePads, TableDirectory, TableReader } from '@gaigel/play';
import { Refusal } from '@gaigel/refusal';
import { LiveNode } from '@gaigel/streams';
import { tableStream } from '@gaigel/table';
import { Args, ID, Mutation, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Caller } from '../../transport/graphql/caller';
import { DateTime } from '../../transport/graphql/date-time';
import { perAddress, Rate } from '../../transport/limits/mutation-rates';
import { Reads } from '../../transport/reading/reader';
import { INVITE_CODE_ARG } from '../play/table.resolver';
import { SCORE_PAD_ID_ARG } from '../score-pads/score-pads.resolver';
import type { TournamentReads } from '../tournaments/reads';
import { TournamentFinder } from '../tournaments/tournament-finder';
import { type AbuseReported, OwnReportType, ReportArgs, ReportResult } from './report.types';

/** Reports are counted by address. Each player has a quota too, but guests cost nothing to create. */
const REPORT_RATE = perAddress('reports', 'reports from this address');

const TABLE_ARG = { type: () => ID, description: "The table's id." };

function requestOf({ playerId }: Session, { comment }: ReportArgs): ReportRequest {
  return { reporterId: playerId, comment: comment ?? null };
}

function reported(report: FiledReport): AbuseReported {
  return { report, isNew: report.isNew };
}

/** The mutations with which any player files a report. Each looks up its subject as the caller sees it. */
@Resolver(() => OwnReportType)
export class ReportingResolver {
  constructor(
    private readonly reports: Reports,
    private readonly players: Players,
    private readonly texts: Texts,
    private readonly node: LiveNode,
    private readonly directory: TableDirectory,
    private readonly scorePads: ScorePads,
    private readonly tables: TableReader,
    private readonly tournaments: TournamentFinder,
    private readonly clubs: ClubRepository,
  ) {}

  @Mutation(() => ReportResult, { description: "Report a player's name to the moderators." })
  @Rate(REPORT_RATE)
  async reportName(
    @Caller() caller: Session,
    @Args('playerId', { type: () => ID, description: "The player's id." }) playerId: string,
    @Args() args: ReportArgs,
  ): Promise<AbuseReported> {
    const player = await this.players.find(playerId);
    if (player === null) throw new Refusal('NOT_FOUND', 'There is no such player.');
    return reported(await this.reports.fileName(requestOf(caller, args), player));
  }

  @Mutation(() => ReportResult, {
    description: 'Report a chat line that the caller received. Moderators also see the lines around it.',
  })
  @Rate(REPORT_RATE)
  async reportChatLine(
    @Caller() caller: Session,
    @Args('tableId', TABLE_ARG) tableId: string,
    @Args('cursor', {
      description: "The `cursor` of the line's `ChatPosted` event, as the caller received it.",
    })
    cursor: string,
    @Args() args: ReportArgs,
  ): Promise<AbuseReported> {
    // The line may just have been posted at another node.
    this.node.requireCaughtUp();
    await this.node.follower.catchUp(tableStream(tableId));
    const subject = chatLineSubject(this.directory.get(tableId), caller.playerId, cursor);
    if ((await this.texts.find(subject.textRef!)) === null) throw noSuchLine();
    return reported(await this.reports.file(requestOf(caller, args), subject));
  }

  @Mutation(() => ReportResult, {
    description:
      'Report a table that the caller can see. Moderators also see the last chat lines that the caller received.',
  })
  @Rate(REPORT_RATE)
  async reportTable(
    @Caller() caller: Session,
    @Args('tableId', TABLE_ARG) tableId: string,
    @Args() args: ReportArgs,
    @Args('inviteCode', INVITE_CODE_ARG) inviteCode?: string | null,
  ): Promise<AbuseReported> {
    const table = await this.tables.open(tableId, { playerId: caller.playerId, inviteCode });
    const subject = await this.withAuthor(tableSubject(table, caller.playerId));
    return reported(await this.reports.file(requestOf(caller, args), subject));
  }

  @Mutation(() => ReportResult, {
    description: 'Report a shared score pad. Moderators see its names as they are now.',
  })
  @Rate(REPORT_RATE)
  async reportScorePad(
    @Caller() caller: Session,
    @Args('scorePadId', SCORE_PAD_ID_ARG) scorePadId: string,
    @Args() args: ReportArgs,
  ): Promise<AbuseReported> {
    const subject = scorePadSubject(await this.scorePads.get(scorePadId));
    return reported(await this.reports.file(requestOf(caller, args), subject));
  }

  @Mutation(() => ReportResult, { description: 'Report a tournament, running or past, to the moderators.' })
  @Rate(REPORT_RATE)
  async reportTournament(
    @Reads() reads: TournamentReads,
    @Caller() caller: Session,
    @Args('tournamentId', { type: () => ID, description: "The tournament's id." }) tournamentId: string,
    @Args() args: ReportArgs,
  ): Promise<AbuseReported> {
    const tournament = await this.tournaments.view(reads, tournamentId, caller.playerId);
    return reported(await this.reports.file(requestOf(caller, args), tournamentSubject(tournament)));
  }

  @Mutation(() => ReportResult, {
    description: 'Report a club. Moderators see its name, and those of its seasons and members.',
  })
  @Rate(REPORT_RATE)
  async reportClub(
    @Caller() caller: Session,
    @Args('clubId', { type: () => ID, description: "The club's id." }) clubId: string,
    @Args() args: ReportArgs,
  ): Promise<AbuseReported> {
    const subject = await this.withAuthor(clubSubject(await this.clubs.open(clubId)));
    return reported(await this.reports.file(requestOf(caller, args), subject));
  }

  @ResolveField(() => DateTime, { description: 'The time at which the report was filed.' })
  at(@Parent() { at }: Report): Date {
    return new Date(at);
  }

  @ResolveField(() => String, {
    nullable: true,
    description: 'The comment that the caller wrote with the report.',
  })
  comment(@Parent() { commentRef }: Report): Promise<string | null> | null {
    return commentRef === undefined ? null : this.texts.find(commentRef);
  }

  /**
   * Attributes the report to whoever typed the table's or club's name. The name stays when its author leaves, and the next
   * host is not responsible for it.
   */
  private async withAuthor(subject: ReportSubject): Promise<ReportSubject> {
    const name = subject.textRef === undefined ? null : await this.texts.inspect(subject.textRef);
    return { ...subject, playerId: name?.authorId ?? subject.playerId };
  }
}
