import { Archive } from '@gaigel/read-models';
import { Module } from '@nestjs/common';
import { Core } from '../../core/core.module';
import { provide } from '../../core/providers';
import { PlayersModule } from '../players/players.module';
import { ArchiveResolver } from './archive.resolver';
import { MatchesResolver } from './matches.resolver';
import { ReplayResolver } from './replay.resolver';

/** Finished hands and matches, and their replays. */
@Module({
  imports: [PlayersModule],
  providers: [
    ArchiveResolver,
    MatchesResolver,
    ReplayResolver,
    // This one serves the few lookups of mutations. Queries read through `@Reads()`, in the reader's process.
    provide(Archive, [Core], ({ readModels }) => new Archive(readModels)),
  ],
  exports: [Archive],
})
export class ArchiveModule {}
