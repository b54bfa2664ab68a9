import { randomUUID } from 'node:crypto';
import { Refusal } from '@gaigel/refusal';
import {
  createTournament,
  decideTournament,
  noSuchTournament,
  type Tournament,
  type TournamentCommand,
  type TournamentPlan,
  tournamentStream,
} from '@gaigel/tournament';
import { digestOf, identify } from '../command-id';
import { keyReused } from '../executor';
import type { LiveNode } from '../live-node';
import type { Request } from '../tables/table-commands';
import { circumstancesAt } from '../tables/table-kind';
import { tournamentKind } from './tournament-kind';

export const TOURNAMENTS_PER_ORGANISER = 5;

/** Carries out people's commands in tournaments. Every method rejects with a `Refusal`. */
export class TournamentCommands {
  constructor(private readonly node: LiveNode) {}

  /** The id follows from the key, so a retry at any node meets the same stream. */
  async create({ actor, key }: Request, wish: Omit<TournamentPlan, 'organiserId'>): Promise<Tournament> {
    const plan = { ...wish, organiserId: actor.playerId };
    const { state } = await this.node.execute(tournamentKind, {
      stream: tournamentStream(digestOf('tournament', actor.playerId, key ?? randomUUID())),
      ...identify(actor.playerId, key, plan),
      decide: (existing, now) =>
        existing
          ? keyReused()
          : (this.limitRefusal(actor.playerId) ?? createTournament(plan, circumstancesAt(now))),
    });
    return state!;
  }

  async execute({ actor, key }: Request, id: string, command: TournamentCommand): Promise<Tournament> {
    const { state } = await this.node.execute(tournamentKind, {
      stream: tournamentStream(id),
      ...identify(actor.playerId, key, command),
      decide: (tournament, now) =>
        tournament ? decideTournament(tournament, actor, command, circumstancesAt(now)) : noSuchTournament(),
    });
    return state!;
  }

  private limitRefusal(playerId: string): Refusal | undefined {
    const own = [...this.node.streams.statesOf(tournamentKind)].filter(
      ([, { organiserId, ending }]) => organiserId === playerId && ending === null,
    );
    if (own.length < TOURNAMENTS_PER_ORGANISER) return undefined;
    return new Refusal(
      'LIMIT_EXCEEDED',
      `A player organises at most ${TOURNAMENTS_PER_ORGANISER} tournaments at once. Cancel one first.`,
    );
  }
}
