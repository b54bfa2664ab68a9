import { Live } from '../transport/live';
import {
  CancelTournamentDocument,
  ChangeTournamentSettingsDocument,
  CheckInDocument,
  CheckOutDocument,
  CloseTournamentTableDocument,
  CorrectResultDocument,
  CorrectScoreDocument,
  CreateTournamentDocument,
  type CreateTournamentMutationVariables,
  CurrentTournamentsDocument,
  type CurrentTournamentsQuery,
  EnterTournamentDocument,
  PastTournamentsDocument,
  type PastTournamentsQuery,
  PauseTournamentDocument,
  PreviewCorrectionDocument,
  RemoveFromTournamentDocument,
  ResolveTournamentSettingsDocument,
  StartRoundDocument,
  TournamentBriefDocument,
  TournamentDocument,
  TournamentResultsDocument,
  type TournamentResultsQuery,
  TournamentRoundsDocument,
  TournamentSeatUpdatesDocument,
  TournamentUpdatesDocument,
  WithdrawFromTournamentDocument,
} from '../graphql/operations.generated';
import type { Api } from '../transport/api';
import type {
  CorrectionPreview,
  Tournament,
  TournamentBrief,
  TournamentSeat,
  TournamentSettings,
  TournamentSettingsInput,
  TournamentTable,
} from '../graphql/types';
import type { InviteOptions } from './tables';

/** The command is in the log for good. */
export interface TournamentReceipt {
  id: string;
  link: string;
  inviteCode: string | null;
}

/** A table's whole result, in the order of its `sides`. */
interface TableScores {
  round: number;
  tableNumber: number;
  scores: number[];
}

interface EntryScore {
  round: number;
  entry: number;
  score: number;
}

interface Paging {
  first?: number;
  after?: string | null;
}

/** Finding, following, playing in and organising tournaments. Their tables are followed like any other. */
export class Tournaments {
  constructor(private readonly api: Api) {}

  view(id: string): Promise<Tournament> {
    return this.api.query(TournamentDocument, { id });
  }

  /** Enough to name it. */
  brief(id: string): Promise<TournamentBrief> {
    return this.api.query(TournamentBriefDocument, { id });
  }

  /** Tries settings without making a tournament. A failure's `field` names the one at fault. */
  resolveSettings(input: TournamentSettingsInput): Promise<TournamentSettings> {
    return this.api.query(ResolveTournamentSettingsDocument, { input });
  }

  /** By round. A view holds only those of the current one. */
  async tables(id: string): Promise<TournamentTable[][]> {
    return (await this.api.query(TournamentRoundsDocument, { id })).rounds.map(({ tables }) => tables);
  }

  follow(id: string): Promise<Live<Tournament>> {
    return new Live<Tournament>((receive, signal) =>
      this.api.subscribe(TournamentUpdatesDocument, { variables: () => ({ id }), receive, signal }),
    ).opened(this.api);
  }

  /** Only where the player is to play, which is cheap in a field of any size. */
  followSeat(id: string): Promise<Live<TournamentSeat>> {
    return new Live<TournamentSeat>((receive, signal) =>
      this.api.subscribe(TournamentSeatUpdatesDocument, { variables: () => ({ id }), receive, signal }),
    ).opened(this.api);
  }

  current(paging: Paging = {}): Promise<CurrentTournamentsQuery['currentTournaments']> {
    return this.api.query(CurrentTournamentsDocument, paging);
  }

  past(paging: Paging = {}): Promise<PastTournamentsQuery['pastTournaments']> {
    return this.api.query(PastTournamentsDocument, paging);
  }

  resultsOf(playerId: string, paging: Paging = {}): Promise<TournamentResultsQuery['pastTournaments']> {
    return this.api.query(TournamentResultsDocument, { playerId, ...paging });
  }

  enter(
    tournamentId: string,
    wish: InviteOptions & { partnerOf?: number; checkIn?: boolean; settingsVersion?: number | null } = {},
  ): Promise<TournamentReceipt> {
    return this.api.command(EnterTournamentDocument, { tournamentId, ...wish });
  }

  /** The organiser may name another player. */
  checkIn(tournamentId: string, playerId?: string): Promise<TournamentReceipt> {
    return this.api.command(CheckInDocument, { tournamentId, playerId });
  }

  /** Checks in, and agrees to the settings of this version. It is refused if they have changed since. */
  agree(tournamentId: string, settingsVersion: number): Promise<TournamentReceipt> {
    return this.api.command(CheckInDocument, { tournamentId, settingsVersion });
  }

  /** The organiser may name another player. */
  checkOut(tournamentId: string, playerId?: string): Promise<TournamentReceipt> {
    return this.api.command(CheckOutDocument, { tournamentId, playerId });
  }

  withdraw(tournamentId: string): Promise<TournamentReceipt> {
    return this.api.command(WithdrawFromTournamentDocument, { tournamentId });
  }

  create(plan: Omit<CreateTournamentMutationVariables, 'key'> = {}): Promise<TournamentReceipt> {
    return this.api.command(CreateTournamentDocument, plan);
  }

  changeSettings(tournamentId: string, settings: TournamentSettingsInput): Promise<TournamentReceipt> {
    return this.api.command(ChangeTournamentSettingsDocument, { tournamentId, settings });
  }

  startRound(tournamentId: string, round: number): Promise<TournamentReceipt> {
    return this.api.command(StartRoundDocument, { tournamentId, round });
  }

  pause(tournamentId: string, paused = true): Promise<TournamentReceipt> {
    return this.api.command(PauseTournamentDocument, { tournamentId, paused });
  }

  remove(tournamentId: string, playerId: string): Promise<TournamentReceipt> {
    return this.api.command(RemoveFromTournamentDocument, { tournamentId, playerId });
  }

  closeTable(
    tournamentId: string,
    place: { round: number; tableNumber: number },
  ): Promise<TournamentReceipt> {
    return this.api.command(CloseTournamentTableDocument, { tournamentId, ...place });
  }

  /** What `correctResult` or `correctScore` would cause. It changes nothing. */
  previewCorrection(tournamentId: string, correction: TableScores | EntryScore): Promise<CorrectionPreview> {
    return this.api.query(PreviewCorrectionDocument, { tournamentId, ...correction });
  }

  correctResult(
    tournamentId: string,
    correction: TableScores & { reason: string },
  ): Promise<TournamentReceipt> {
    return this.api.command(CorrectResultDocument, { tournamentId, ...correction });
  }

  correctScore(
    tournamentId: string,
    correction: EntryScore & { reason: string },
  ): Promise<TournamentReceipt> {
    return this.api.command(CorrectScoreDocument, { tournamentId, ...correction });
  }

  cancel(tournamentId: string): Promise<TournamentReceipt> {
    return this.api.command(CancelTournamentDocument, { tournamentId });
  }
}
