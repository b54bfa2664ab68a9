import { AccessLog } from '@gaigel/accounts';
import {
  scheduleTournamentActions,
  TableCommands,
  TableDirectory,
  TournamentCommands,
  tournamentKind,
  TournamentReader,
  TournamentTableSync,
} from '@gaigel/play';
import { PastTournaments } from '@gaigel/read-models';
import { LiveNode } from '@gaigel/streams';
import { Module } from '@nestjs/common';
import { Core } from '../../core/core.module';
import { onStart, provide } from '../../core/providers';
import { PlayModule } from '../play/play.module';
import { PlayersModule } from '../players/players.module';
import { CorrectingResolver } from './correcting.resolver';
import { EnteredResultsResolver } from './entered-results.resolver';
import { EnteringResolver } from './entering.resolver';
import { EntrantNames } from './entrant-names';
import { CorrectionResolver, EntrantResolver, TournamentSideResolver } from './entry.resolver';
import { NamedPeopleResolver } from './named-people.resolver';
import { Organisers } from './organisers';
import { OrganisingResolver } from './organising.resolver';
import { StandingsController } from './standings.controller';
import { TournamentFinder } from './tournament-finder';
import { TournamentResolver } from './tournament.resolver';
import { TournamentService } from './tournament.service';

function runTournaments(
  { node, closers }: Core,
  directory: TableDirectory,
  tables: TableCommands,
  accessLog: AccessLog,
): void {
  const isGone = (playerId: string): boolean => accessLog.of(playerId).status !== 'active';
  const scheduler = closers.stopLater(
    scheduleTournamentActions({ node, directory, tables, players: { isGone } }),
  );
  // Only the player's own tournaments are checked, because anybody can make a guest and erase it,
  // and finding a tournament's next action takes time.
  const scheduleFor = (playerId: string): void => {
    for (const [stream, { organiserId, enteredIds }] of node.streams.statesOf(tournamentKind))
      if (organiserId === playerId || enteredIds.includes(playerId)) scheduler.schedule(stream);
  };
  closers.stopLater({ stop: accessLog.onChange((playerId) => isGone(playerId) && scheduleFor(playerId)) });
  closers.stopLater(new TournamentTableSync(node));
}

/** Tournaments: entering, organising, correcting, and their standings. */
@Module({
  imports: [PlayersModule, PlayModule],
  controllers: [StandingsController],
  providers: [
    TournamentResolver,
    EntrantResolver,
    TournamentSideResolver,
    CorrectionResolver,
    EnteringResolver,
    OrganisingResolver,
    CorrectingResolver,
    NamedPeopleResolver,
    EnteredResultsResolver,
    EntrantNames,
    Organisers,
    TournamentService,
    TournamentFinder,
    provide(TournamentCommands, [LiveNode], (node) => new TournamentCommands(node)),
    provide(TournamentReader, [LiveNode], (node) => new TournamentReader(node)),
    provide(PastTournaments, [Core], ({ readModels }) => new PastTournaments(readModels)),
    onStart([Core, TableDirectory, TableCommands, AccessLog], runTournaments),
  ],
  exports: [TournamentFinder, TournamentService, TournamentCommands, TournamentReader, Organisers],
})
export class TournamentsModule {}
