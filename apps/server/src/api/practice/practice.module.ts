import { SearchPool } from '@gaigel/workers';
import { Module } from '@nestjs/common';
import { Core } from '../../core/core.module';
import { provide } from '../../core/providers';
import { ArchiveModule } from '../archive/archive.module';
import { PlayModule } from '../play/play.module';
import { Hints } from './hints';
import { PracticeResolver } from './practice.resolver';

/** Practice tables, which play on from a finished hand, and hints at them. */
@Module({
  imports: [PlayModule, ArchiveModule],
  providers: [
    PracticeResolver,
    provide(Hints, [Core, SearchPool], ({ settings }, pool) => new Hints(pool, settings.search.playouts)),
  ],
})
export class PracticeModule {}
