import { followLatest, type Live } from '../transport/live';
import {
  CancelTournamentDocument,
  ChangeTournamentSettingsDocument,
  CheckInDocument,
  CheckOutDocument,
  ClaimEntryDocument,
  CloseTournamentTableDocument,
  CorrectResultDocument,
  CorrectScoreDocument,
  CreateTournamentDocument,
  type CreateTournamentMutationVariables,
  CurrentTournamentsDocument,
  type CurrentTournamentsQuery,
  EnterByNameDocument,
  EnterTournamentDocument,
  EraseEntrantNameDocument,
  FinishTournamentDocument,
  PastTournamentsDocument,
  type PastTournamentsQuery,
  PauseTournamentDocument,
  PreviewCorrectionDocument,
  RecordResultDocument,
  ReleaseClaimDocument,
  RemoveFromTournamentDocument,
  RenameEntrantDocument,
  ResolveTournamentSettingsDocument,
  SendResultDocument,
  SetRoundTimerDocument,
  SettleTiesDocument,
  StartRoundDocument,
  TableOfSlipDocument,
  TournamentBriefDocument,
  TournamentCodesDocument,
  type TournamentCodesQuery,
  TournamentDocument,
  TournamentResultsDocument,
  type TournamentResultsQuery,
  TournamentRoundsDocument,
  TournamentSeatUpdatesDocument,
  TournamentUpdatesDocument,
  WithdrawFromTournamentDocument,
} from '../graphql/operations.generated';
import type { Paging } from '../graphql/paging';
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

/** Confirms that a tournament command is stored durably in the log. */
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

/** Scores from a table with real cards. Set `cutShort` if it stopped before its match was over. */
interface WrittenResult {
  scores: number[];
  cutShort?: boolean;
}

interface EntryScore {
  round: number;
  entry: number;
  score: number;
}

/** Finds, follows, enters and organises tournaments. Their tables are followed like any other. */
export class Tournaments {
  constructor(private readonly api: Api) {}

  view(id: string): Promise<Tournament> {
    return this.api.query(TournamentDocument, { id });
  }

  /** Returns just enough of a tournament to show its name. */
  brief(id: string): Promise<TournamentBrief> {
    return this.api.query(TournamentBriefDocument, { id });
  }

  /** Checks settings without creating a tournament. If they are invalid, the error's `field` names the one at fault. */
  resolveSettings(input: TournamentSettingsInput): Promise<TournamentSettings> {
    return this.api.query(ResolveTournamentSettingsDocument, { input });
  }

  /** Returns the tables of every round. `view` has only those of the current round. */
  async tables(id: string): Promise<TournamentTable[][]> {
    return (await this.api.query(TournamentRoundsDocument, { id })).rounds.map(({ tables }) => tables);
  }

  follow(id: string): Promise<Live<Tournament>> {
    return followLatest(this.api, TournamentUpdatesDocument, { id });
  }

  /** Follows only where the player is to play, which is cheap in a tournament of any size. */
  followSeat(id: string): Promise<Live<TournamentSeat>> {
    return followLatest(this.api, TournamentSeatUpdatesDocument, { id });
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
    input: InviteOptions & { partnerOf?: number; checkIn?: boolean; settingsVersion?: number | null } = {},
  ): Promise<TournamentReceipt> {
    return this.api.command(EnterTournamentDocument, { tournamentId, ...input });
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

  create(input: Omit<CreateTournamentMutationVariables, 'key'> = {}): Promise<TournamentReceipt> {
    return this.api.command(CreateTournamentDocument, input);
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

  /** Shows what `correctResult` or `correctScore` would cause, and changes nothing. */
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

  /** Enters people without an account. Where pairs choose each other, two names in a row are a pair. */
  enterByName(
    tournamentId: string,
    names: string[],
    pairing: { pairCount?: number; partnerOf?: number } = {},
  ): Promise<TournamentReceipt> {
    return this.api.command(EnterByNameDocument, { tournamentId, names, ...pairing });
  }

  renameEntrant(tournamentId: string, playerId: string, name: string): Promise<TournamentReceipt> {
    return this.api.command(RenameEntrantDocument, { tournamentId, playerId, name });
  }

  eraseEntrantName(tournamentId: string, playerId: string): Promise<TournamentReceipt> {
    return this.api.command(EraseEntrantNameDocument, { tournamentId, playerId });
  }

  /** Returns the secret codes for the slips and for claiming entries. Only an organiser gets them. */
  codes(tournamentId: string): Promise<TournamentCodesQuery['tournamentCodes']> {
    return this.api.query(TournamentCodesDocument, { tournamentId });
  }

  claimEntry(tournamentId: string, code: string): Promise<TournamentReceipt> {
    return this.api.command(ClaimEntryDocument, { tournamentId, code });
  }

  releaseClaim(tournamentId: string, playerId: string): Promise<TournamentReceipt> {
    return this.api.command(ReleaseClaimDocument, { tournamentId, playerId });
  }

  /** Enters the result of a table with real cards, or replaces it. */
  recordResult(tournamentId: string, result: TableScores & WrittenResult): Promise<TournamentReceipt> {
    return this.api.command(RecordResultDocument, { tournamentId, ...result });
  }

  tableOfSlip(tournamentId: string, code: string): Promise<TournamentTable> {
    return this.api.query(TableOfSlipDocument, { tournamentId, code });
  }

  /** Sends a table's result for the organiser to confirm. It needs no account. */
  sendResult(tournamentId: string, code: string, result: WrittenResult): Promise<TournamentReceipt> {
    return this.api.mutate(SendResultDocument, { tournamentId, code, ...result });
  }

  /** Null clears the timer. */
  setRoundTimer(tournamentId: string, minutes: number | null): Promise<TournamentReceipt> {
    return this.api.command(SetRoundTimerDocument, { tournamentId, minutes });
  }

  /** Draws a deciding hand, as the round of this number, among the entries that share each of these places. */
  settleTies(tournamentId: string, round: number, places: number[]): Promise<TournamentReceipt> {
    return this.api.command(SettleTiesDocument, { tournamentId, round, places });
  }

  finish(tournamentId: string): Promise<TournamentReceipt> {
    return this.api.command(FinishTournamentDocument, { tournamentId });
  }

  cancel(tournamentId: string): Promise<TournamentReceipt> {
    return this.api.command(CancelTournamentDocument, { tournamentId });
  }
}
