import { Module } from '@nestjs/common';
import { Core } from '../../core/core.module';
import { provide } from '../../core/providers';
import { Site, SiteResolver } from './site.resolver';

/** What the operator says about this server. */
@Module({
  providers: [
    SiteResolver,
    provide(Site, [Core], ({ settings }) => Object.assign(new Site(), settings.site)),
  ],
})
export class SiteModule {}
