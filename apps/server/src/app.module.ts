import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import { type DynamicModule, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD } from '@nestjs/core';
import { GraphQLModule } from '@nestjs/graphql';
import { ChatFilter } from './api/play/chat-filter';
import { ExportController, LOGGER } from './api/exports/export.controller';
import { driverOptions } from './transport/http/driver-options';
import { RefusalsAsResults } from './transport/graphql/errors';
import { ImportService } from './api/imports/import.service';
import { HealthController } from './ops/health.controller';
import { MutationRates } from './transport/limits/mutation-rates';
import { StatusController } from './ops/status.controller';
import { RESOLVERS } from './resolvers';
import type { Services } from './services';
import { TableService } from './api/play/table.service';
import { TypedTexts } from './api/players/typed-texts';
import { StandingsController } from './api/tournaments/standings.controller';
import { TournamentService } from './api/tournaments/tournament.service';
import { TournamentFinder } from './api/tournaments/tournament-finder';

@Module({
  controllers: [HealthController, StatusController, ExportController, StandingsController],
  providers: [
    ...RESOLVERS,
    TableService,
    TypedTexts,
    ChatFilter,
    ImportService,
    TournamentService,
    TournamentFinder,
    { provide: APP_FILTER, useClass: RefusalsAsResults },
    { provide: APP_GUARD, useClass: MutationRates },
  ],
})
export class AppModule {
  static over(services: Services): DynamicModule {
    return {
      module: AppModule,
      imports: [
        GraphQLModule.forRoot<ApolloDriverConfig>({ driver: ApolloDriver, ...driverOptions(services) }),
      ],
      providers: [
        { provide: LOGGER, useValue: services.logger },
        ...Object.values({ ...services.injectable }).map((service) => ({
          provide: service.constructor,
          useValue: service,
        })),
      ],
    };
  }
}
