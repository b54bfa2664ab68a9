import {
  type Club,
  type Evening,
  eveningsOf,
  type EveningSummary,
  type Season,
  seasonOf,
  type SeasonStanding,
  summariseEvening,
} from '@gaigel/clubs';
import { TournamentReader } from '@gaigel/play';
import { unlessRefused } from '@gaigel/refusal';
import { noSuchTournament, type Tournament } from '@gaigel/tournaments';
import { Injectable } from '@nestjs/common';
import { Reader } from '../../transport/reading/reader';
import type { Task } from '../../transport/scheduling/task';
import type { Attendance, EveningOutline, EveningReads, EveningToRead } from './evening-reads';
import type { ClubReads } from './reads';

/** An evening as the API resolves it. */
export interface ClubEvening extends EveningOutline {
  club: Club;
}

/**
 * Finds a club's tournaments among those that every node holds, or else in the archive. Nothing is stored about their
 * results, so a season follows every correction.
 */
@Injectable()
export class EveningFinder {
  private readonly summaries = new WeakMap<Tournament, string>();

  constructor(
    private readonly tournaments: TournamentReader,
    private readonly reader: Reader,
  ) {}

  async outlines(task: Task, club: Club, evenings: Evening[]): Promise<ClubEvening[]> {
    const outlines = await this.reads(task).outlines(await this.withHeld(task, evenings));
    return outlines.map((outline) => ({ ...outline, club }));
  }

  /** Refuses a tournament that is not the club's as if it did not exist. */
  async summary(task: Task, club: Club, tournamentId: string): Promise<EveningSummary> {
    const [evening] = await this.withHeld(task, [{ tournamentId, seasonId: null }]);
    const summary = await this.reads(task).summary(evening!);
    if (summary?.clubId !== club.id) throw noSuchTournament();
    return summary;
  }

  async attendance(task: Task, { members }: Club, tournamentId: string): Promise<Attendance> {
    const [evening] = await this.withHeld(task, [{ tournamentId, seasonId: null }]);
    return this.reads(task).attendance(evening!, members);
  }

  async season(
    task: Task,
    club: Club,
    seasonId: string,
  ): Promise<{ season: Season; evenings: ClubEvening[]; standings: SeasonStanding[] }> {
    const season = unlessRefused(seasonOf(club, seasonId));
    const listed = await this.withHeld(task, eveningsOf(club, seasonId));
    const { evenings, standings } = await this.reads(task).season(season.rules, club.members, listed);
    return { season, evenings: evenings.map((evening) => ({ ...evening, club })), standings };
  }

  private reads(task: Task): EveningReads {
    return (this.reader.servicesFor(task) as ClubReads).clubEvenings;
  }

  private async withHeld(task: Task, evenings: Evening[]): Promise<EveningToRead[]> {
    const held = await this.tournaments.findAll(evenings.map(({ tournamentId }) => tournamentId));
    const found: EveningToRead[] = [];
    for (const [index, { tournamentId, seasonId }] of evenings.entries()) {
      await task.pause();
      const tournament = held[index];
      found.push({ tournamentId, seasonId, held: tournament ? this.summaryOf(tournament) : null });
    }
    return found;
  }

  private summaryOf(tournament: Tournament): string {
    const summary = this.summaries.get(tournament) ?? JSON.stringify(summariseEvening(tournament));
    this.summaries.set(tournament, summary);
    return summary;
  }
}
