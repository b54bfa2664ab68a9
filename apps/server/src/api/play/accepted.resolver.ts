import { type TableView, viewRefusal, viewTable } from '@gaigel/table';
import { Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Accepted, TableType } from './table.types';

@Resolver(() => Accepted)
export class AcceptedResolver {
  @ResolveField(() => TableType, {
    nullable: true,
    description: 'The table as it is now. Null if the caller may no longer see it.',
  })
  table(@Parent() { state, playerId }: Accepted): TableView | null {
    return viewRefusal(state, { playerId }) ? null : viewTable(state, playerId);
  }
}
