import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import { type DynamicModule, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD } from '@nestjs/core';
import { GraphQLModule } from '@nestjs/graphql';
import { ChatFilter } from './blocks/chat-filter';
import { ExportController, LOGGER } from './export/export.controller';
import { driverOptions } from './http/driver-options';
import { RefusalsAsResults } from './graphql/errors';
import { ImportService } from './imports/import.service';
import { HealthController } from './monitoring/health.controller';
import { MutationRates } from './limits/mutation-rates';
import { StatusController } from './monitoring/status.controller';
import { RESOLVERS } from './resolvers';
import type { Services } from './services';
import { TableService } from './tables/table.service';
import { TypedTexts } from './tables/typed-texts';
import { StandingsController } from './tournaments/standings.controller';
import { TournamentService } from './tournaments/tournament.service';
import { TournamentFinder } from './tournaments/tournament-finder';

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
