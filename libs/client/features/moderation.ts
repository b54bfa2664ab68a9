import {
  AbuseReportDocument,
  type AbuseReportedFragment,
  AbuseReportsDocument,
  type AbuseReportsQuery,
  BannedPlayersDocument,
  type BannedPlayersQuery,
  BanPlayerDocument,
  DismissReportDocument,
  ForceCloseTableDocument,
  IsModeratorDocument,
  ModerationLogDocument,
  type ModerationLogQuery,
  MyAbuseReportsDocument,
  RemoveScorePadDocument,
  RemoveTextDocument,
  ReportChatLineDocument,
  ReportClubDocument,
  ReportNameDocument,
  ReportScorePadDocument,
  ReportTableDocument,
  ReportTournamentDocument,
  ResetNameDocument,
  UnbanPlayerDocument,
} from '../graphql/operations.generated';
import type { Api } from '../transport/api';
import type { AbuseReport, ModerationAction, OwnAbuseReport } from '../graphql/types';
import { allPages, type Paging } from '../graphql/paging';
import type { InviteOptions } from './tables';

interface ReportOptions {
  /** Tells the moderators what is wrong. */
  comment?: string;
}

/** Lets any player report abuse, and lets moderators act on it. */
export class Moderation {
  constructor(private readonly api: Api) {}

  reportName(playerId: string, options: ReportOptions = {}): Promise<AbuseReportedFragment> {
    return this.api.mutate(ReportNameDocument, { playerId, ...options });
  }

  /** `cursor` is the cursor of the chat line, as this player received it. */
  reportChatLine(
    tableId: string,
    cursor: string,
    options: ReportOptions = {},
  ): Promise<AbuseReportedFragment> {
    return this.api.mutate(ReportChatLineDocument, { tableId, cursor, ...options });
  }

  reportTable(tableId: string, options: ReportOptions & InviteOptions = {}): Promise<AbuseReportedFragment> {
    return this.api.mutate(ReportTableDocument, { tableId, ...options });
  }

  reportScorePad(scorePadId: string, options: ReportOptions = {}): Promise<AbuseReportedFragment> {
    return this.api.mutate(ReportScorePadDocument, { scorePadId, ...options });
  }

  reportTournament(tournamentId: string, options: ReportOptions = {}): Promise<AbuseReportedFragment> {
    return this.api.mutate(ReportTournamentDocument, { tournamentId, ...options });
  }

  reportClub(clubId: string, options: ReportOptions = {}): Promise<AbuseReportedFragment> {
    return this.api.mutate(ReportClubDocument, { clubId, ...options });
  }

  /** Yields the reports that this player filed, oldest first. */
  myReports(): AsyncGenerator<OwnAbuseReport> {
    return allPages(async (after) => (await this.api.query(MyAbuseReportsDocument, { after })).abuseReports);
  }

  /** For a player who is no moderator, every method below this one fails with `FORBIDDEN`. */
  async isModerator(): Promise<boolean> {
    return (await this.api.query(IsModeratorDocument, {})).isModerator;
  }

  /** Returns one page of the open reports, oldest first, or of the closed ones, newest first. */
  reports(search: Paging & { closed?: boolean } = {}): Promise<AbuseReportsQuery['abuseReports']> {
    return this.api.query(AbuseReportsDocument, search);
  }

  report(id: string): Promise<AbuseReport> {
    return this.api.query(AbuseReportDocument, { id });
  }

  bannedPlayers(paging: Paging = {}): Promise<BannedPlayersQuery['bannedPlayers']> {
    return this.api.query(BannedPlayersDocument, paging);
  }

  /** Returns one page of the moderators' actions with their reasons, newest first. */
  log(search: Paging & { playerId?: string } = {}): Promise<ModerationLogQuery['moderationLog']> {
    return this.api.query(ModerationLogDocument, search);
  }

  removeText(textId: string, reason: string): Promise<ModerationAction> {
    return this.api.command(RemoveTextDocument, { textId, reason });
  }

  resetName(playerId: string, reason: string): Promise<ModerationAction> {
    return this.api.command(ResetNameDocument, { playerId, reason });
  }

  removeScorePad(scorePadId: string, reason: string): Promise<ModerationAction> {
    return this.api.command(RemoveScorePadDocument, { scorePadId, reason });
  }

  closeTable(tableId: string, reason: string): Promise<ModerationAction> {
    return this.api.command(ForceCloseTableDocument, { tableId, reason });
  }

  ban(playerId: string, reason: string): Promise<ModerationAction> {
    return this.api.command(BanPlayerDocument, { playerId, reason });
  }

  unban(playerId: string, reason: string): Promise<ModerationAction> {
    return this.api.command(UnbanPlayerDocument, { playerId, reason });
  }

  dismissReport(reportId: string, reason: string): Promise<ModerationAction> {
    return this.api.command(DismissReportDocument, { reportId, reason });
  }
}
