import {
  accountOf,
  ERASED_PLAYER,
  phaseOf,
  type PublicTournament,
  sharesPlace,
  standingsOf,
  type TournamentPhase,
  type TournamentSettings,
} from '@gaigel/tournaments';
import type { Member } from './club';

/** One person in a tournament. Both players of a pair have the pair's result. */
export interface Participant {
  /** The person's index among the tournament's entrants, which is fixed once it has ended. */
  position: number;
  /** The member as whom the person was entered. */
  memberId: string | null;
  /** The name under which the person was entered without an account. */
  nameRef: string | null;
  /** The account that played, or that has claimed the entry. */
  accountId: string | null;
  /** This is null for a person who has no place. */
  result: { place: number; score: number } | null;
}

/** What a club needs to know of one of its tournaments. It is plain data, since it passes between processes. */
export interface EveningSummary {
  tournamentId: string;
  clubId: string | null;
  nameRef: string | null;
  /** When the tournament ended or, until then, when it was created. */
  date: number;
  phase: TournamentPhase;
  settings: TournamentSettings;
  participants: Participant[];
}

export function summariseEvening(tournament: PublicTournament): EveningSummary {
  const { id, clubId, nameRef, createdAt, ending, settings } = tournament;
  const positions = new Map(tournament.entrants.map((entrant, position) => [entrant, position]));
  const participants = standingsOf(tournament).flatMap((standing) =>
    standing.players.map((entrant): Participant => {
      const accountId = accountOf(entrant);
      const { place, score } = standing;
      return {
        position: positions.get(entrant)!,
        memberId: entrant.memberId ?? null,
        nameRef: entrant.nameRef ?? null,
        accountId: accountId === ERASED_PLAYER ? null : accountId,
        result: place !== null && sharesPlace(tournament, standing, entrant) ? { place, score } : null,
      };
    }),
  );
  const date = ending?.at ?? createdAt;
  return { tournamentId: id, clubId, nameRef, date, phase: phaseOf(tournament), settings, participants };
}

/** Where an account is among the entrants of a club's evening that has ended. */
export interface Appearance extends Pick<Participant, 'position'> {
  clubId: string;
  tournamentId: string;
}

/** Stands for an entrant whose account is erased, where an entry is assigned. */
export function appearanceKey(tournamentId: string, position: number): string {
  return `${tournamentId} ${position}`;
}

/** The entries of a guest whose account is erased are assigned to a random id that begins with this. */
export const ERASED_GUEST_PREFIX = 'guest-';

/** A member of the roster, or a guest. */
export interface Person {
  /** The key is the same in every evening in which the person is recognised. */
  key: string;
  /** This stays when the member is erased, so that their evenings still add up. */
  memberId: string | null;
  nameRef: string | null;
  /** This is set only for a guest. A member's account is not for everybody who has the club's link to know. */
  accountId: string | null;
}

/** Tells who the participants of a club's evenings are. Equal names prove nothing, so it never compares them. */
export class Roster {
  private readonly byId: Map<string, Member>;
  private readonly byAccount: Map<string | null, Member>;

  constructor(members: Member[]) {
    this.byId = new Map(members.map((member) => [member.id, member]));
    this.byAccount = new Map(members.filter(({ playerId }) => playerId).map((each) => [each.playerId, each]));
  }

  /**
   * `assigned` maps the name of a guest's entry to the member for whom an organiser has said that it counts, and the
   * appearances of an erased account to whom they counted for.
   */
  peopleOf({ tournamentId, participants }: EveningSummary, assigned: ReadonlyMap<string, string>): Person[] {
    return participants.map(({ nameRef, accountId, ...participant }, index) => {
      const memberId =
        participant.memberId ??
        (nameRef === null ? undefined : assigned.get(nameRef)) ??
        assigned.get(appearanceKey(tournamentId, participant.position)) ??
        this.byAccount.get(accountId)?.id;
      if (memberId?.startsWith(ERASED_GUEST_PREFIX))
        return { key: memberId, memberId: null, nameRef, accountId: null };
      if (memberId === undefined) {
        const key = accountId === null ? `guest ${tournamentId} ${index}` : `account ${accountId}`;
        return { key, memberId: null, nameRef, accountId };
      }
      const ownName = this.byId.get(memberId)?.nameRef ?? null;
      return { key: `member ${memberId}`, memberId, nameRef: ownName, accountId: null };
    });
  }
}
