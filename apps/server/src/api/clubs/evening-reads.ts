import type { ClubDirectory } from '@gaigel/accounts';
import {
  type Evening,
  type EveningSummary,
  type Member,
  Roster,
  type SeasonEvening,
  type SeasonRules,
  type SeasonStanding,
  seasonStandings,
  summariseEvening,
} from '@gaigel/clubs';
import type { PastTournaments } from '@gaigel/read-models';
import { unlessRefused } from '@gaigel/refusal';

/** An evening, with its summary as JSON if the server still holds the tournament. Text passes between processes fastest. */
export interface EveningToRead extends Evening {
  held: string | null;
}

/** An evening without its people. The facts are null if the tournament is neither held nor archived. */
export interface EveningOutline extends Evening {
  facts: (Omit<EveningSummary, 'participants'> & { playerCount: number }) | null;
}

interface SeasonTable {
  evenings: EveningOutline[];
  standings: SeasonStanding[];
}

/** Who took part in an evening. */
export interface Attendance {
  memberIds: string[];
  /** The people who were entered by name, and not from the roster. */
  guests: { nameRef: string; memberId: string | null }[];
}

function outlineOf({ tournamentId, seasonId }: Evening, summary: EveningSummary | null): EveningOutline {
  if (summary === null) return { tournamentId, seasonId, facts: null };
  const { participants, ...facts } = summary;
  return { tournamentId, seasonId, facts: { ...facts, playerCount: participants.length } };
}

/** Reads a club's tournaments and adds them up. It runs in the reader's process, so that no move waits for it. */
export class EveningReads {
  constructor(
    private readonly directory: ClubDirectory,
    private readonly past: PastTournaments,
  ) {}

  async summary({ tournamentId, held }: EveningToRead): Promise<EveningSummary | null> {
    if (held !== null) return JSON.parse(held) as EveningSummary;
    const archived = await this.past.find(tournamentId);
    return archived && summariseEvening(archived);
  }

  async outlines(evenings: EveningToRead[]): Promise<EveningOutline[]> {
    const outlines: EveningOutline[] = [];
    for (const evening of evenings) outlines.push(outlineOf(evening, await this.summary(evening)));
    return outlines;
  }

  async attendance(evening: EveningToRead, members: Member[]): Promise<Attendance> {
    const summary = await this.summary(evening);
    if (summary === null) return { memberIds: [], guests: [] };
    const people = new Roster(members).peopleOf(
      summary,
      await this.directory.assignedIn(evening.tournamentId),
    );
    return {
      memberIds: [...new Set(people.flatMap(({ memberId }) => memberId ?? []))],
      guests: summary.participants.flatMap(({ nameRef, memberId }, index) =>
        nameRef === null || memberId !== null ? [] : { nameRef, memberId: people[index]!.memberId },
      ),
    };
  }

  async season(rules: SeasonRules, members: Member[], listed: EveningToRead[]): Promise<SeasonTable> {
    const evenings: EveningOutline[] = [];
    const found: SeasonEvening[] = [];
    for (const evening of listed) {
      const summary = await this.summary(evening);
      evenings.push(outlineOf(evening, summary));
      if (summary) found.push({ summary, assigned: await this.directory.assignedIn(evening.tournamentId) });
    }
    return { evenings, standings: unlessRefused(seasonStandings(rules, new Roster(members), found)) };
  }
}
