import { Archive } from '@gaigel/read-models';
import { Reviews } from '@gaigel/reviews';
import { SearchPool } from '@gaigel/workers';
import { Module } from '@nestjs/common';
import { Core } from '../../core/core.module';
import { provide } from '../../core/providers';
import { ArchiveModule } from '../archive/archive.module';
import { PlayModule } from '../play/play.module';
import { PlayersModule } from '../players/players.module';
import { MatchLessonResolver } from './match-lesson.resolver';
import { ReviewsResolver } from './reviews.resolver';

/** The expert's reviews of finished hands. */
@Module({
  imports: [PlayersModule, PlayModule, ArchiveModule],
  providers: [
    ReviewsResolver,
    MatchLessonResolver,
    provide(
      Reviews,
      [Core, Archive, SearchPool],
      async ({ store, logger, settings, closers }, archive, pool) => {
        const reviewPool = closers.closeLater(new SearchPool(1));
        const parts = { store, archive, pool, reviewPool, logger, settings: settings.reviews };
        return closers.stopLater(await Reviews.start(parts));
      },
    ),
  ],
  exports: [Reviews],
})
export class ReviewsModule {}
