import { Texts } from '@gaigel/accounts';
import { Presence, TableReader, type TableUpdate } from '@gaigel/play';
import { unlessRefused } from '@gaigel/refusal';
import type { Feed } from '@gaigel/streams';
import {
  type ChatLine,
  parseCursor,
  type TableSettings,
  type TableView,
  viewRefusal,
  viewTable,
} from '@gaigel/table';
import { Args, ID, Parent, Query, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { type RequestContext, ViewerId } from '../../transport/graphql/caller';
import { Cost, COSTS, ListLength } from '../../transport/graphql/field-limits';
import {
  checkedPage,
  type Connection,
  connectionOf,
  connectionType,
  PageArgs,
} from '../../transport/graphql/paging';
import { ChatFilter } from './chat-filter';
import { ChatPosted } from './events/table-events';
import { TableUpdateType } from './table-update.types';
import { Accepted, TableType } from './table.types';
import { SeatDraw } from './tables/match.types';
import { settingsOf, TableSettingsInput, TableSettingsType } from './tables/settings.types';

const LATEST_CHAT_LINES = 50;
const ChatConnection = connectionType('Chat', ChatPosted);

export const INVITE_CODE_ARG = {
  type: () => String,
  nullable: true,
  description: 'The invite code, which a private table requires until the caller is seated.',
};

@Resolver(() => TableType)
export class TableResolver {
  constructor(
    private readonly reader: TableReader,
    private readonly texts: Texts,
    private readonly presence: Presence,
    private readonly chatFilter: ChatFilter,
  ) {}

  @Query(() => TableType, {
    description: 'A table as the caller may see it. The query can fail with `NOT_FOUND` or `FORBIDDEN`.',
  })
  table(
    @ViewerId() playerId: string | null,
    @Args('id', { type: () => ID, description: "The table's id." }) id: string,
    @Args('inviteCode', INVITE_CODE_ARG) inviteCode?: string | null,
  ): Promise<TableView> {
    return this.reader.view(id, { playerId, inviteCode });
  }

  @Query(() => TableSettingsType, {
    description:
      'Resolves settings as `createTable` would, without creating a table. Invalid settings fail with `INVALID_INPUT`.',
  })
  tableSettings(
    @Args('input', { type: () => TableSettingsInput, nullable: true, description: 'The settings to check.' })
    input?: TableSettingsInput | null,
  ): TableSettings {
    return settingsOf(input);
  }

  @Subscription(() => TableUpdateType, {
    description:
      'Everything at a table that the caller may see, with no gap and no repeat. It completes when the table closes.',
    resolve(this: TableResolver, update: TableUpdate, _: unknown, context: RequestContext) {
      return this.chatFilter.update(update, context);
    },
  })
  async tableUpdates(
    @ViewerId() playerId: string | null,
    @Args('tableId', { type: () => ID, description: "The table's id." }) tableId: string,
    @Args('after', {
      type: () => String,
      nullable: true,
      description:
        'The last cursor that the caller saw. Without it, the first update is the table as it is now.',
    })
    after?: string | null,
    @Args('inviteCode', INVITE_CODE_ARG) inviteCode?: string | null,
  ): Promise<Feed<TableUpdate>> {
    const feed = await this.reader.follow(tableId, { playerId, inviteCode }, after ?? null);
    return this.presence.attend(tableId, playerId, feed);
  }

  @ResolveField(() => String, {
    nullable: true,
    description:
      "The name as the table's creator typed it. It is null if there is none, if it was erased or removed, and while its author is banned.",
  })
  @Cost(COSTS.batchedLookUp)
  name(@Parent() { nameRef }: TableView): Promise<string | null> | null {
    return nameRef === null ? null : this.texts.find(nameRef);
  }

  @ResolveField(() => SeatDraw, {
    nullable: true,
    description:
      'The cards that decided the first dealer, for whoever arrives just after the start. It is null once a trick has been taken, and with fixed seating.',
  })
  seatDraw(@Parent() view: TableView): SeatDraw | null {
    return view.seatDraw();
  }

  @ResolveField(() => ChatConnection, {
    description:
      'The chat lines that the viewer received, newest first, without those of players whom they block.',
  })
  async chatLines(
    @Parent() view: TableView,
    @ViewerId() viewerId: string | null,
    @Args() args: PageArgs,
  ): Promise<Connection<ChatLine>> {
    const { first, after } = checkedPage(args);
    const before = after === undefined ? undefined : unlessRefused(parseCursor(view.id, after));
    const lines = await this.chatFilter.history(view, viewerId, { count: first + 1, before });
    const edges = lines.slice(-first).map((node) => ({ cursor: node.cursor, node }));
    return connectionOf({ edges: edges.reverse(), hasNextPage: lines.length > first });
  }

  @ResolveField(() => [ChatPosted], {
    description: `The last ${LATEST_CHAT_LINES} of \`chatLines\`, oldest first.`,
    deprecationReason: 'Use `chatLines`, which leads on to the earlier lines.',
  })
  @ListLength(50)
  chat(@Parent() view: TableView, @ViewerId() viewerId: string | null): Promise<ChatLine[]> {
    return this.chatFilter.history(view, viewerId, { count: LATEST_CHAT_LINES });
  }
}

@Resolver(() => Accepted)
export class AcceptedResolver {
  @ResolveField(() => TableType, {
    nullable: true,
    description: 'The table as it is now, or null if the caller may no longer see it.',
  })
  table(@Parent() { state, playerId }: Accepted): TableView | null {
    return viewRefusal(state, { playerId }) ? null : viewTable(state, playerId);
  }
}
