import { type Invitation, parseInvitation, parseRules, printInvitation, printRules } from '@gaigel/lobby';
import { unlessRefused } from '@gaigel/refusal';
import type { TableRules, TableView } from '@gaigel/table';
import { Args, ID, ObjectType, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { NonNullField, NullableField } from '../../transport/graphql/fields';
import { TableType } from '../play/table.types';
import { RulesType } from '../rules/rules.types';

const LINK_ARG = { description: 'The whole address, or only its path.' };

@ObjectType('Invitation', { description: 'What a link to a table says. Pass it to `joinTable` or `table`.' })
class InvitationType {
  @NonNullField(() => ID, 'The table, which need not exist.')
  tableId!: string;

  @NullableField(() => String, 'Null in a link to a public table.')
  inviteCode!: string | null;
}

@Resolver(() => TableType)
export class TableLinkResolver {
  @ResolveField(() => String, {
    nullable: true,
    description:
      "A path to put behind the server's address. For a private table it holds the invite code, " +
      "and is null but for the table's players.",
  })
  link(@Parent() { id, settings, inviteCode }: TableView): string | null {
    if (settings.visibility === 'public') return printInvitation({ tableId: id, inviteCode: null });
    return inviteCode === null ? null : printInvitation({ tableId: id, inviteCode });
  }

  @Query(() => InvitationType, { description: 'Reads a `Table.link`. Fails with `INVALID_INPUT`.' })
  invitationFromLink(@Args('link', LINK_ARG) link: string): Invitation {
    return unlessRefused(parseInvitation(link));
  }
}

@Resolver(() => RulesType)
export class RulesLinkResolver {
  @ResolveField(() => String, { description: "These rules as a path to put behind the server's address." })
  link(@Parent() rules: TableRules): string {
    return printRules(rules);
  }

  @Query(() => RulesType, { description: 'Reads a `Rules.link`. Fails with `INVALID_INPUT`.' })
  rulesFromLink(@Args('link', LINK_ARG) link: string): TableRules {
    return unlessRefused(parseRules(link));
  }
}
