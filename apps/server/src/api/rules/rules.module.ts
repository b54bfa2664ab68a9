import { Module } from '@nestjs/common';
import { RulesResolver } from './rules.resolver';

/** The presets and house rules. */
@Module({ providers: [RulesResolver] })
export class RulesModule {}
