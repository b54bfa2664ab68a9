import { AccessLog } from '@gaigel/accounts';
import {
  AbortLog,
  Eligibility,
  MyTables,
  Presence,
  PresenceReader,
  PublicTables,
  QueueDirectory,
  QuickPlay,
  scheduleKeptSeatRelease,
  scheduleQueueActions,
  StandIns,
  TableCommands,
  TableDirectory,
  TableReader,
} from '@gaigel/play';
import { LiveNode } from '@gaigel/streams';
import { Module } from '@nestjs/common';
import { Core } from '../../core/core.module';
import { onStart, provide } from '../../core/providers';
import { PlayModule } from '../play/play.module';
import { PlayersModule } from '../players/players.module';
import { RulesLinkResolver, TableLinkResolver } from './links.resolver';
import { LobbyResolver } from './lobby.resolver';
import { PresenceResolver } from './presence.resolver';
import { QuickPlayResolver } from './quick-play.resolver';

function startQuickPlay(
  { node, settings, closers }: Core,
  directory: TableDirectory,
  tables: TableCommands,
  accessLog: AccessLog,
): QuickPlay {
  const eligibility = new Eligibility(directory, accessLog, closers.stopLater(new AbortLog(node, directory)));
  const parts = { node, tables, queues: new QueueDirectory(node), eligibility };
  closers.stopLater(scheduleQueueActions(parts));
  return new QuickPlay(parts, settings.quickPlay);
}

/** The ways to find a table: lists, links and quick play, and who is present at one. */
@Module({
  imports: [PlayersModule, PlayModule],
  providers: [
    LobbyResolver,
    QuickPlayResolver,
    PresenceResolver,
    TableLinkResolver,
    RulesLinkResolver,
    provide(PublicTables, [LiveNode, TableDirectory], (...parts) => new PublicTables(...parts)),
    provide(MyTables, [LiveNode, TableDirectory], (...parts) => new MyTables(...parts)),
    provide(
      PresenceReader,
      [Presence, TableDirectory, TableReader, StandIns],
      (...parts) => new PresenceReader(...parts),
    ),
    provide(QuickPlay, [Core, TableDirectory, TableCommands, AccessLog], startQuickPlay),
    onStart([Core, TableCommands, Presence], ({ node, closers }, commands, presence) => {
      closers.stopLater(scheduleKeptSeatRelease(node, commands, presence));
    }),
  ],
})
export class LobbyModule {}
