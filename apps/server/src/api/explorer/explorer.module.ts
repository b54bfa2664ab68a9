import { Module } from '@nestjs/common';
import { ExplorerResolver } from './explorer.resolver';

/** How often each choice of a decision was made, and how those hands ended. */
@Module({ providers: [ExplorerResolver] })
export class ExplorerModule {}
