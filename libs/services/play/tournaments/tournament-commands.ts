import { randomUUID } from 'node:crypto';
import { Refusal } from '@gaigel/refusal';
import { identify, type Identity, keyReused, type LiveNode, opaqueId } from '@gaigel/streams';
import {
  CORRECTABLE_MS,
  createTournament,
  decideTournament,
  noSuchTournament,
  sendResult,
  type Tournament,
  type TournamentCommand,
  type TournamentPlan,
  tournamentStream,
  type WrittenResult,
} from '@gaigel/tournaments';
import { catchUpIfPossible } from '../catch-up';
import type { Request } from '../tables/table-commands';
import { contextAt } from '../tables/table-kind';
import { tournamentKind } from './tournament-kind';

export const TOURNAMENTS_PER_ORGANISER = 5;

/** Carries out people's commands in tournaments. Every method may reject with a `Refusal`. */
export class TournamentCommands {
  constructor(private readonly node: LiveNode) {}

  async create({ actor, key }: Request, draft: Omit<TournamentPlan, 'organiserId'>): Promise<Tournament> {
    const plan = { ...draft, organiserId: actor.playerId };
    const identity = identify(actor.playerId, key, plan);
    const { state } = await this.node.execute(tournamentKind, {
      stream: await this.streamToCreate({ actor, key }, identity),
      ...identity,
      decide: (existing, now) =>
        existing
          ? keyReused()
          : (this.limitRefusal(actor.playerId) ?? createTournament(plan, contextAt(now))),
    });
    return state!;
  }

  /** `coOrganises` says that the caller is an organiser of the tournament's club, which its creator may no longer be. */
  async execute(
    { actor, key }: Request,
    id: string,
    command: TournamentCommand,
    coOrganises = false,
  ): Promise<Tournament> {
    const { state } = await this.node.execute(tournamentKind, {
      stream: tournamentStream(id),
      ...identify(actor.playerId, key, command),
      decide: (tournament, now) => {
        if (!tournament) return noSuchTournament();
        const organises =
          coOrganises || (tournament.clubId === null && actor.playerId === tournament.organiserId);
        return decideTournament(tournament, { ...actor, organises }, command, contextAt(now));
      },
    });
    return state!;
  }

  /** The slip's code stands in for an account. A repeat changes nothing, so there is no key. */
  async sendResult(id: string, code: string, result: WrittenResult): Promise<Tournament> {
    const { state } = await this.node.execute(tournamentKind, {
      stream: tournamentStream(id),
      decide: (tournament) => (tournament ? sendResult(tournament, code, result) : noSuchTournament()),
    });
    return state!;
  }

  /**
   * The id is derived from the key, so a retry at any node meets the same stream. It depends on the hour too,
   * because a closed stream is forgotten, and its key would then create a tournament that replaces the
   * archived one.
   */
  private async streamToCreate({ actor, key }: Request, { commandId }: Identity): Promise<string> {
    await catchUpIfPossible(this.node);
    const known = commandId === undefined ? undefined : this.node.streams.command(commandId);
    const hour = Math.floor(Date.now() / CORRECTABLE_MS);
    return (
      known?.stream ?? tournamentStream(opaqueId('tournament', actor.playerId, key ?? randomUUID(), hour))
    );
  }

  private limitRefusal(playerId: string): Refusal | undefined {
    const own = [...this.node.streams.statesOf(tournamentKind)].filter(
      ([, { organiserId, ending }]) => organiserId === playerId && ending === null,
    );
    if (own.length < TOURNAMENTS_PER_ORGANISER) return undefined;
    return new Refusal(
      'LIMIT_EXCEEDED',
      `A player organises at most ${TOURNAMENTS_PER_ORGANISER} tournaments at once. Cancel one first.`,
      { reason: 'TOO_MANY_TOURNAMENTS' },
    );
  }
}
