import { Blocks } from '@gaigel/accounts';
import { openPresenceChannel } from '@gaigel/deployment';
import {
  Presence,
  RematchOffers,
  scheduleTableActions,
  StandIns,
  TableCommands,
  TableDirectory,
  TableReader,
} from '@gaigel/play';
import { LiveNode } from '@gaigel/streams';
import { SearchPool } from '@gaigel/workers';
import { Module } from '@nestjs/common';
import { Core } from '../../core/core.module';
import { onStart, provide } from '../../core/providers';
import { Scheduler } from '../../transport/scheduling/scheduler';
import { PlayersModule } from '../players/players.module';
import { ChatFilter } from './chat-filter';
import { ChatResolver } from './chat.resolver';
import { expertSearch, backgroundRunner } from './house-bots';
import { OccupantResolver } from './occupant.resolver';
import { PlayResolver } from './play.resolver';
import { KeptSeatResolver, RematchResolver } from './rematch.resolver';
import { SeatingResolver } from './seating.resolver';
import { AcceptedResolver, TableResolver } from './table.resolver';
import { TableService } from './table.service';

/** Running tables: seating, moves, chat, rematches and the house bots. */
@Module({
  imports: [PlayersModule],
  providers: [
    TableResolver,
    SeatingResolver,
    PlayResolver,
    ChatResolver,
    RematchResolver,
    KeptSeatResolver,
    OccupantResolver,
    AcceptedResolver,
    TableService,
    ChatFilter,
    provide(TableDirectory, [LiveNode], (node) => new TableDirectory(node.streams)),
    provide(TableReader, [LiveNode, TableDirectory], (...parts) => new TableReader(...parts)),
    provide(
      TableCommands,
      [Core, TableDirectory, Blocks],
      ({ node, settings }, directory, blocks) =>
        new TableCommands(node, directory, settings.tables.perPlayer, blocks),
    ),
    provide(Presence, [Core, TableDirectory], async ({ settings, logger, closers }, directory) => {
      const channel = await openPresenceChannel(settings, logger);
      return closers.stopLater(new Presence(directory, channel && closers.closeLater(channel)));
    }),
    provide(
      StandIns,
      [Core, Presence],
      ({ node, settings }, presence) => new StandIns(node, presence, settings.tables.standInAfterMs),
    ),
    provide(RematchOffers, [LiveNode, TableDirectory, Presence], (...parts) => new RematchOffers(...parts)),
    provide(SearchPool, [Core, Scheduler], ({ settings, closers }, scheduler) =>
      closers.closeLater(
        new SearchPool(settings.search.threads, { restMsAfter: (ms) => scheduler.restMsAfter(ms) }),
      ),
    ),
    onStart([Core, Scheduler, SearchPool], ({ node, settings, logger, closers }, scheduler, pool) => {
      const search = expertSearch(pool, settings.search, logger);
      closers.stopLater(
        scheduleTableActions(node, {
          ...settings.tables,
          search,
          runInBackground: backgroundRunner(scheduler),
        }),
      );
    }),
  ],
  exports: [TableService, TableDirectory, TableReader, TableCommands, Presence, StandIns, SearchPool],
})
export class PlayModule {}
