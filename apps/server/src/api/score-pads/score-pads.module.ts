import { PadWatch, ScorePads } from '@gaigel/play';
import { Module } from '@nestjs/common';
import { Core } from '../../core/core.module';
import { provide } from '../../core/providers';
import { PlayersModule } from '../players/players.module';
import { ScorePadsResolver } from './score-pads.resolver';

/** Score pads for tables with real cards, which their keepers share by a link. */
@Module({
  imports: [PlayersModule],
  providers: [
    ScorePadsResolver,
    provide(ScorePads, [Core], ({ store }) => ScorePads.open(store)),
    provide(PadWatch, [ScorePads], ({ repository }) => new PadWatch(repository)),
  ],
  exports: [ScorePads],
})
export class ScorePadsModule {}
