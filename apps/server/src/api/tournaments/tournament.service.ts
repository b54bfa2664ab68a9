import type { Session } from '@gaigel/accounts';
import { TournamentCommands, TournamentReader } from '@gaigel/play';
import { PastTournaments } from '@gaigel/read-models';
import { Refusal } from '@gaigel/refusal';
import { MAX_KEY_LENGTH } from '@gaigel/streams';
import {
  noSuchTournament,
  type Tournament,
  type TournamentCommand,
  tournamentHasEnded,
  type TournamentView,
  viewTournament,
} from '@gaigel/tournaments';
import { Injectable } from '@nestjs/common';
import { ArgsType, ID } from '@nestjs/graphql';
import { NonNullField, NullableField } from '../../transport/graphql/fields';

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
  ) {}

  async submit(
    actor: Session,
    { tournamentId, key }: TournamentCommandArgs,
    command: TournamentCommand,
  ): Promise<TournamentView> {
    try {
      const tournament = await this.commands.execute({ actor, key: key ?? null }, tournamentId, command);
      return viewTournament(tournament, actor.playerId);
    } catch (error) {
      const isUnknown = error instanceof Refusal && error.code === 'NOT_FOUND';
      throw isUnknown ? await this.notHeld(tournamentId) : error;
    }
  }

  /** Returns the state against which a command would be decided. */
  async find(tournamentId: string): Promise<Tournament> {
    const tournament = await this.reader.find(tournamentId);
    if (tournament === null) throw await this.notHeld(tournamentId);
    return tournament;
  }

  /**
   * Chooses the refusal for a tournament that no node holds. The archive decides no command; it only tells an ended
   * tournament from an unknown one.
   */
  private async notHeld(tournamentId: string): Promise<Refusal> {
    return (await this.past.find(tournamentId)) ? tournamentHasEnded() : noSuchTournament();
  }
}
