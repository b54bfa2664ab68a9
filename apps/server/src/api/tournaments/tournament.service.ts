import type { Session } from '@gaigel/accounts';
import { TournamentCommands, TournamentReader } from '@gaigel/play';
import { PastTournaments } from '@gaigel/read-models';
import { Refusal } from '@gaigel/refusal';
import { MAX_KEY_LENGTH } from '@gaigel/streams';
import {
  noSuchTournament,
  type PublicTournament,
  type Tournament,
  type TournamentCommand,
  tournamentHasEnded,
  type TournamentView,
  viewTournament,
  type WrittenResult,
} from '@gaigel/tournaments';
import { Injectable } from '@nestjs/common';
import { ArgsType, ID } from '@nestjs/graphql';
import { NonNullField, NullableField } from '../../transport/graphql/fields';
import { Organisers } from './organisers';

export const TOURNAMENT_KEY_MEANING =
  'Makes a retry safe: under the same key the request is carried out once. ' +
  `Take a new random one, of up to ${MAX_KEY_LENGTH} characters, for each request.`;

@ArgsType()
export class TournamentCommandArgs {
  @NonNullField(() => ID, "The tournament's id.")
  tournamentId!: string;

  @NullableField(() => String, TOURNAMENT_KEY_MEANING)
  key?: string | null;
}

/** Submits a command to a tournament on behalf of the resolvers. */
@Injectable()
export class TournamentService {
  constructor(
    private readonly commands: TournamentCommands,
    private readonly reader: TournamentReader,
    private readonly past: PastTournaments,
    private readonly organisers: Organisers,
  ) {}

  async submit(
    actor: Session,
    { tournamentId, key }: TournamentCommandArgs,
    command: TournamentCommand,
  ): Promise<TournamentView> {
    const execute = async (coOrganises: boolean): Promise<TournamentView> => {
      const tournament = await this.unlessClosed(
        tournamentId,
        this.commands.execute({ actor, key: key ?? null }, tournamentId, command, coOrganises),
      );
      return viewTournament(tournament, actor.playerId, coOrganises || undefined);
    };
    try {
      return await execute(false);
    } catch (error) {
      // A club's organisers are in the store, which is asked only now, so that players never wait for it.
      if (!(error instanceof Refusal && error.details.reason === 'NOT_ORGANISER')) throw error;
      await this.organisers.require(await this.find(tournamentId), actor.playerId);
      return execute(true);
    }
  }

  sendResult(tournamentId: string, code: string, result: WrittenResult): Promise<Tournament> {
    return this.unlessClosed(tournamentId, this.commands.sendResult(tournamentId, code, result));
  }

  /** Also finds a tournament that has closed, and so takes no more commands. */
  async findAny(tournamentId: string): Promise<PublicTournament> {
    const held = await this.reader.find(tournamentId);
    if (held) return held;
    const archived = await this.past.find(tournamentId);
    if (archived === null) throw noSuchTournament();
    return { ...archived, closed: true };
  }

  /** Returns the state against which a command would be decided. */
  async find(tournamentId: string): Promise<Tournament> {
    const tournament = await this.reader.find(tournamentId);
    if (tournament === null) throw await this.notHeld(tournamentId);
    return tournament;
  }

  private async unlessClosed(tournamentId: string, outcome: Promise<Tournament>): Promise<Tournament> {
    try {
      return await outcome;
    } catch (error) {
      const isUnknown = error instanceof Refusal && error.code === 'NOT_FOUND';
      throw isUnknown ? await this.notHeld(tournamentId) : error;
    }
  }

  /**
   * Chooses the refusal for a tournament that no node holds. The archive decides no command; it only tells an ended
   * tournament from an unknown one.
   */
  private async notHeld(tournamentId: string): Promise<Refusal> {
    return (await this.past.find(tournamentId)) ? tournamentHasEnded() : noSuchTournament();
  }
}
