import type { SiteSettings } from '@gaigel/settings';
import { Int, ObjectType, Query, Resolver } from '@nestjs/graphql';
import { NonNullField, NullableField } from '../../transport/graphql/fields';

@ObjectType({ description: 'What the operator says about this server.' })
export class Site implements SiteSettings {
  @NullableField(
    () => String,
    'The address at which others reach the server, with no slash at the end. Put it before a `link`.',
  )
  publicUrl!: string | null;

  @NullableField(() => String, 'The address of the Impressum.')
  imprintUrl!: string | null;

  @NullableField(() => String, 'The address of the privacy notice.')
  privacyUrl!: string | null;

  @NonNullField(() => Boolean, "Whether the server's players and hands are made up, as in the demo.")
  simulated!: boolean;

  @NonNullField(() => Int, 'After how many days a chat line is deleted, unless an open report needs it.')
  chatDays!: number;
}

@Resolver()
export class SiteResolver {
  constructor(private readonly settings: Site) {}

  @Query(() => Site, { description: 'What the operator says about this server.' })
  site(): Site {
    return this.settings;
  }
}
