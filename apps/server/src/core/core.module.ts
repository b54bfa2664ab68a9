import type { EventLog } from '@gaigel/event-log';
import { Metrics } from '@gaigel/metrics';
import { ReadModelStore } from '@gaigel/read-models';
import { Closers, type Logger } from '@gaigel/runtime';
import type { Settings } from '@gaigel/settings';
import type { DocumentStore } from '@gaigel/store';
import { LiveNode } from '@gaigel/streams';
import { type DynamicModule, Module } from '@nestjs/common';

/** The parts that every module may build on. They are open before NestJS starts. */
export abstract class Core {
  abstract readonly settings: Settings;
  abstract readonly logger: Logger;
  abstract readonly metrics: Metrics;
  /** Parts are shut down in the reverse of the order in which they were added here. */
  abstract readonly closers: Closers;
  abstract readonly log: EventLog;
  abstract readonly store: DocumentStore;
  /** The generation of the read models that serves queries. */
  abstract readonly readModels: ReadModelStore;
  abstract readonly node: LiveNode;
}

@Module({})
export class CoreModule {
  static of(core: Core): DynamicModule {
    return {
      module: CoreModule,
      global: true,
      providers: [
        { provide: Core, useValue: core },
        { provide: LiveNode, useValue: core.node },
      ],
      exports: [Core, LiveNode],
    };
  }
}
