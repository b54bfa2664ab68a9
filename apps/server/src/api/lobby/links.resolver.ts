import { type Invitation, parseInvitation, parseRules, printInvitation, printRules } from '@gaigel/lobby';
import { unlessRefused } from '@gaigel/refusal';
import type { TableRules, TableView } from '@gaigel/table';
import { Args, ID, ObjectType, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { NonNullField, NullableField } from '../../transport/graphql/fields';
import { TableType } from '../play/table.types';
import { RulesType } from '../rules/rules.types';

const LINK_ARG = { description: 'The link, as a whole address or only its path.' };

@ObjectType('Invitation', { description: 'What a link to a table says. Pass it to `joinTable` or `table`.' })
class InvitationType {
  @NonNullField(() => ID, 'The id of the table, which need not exist.')
  tableId!: string;

  @NullableField(() => String, 'The invite code, or null in a link to a public table.')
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

  @Query(() => InvitationType, {
    description: 'Parses a `Table.link`. An invalid link fails with `INVALID_INPUT`.',
  })
  invitationFromLink(@Args('link', LINK_ARG) link: string): Invitation {
    return unlessRefused(parseInvitation(link));
  }
}

@Resolver(() => RulesType)
export class RulesLinkResolver {
  @ResolveField(() => String, {
    description: "A link to these rules, as a path to append to the server's address.",
  })
  link(@Parent() rules: TableRules): string {
    return printRules(rules);
  }

  @Query(() => RulesType, {
    description: 'Parses a `Rules.link`. An invalid link fails with `INVALID_INPUT`.',
  })
  rulesFromLink(@Args('link', LINK_ARG) link: string): TableRules {
    return unlessRefused(parseRules(link));
  }
}
