import { Module } from '@nestjs/common';
import { PlayersModule } from '../players/players.module';
import { LeaderboardResolver } from './leaderboard.resolver';
import { RatingsResolver } from './ratings.resolver';

/** Ratings and leaderboards. */
@Module({ imports: [PlayersModule], providers: [RatingsResolver, LeaderboardResolver] })
export class RatingsModule {}
