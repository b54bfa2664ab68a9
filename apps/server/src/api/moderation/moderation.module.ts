import type { AccessLog } from '@gaigel/accounts';
import type { Closers } from '@gaigel/runtime';
import type { LiveNode } from '@gaigel/streams';
import { type Moderation, openModeration, RetentionJob } from '@gaigel/moderation';
import type { Settings } from '@gaigel/settings';
import type { DocumentStore } from '@gaigel/store';

export type ModerationServices = Moderation;

interface Parts {
  store: DocumentStore;
  node: LiveNode;
  settings: Pick<Settings, 'site'>;
  closers: Closers;
}

export async function openModerationServices(
  { store, node, settings, closers }: Parts,
  accessLog: AccessLog,
): Promise<ModerationServices> {
  const moderation = await openModeration(store, node, accessLog);
  closers.stopLater(new RetentionJob(moderation, settings.site.chatDays, node.logger));
  return moderation;
}
