import { MODERATION_COLLECTIONS, ModerationLog, Moderators } from '@gaigel/moderation';
import type { DocumentStore } from '@gaigel/store';
import type { AccountServices } from '../players/account-services';

export interface ModerationServices {
  moderators: Moderators;
  moderationLog: ModerationLog;
}

export async function openModeration(
  store: DocumentStore,
  accounts: AccountServices,
): Promise<ModerationServices> {
  await store.prepare(MODERATION_COLLECTIONS);
  return { moderators: new Moderators(store), moderationLog: new ModerationLog(store, accounts.texts) };
}
