import { Query, Resolver } from '@nestjs/graphql';
import { Site } from './site.types';

@Resolver()
export class SiteResolver {
  constructor(private readonly told: Site) {}

  @Query(() => Site, { description: 'What the operator says about this server.' })
  site(): Site {
    return this.told;
  }
}
