import { Module } from '@nestjs/common';
import { PlayersModule } from '../players/players.module';
import { ExportController } from './export.controller';

/** Downloads of the archive as JSON Lines, CSV and Parquet. */
@Module({ imports: [PlayersModule], controllers: [ExportController] })
export class ExportsModule {}
