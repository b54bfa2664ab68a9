import { ChatDocument, ChatLinesDocument, MuteDocument } from '../operations.generated';
import type { Api } from '../transport/api';
import type { Accepted, ChatLine } from '../types';

export class Chat {
  constructor(private readonly api: Api) {}

  /** The latest lines, oldest first. New ones arrive as `ChatPosted` events. */
  async lines(tableId: string): Promise<ChatLine[]> {
    return (await this.api.query(ChatLinesDocument, { id: tableId })).chat;
  }

  post(tableId: string, text: string): Promise<Accepted> {
    return this.api.command(ChatDocument, { tableId, text });
  }

  mute(tableId: string, playerId: string, muted = true): Promise<Accepted> {
    return this.api.command(MuteDocument, { tableId, playerId, muted });
  }
}
