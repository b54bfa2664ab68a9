import {
  ChatDocument,
  ChatLinesDocument,
  type ChatLinesQuery,
  MuteDocument,
} from '../graphql/operations.generated';
import type { Api } from '../transport/api';
import type { Accepted, ChatLine } from '../graphql/types';
import { allPages, type Paging } from '../graphql/paging';

export class Chat {
  constructor(private readonly api: Api) {}

  /** Returns all lines of a table's chat, oldest first. New ones arrive as `ChatPosted` events. */
  async lines(tableId: string): Promise<ChatLine[]> {
    const lines: ChatLine[] = [];
    for await (const line of allPages((after) => this.page(tableId, { first: 100, after }))) lines.push(line);
    return lines.reverse();
  }

  /** Returns one page of a table's chat, newest first. */
  async page(tableId: string, page: Paging = {}): Promise<ChatLinesQuery['table']['chatLines']> {
    return (await this.api.query(ChatLinesDocument, { id: tableId, ...page })).chatLines;
  }

  post(tableId: string, text: string): Promise<Accepted> {
    return this.api.command(ChatDocument, { tableId, text });
  }

  mute(tableId: string, playerId: string, muted = true): Promise<Accepted> {
    return this.api.command(MuteDocument, { tableId, playerId, muted });
  }
}
