import {
  AcceptClubInvitationDocument,
  AddClubMembersDocument,
  AssignClubGuestsDocument,
  ChangeClubDocument,
  ChangeClubMemberDocument,
  ChangeSeasonDocument,
  ClubDocument,
  ClubEveningDocument,
  type ClubEveningQuery,
  ClubEveningsDocument,
  type ClubEveningsQuery,
  ClubInvitationDocument,
  type ClubInvitationQuery,
  ClubOfTournamentDocument,
  CreateClubDocument,
  CreateClubEveningDocument,
  CreateSeasonDocument,
  DeleteClubDocument,
  DeleteSeasonDocument,
  EnterClubMembersDocument,
  EraseClubMemberDocument,
  InviteToClubDocument,
  ListedClubsDocument,
  type ListedClubsQuery,
  MoveClubEveningDocument,
  MyClubsDocument,
  RemoveClubEveningDocument,
  RemoveClubOrganiserDocument,
  ResolveSeasonRulesDocument,
  SeasonTableDocument,
  UnlinkClubMemberDocument,
  WithdrawClubInvitationDocument,
} from '../graphql/operations.generated';
import type { Paging } from '../graphql/paging';
import type {
  Club,
  ClubMembership,
  GuestChoiceInput,
  SeasonRules,
  SeasonRulesInput,
  SeasonTable,
  TournamentSettingsInput,
} from '../graphql/types';
import type { Api } from '../transport/api';
import type { TournamentReceipt } from './tournaments';

/** Finds and runs clubs, with their rosters, evenings and seasons. An evening is a tournament like any other. */
export class Clubs {
  constructor(private readonly api: Api) {}

  view(id: string): Promise<Club> {
    return this.api.query(ClubDocument, { id });
  }

  /** Returns null for a tournament without a club, and for an unlisted club to which the player does not belong. */
  async ofTournament(id: string): Promise<Club | null> {
    return (await this.api.query(ClubOfTournamentDocument, { id })).club;
  }

  listed(paging: Paging = {}): Promise<ListedClubsQuery['listedClubs']> {
    return this.api.query(ListedClubsDocument, paging);
  }

  mine(): Promise<ClubMembership[]> {
    return this.api.query(MyClubsDocument, {});
  }

  create(name: string, options: { isListed?: boolean } = {}): Promise<Club> {
    return this.api.command(CreateClubDocument, { name, ...options });
  }

  change(clubId: string, changes: { name?: string; isListed?: boolean }): Promise<Club> {
    return this.api.command(ChangeClubDocument, { clubId, ...changes });
  }

  async delete(clubId: string): Promise<void> {
    await this.api.mutate(DeleteClubDocument, { clubId });
  }

  /** Makes a code that links an account to the member or, without a member, makes an organiser. */
  invite(clubId: string, memberId?: string): Promise<Club> {
    return this.api.command(InviteToClubDocument, { clubId, memberId });
  }

  withdrawInvitation(clubId: string, memberId?: string): Promise<Club> {
    return this.api.command(WithdrawClubInvitationDocument, { clubId, memberId });
  }

  /** Says what a code is for, without using it. */
  invitation(code: string): Promise<ClubInvitationQuery['clubInvitation']> {
    return this.api.query(ClubInvitationDocument, { code });
  }

  accept(code: string): Promise<Club> {
    return this.api.command(AcceptClubInvitationDocument, { code });
  }

  removeOrganiser(clubId: string, playerId: string): Promise<Club> {
    return this.api.command(RemoveClubOrganiserDocument, { clubId, playerId });
  }

  addMembers(clubId: string, names: string[]): Promise<Club> {
    return this.api.command(AddClubMembersDocument, { clubId, names });
  }

  changeMember(
    clubId: string,
    memberId: string,
    changes: { name?: string; isActive?: boolean },
  ): Promise<Club> {
    return this.api.command(ChangeClubMemberDocument, { clubId, memberId, ...changes });
  }

  eraseMember(clubId: string, memberId: string): Promise<Club> {
    return this.api.command(EraseClubMemberDocument, { clubId, memberId });
  }

  unlinkMember(clubId: string, memberId: string): Promise<Club> {
    return this.api.command(UnlinkClubMemberDocument, { clubId, memberId });
  }

  async evenings(id: string, paging: Paging = {}): Promise<ClubEveningsQuery['club']['evenings']> {
    return (await this.api.query(ClubEveningsDocument, { id, ...paging })).evenings;
  }

  /** Returns an evening with its attendance, or null if it is not on the club's list. */
  async evening(id: string, tournamentId: string): Promise<ClubEveningQuery['club']['evening']> {
    return (await this.api.query(ClubEveningDocument, { id, tournamentId })).evening;
  }

  /** Without settings, the evening takes those of the last one. */
  createEvening(
    clubId: string,
    plan: { seasonId?: string | null; name?: string | null; settings?: TournamentSettingsInput } = {},
  ): Promise<TournamentReceipt> {
    return this.api.command(CreateClubEveningDocument, { clubId, ...plan });
  }

  moveEvening(clubId: string, tournamentId: string, seasonId: string | null): Promise<Club> {
    return this.api.command(MoveClubEveningDocument, { clubId, tournamentId, seasonId });
  }

  removeEvening(clubId: string, tournamentId: string): Promise<Club> {
    return this.api.command(RemoveClubEveningDocument, { clubId, tournamentId });
  }

  enterMembers(
    clubId: string,
    tournamentId: string,
    memberIds: string[],
    pairs: { pairCount?: number; partnerOf?: number } = {},
  ): Promise<TournamentReceipt> {
    return this.api.command(EnterClubMembersDocument, { clubId, tournamentId, memberIds, ...pairs });
  }

  assignGuests(clubId: string, tournamentId: string, guests: GuestChoiceInput[]): Promise<Club> {
    return this.api.command(AssignClubGuestsDocument, { clubId, tournamentId, guests });
  }

  seasonTable(clubId: string, seasonId: string): Promise<SeasonTable> {
    return this.api.query(SeasonTableDocument, { clubId, seasonId });
  }

  /** Checks rules, and fills in their defaults. */
  resolveSeasonRules(input: SeasonRulesInput = {}): Promise<SeasonRules> {
    return this.api.query(ResolveSeasonRulesDocument, { input });
  }

  /** The new season is the first of the club's `seasons`. */
  createSeason(clubId: string, name: string, rules?: SeasonRulesInput): Promise<Club> {
    return this.api.command(CreateSeasonDocument, { clubId, name, rules });
  }

  changeSeason(
    clubId: string,
    seasonId: string,
    changes: { name?: string; rules?: SeasonRulesInput },
  ): Promise<Club> {
    return this.api.command(ChangeSeasonDocument, { clubId, seasonId, ...changes });
  }

  deleteSeason(clubId: string, seasonId: string): Promise<Club> {
    return this.api.command(DeleteSeasonDocument, { clubId, seasonId });
  }
}
