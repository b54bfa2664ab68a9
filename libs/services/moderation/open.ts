import { type AccessLog, AccountRepository, Operator, Texts } from '@gaigel/accounts';
import { ScorePads } from '@gaigel/play';
import type { DocumentStore } from '@gaigel/store';
import type { LiveNode } from '@gaigel/streams';
import { ModerationActions } from './actions';
import { actionCollection, ModerationLog } from './moderation-log';
import { moderatorCollection, Moderators } from './moderators';
import { reportCollection } from './report';
import { Reports } from './reports';
import { Retention } from './retention';

export const MODERATION_COLLECTIONS = [moderatorCollection, actionCollection, reportCollection];

export interface Moderation {
  moderators: Moderators;
  moderationLog: ModerationLog;
  moderationActions: ModerationActions;
  reports: Reports;
  scorePads: ScorePads;
  retention: Retention;
}

/** Both the server and the operator's commands open moderation through this. */
export async function openModeration(
  store: DocumentStore,
  node: LiveNode,
  accessLog: AccessLog,
): Promise<Moderation> {
  await store.prepare(MODERATION_COLLECTIONS);
  const repository = new AccountRepository(store, accessLog);
  const texts = new Texts(store, accessLog);
  const scorePads = await ScorePads.open(store);
  const moderators = new Moderators(store);
  const log = new ModerationLog(store, texts);
  const reports = new Reports(store, texts);
  const operator = new Operator(repository);
  return {
    moderators,
    moderationLog: log,
    moderationActions: new ModerationActions({
      node,
      repository,
      operator,
      texts,
      scorePads,
      moderators,
      reports,
      log,
    }),
    reports,
    scorePads,
    retention: new Retention(store, reports),
  };
}
