import { Moderators, type Report, Reports } from '@gaigel/moderation';
import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { checkedPage, type Connection, connectionOf, PageArgs } from '../../transport/graphql/paging';
import { MyData } from '../players/my-data.types';
import { OwnReportConnection } from './report.types';

@Resolver(() => MyData)
export class MyModerationDataResolver {
  constructor(
    private readonly moderators: Moderators,
    private readonly reports: Reports,
  ) {}

  @ResolveField(() => Boolean, { description: 'Whether the operator has made them a moderator.' })
  isModerator(@Parent() { player }: MyData): Promise<boolean> {
    return this.moderators.has(player.id);
  }

  @ResolveField(() => OwnReportConnection, { description: 'The reports that they filed, oldest first.' })
  async abuseReports(@Parent() { player }: MyData, @Args() args: PageArgs): Promise<Connection<Report>> {
    return connectionOf(await this.reports.filedBy(player.id, checkedPage(args)));
  }
}
