import { AccessLog, ClubRepository, Clubs, Rosters, Seasons, Texts } from '@gaigel/accounts';
import { AbandonedEvenings } from '@gaigel/play';
import { Module } from '@nestjs/common';
import { Core } from '../../core/core.module';
import { onStart, provide } from '../../core/providers';
import { PlayersModule } from '../players/players.module';
import { Organisers } from '../tournaments/organisers';
import { TournamentsModule } from '../tournaments/tournaments.module';
import {
  ClubListsResolver,
  ClubMembershipResolver,
  ClubOrganiserResolver,
  ClubResolver,
  MyClubDataResolver,
  TournamentClubResolver,
} from './club.resolver';
import { EveningFinder } from './evening-finder';
import {
  ClubEveningsResolver,
  EveningFactsResolver,
  EveningGuestResolver,
  EveningResolver,
} from './evening.resolver';
import { HostingResolver } from './hosting.resolver';
import { MemberResolver } from './member.resolver';
import { ClubOrganisingResolver } from './organising.resolver';
import { SeasonController } from './season.controller';
import { SeasonResolver, SeasonStandingResolver } from './season.resolver';
import { StandingNames } from './standing-names';

function watchEvenings({ node, closers }: Core, accessLog: AccessLog, organisers: Organisers): void {
  const isGone = (playerId: string): boolean => accessLog.of(playerId).status !== 'active';
  const evenings = closers.stopLater(new AbandonedEvenings(node, { isGone }, (each) => organisers.of(each)));
  closers.stopLater({ stop: accessLog.onChange((playerId) => isGone(playerId) && evenings.check()) });
}

/** Clubs: their organisers, rosters, evenings and seasons. */
@Module({
  imports: [PlayersModule, TournamentsModule],
  controllers: [SeasonController],
  providers: [
    ClubResolver,
    ClubListsResolver,
    ClubOrganiserResolver,
    ClubMembershipResolver,
    MyClubDataResolver,
    TournamentClubResolver,
    ClubOrganisingResolver,
    MemberResolver,
    ClubEveningsResolver,
    EveningResolver,
    EveningFactsResolver,
    EveningGuestResolver,
    HostingResolver,
    SeasonResolver,
    SeasonStandingResolver,
    EveningFinder,
    StandingNames,
    provide(Clubs, [Core, ClubRepository, Texts], ({ store }, ...parts) => new Clubs(store, ...parts)),
    provide(Rosters, [Core, ClubRepository, Texts], ({ store }, ...parts) => new Rosters(store, ...parts)),
    provide(Seasons, [Core, ClubRepository], ({ store }, repository) => new Seasons(store, repository)),
    onStart([Core, AccessLog, Organisers], watchEvenings),
  ],
})
export class ClubsModule {}
