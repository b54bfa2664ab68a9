import {
  type Account,
  type AccountRepository,
  isShownKind,
  type Operator,
  resetName,
  type Texts,
} from '@gaigel/accounts';
import { contextAt, type ScorePads, tableKind } from '@gaigel/play';
import { Refusal } from '@gaigel/refusal';
import { type LiveNode } from '@gaigel/streams';
import { closeByModerator, tableStream } from '@gaigel/table';
import type { ActionRequest, ModerationAction, ModerationLog } from './moderation-log';
import type { Moderators } from './moderators';
import type { Reports } from './reports';
import { tableKey } from './subjects';

interface Parts {
  node: LiveNode;
  repository: AccountRepository;
  operator: Operator;
  texts: Texts;
  scorePads: ScorePads;
  moderators: Moderators;
  reports: Reports;
  log: ModerationLog;
}

/**
 * What moderators and the operator do. Each action is recorded, and closes the open reports that it settles.
 * The caller must have checked the role. Every method may reject with a `Refusal`.
 */
export class ModerationActions {
  constructor(private readonly parts: Parts) {}

  async removeText(request: ActionRequest, textRef: string): Promise<ModerationAction> {
    const { log, texts, reports } = this.parts;
    const action = await log.record(request, 'removeText', { textRef }, async () => {
      const text = await texts.inspect(textRef);
      if (text === null || !isShownKind(text.kind)) {
        throw new Refusal('NOT_FOUND', 'No text that players can see has this id.');
      }
      await texts.takeDown(text);
      return { playerId: text.authorId };
    });
    await reports.close({ textRef }, action);
    return action;
  }

  async resetName(request: ActionRequest, playerId: string): Promise<ModerationAction> {
    const { log, repository, texts, reports } = this.parts;
    const action = await log.record(request, 'resetName', { playerId }, async () => {
      await this.requirePlayer(playerId);
      return { textRef: await resetName(repository, texts, playerId) };
    });
    await reports.close({ playerId, kind: 'name' }, action);
    return action;
  }

  async removeScorePad(request: ActionRequest, scorePadId: string): Promise<ModerationAction> {
    const { log, scorePads, reports } = this.parts;
    const action = await log.record(request, 'removeScorePad', { scorePadId }, async () => {
      await scorePads.takeDown(scorePadId);
      return undefined;
    });
    await reports.close({ scorePadId }, action);
    return action;
  }

  async closeTable(request: ActionRequest, tableId: string): Promise<ModerationAction> {
    const { log, node, reports } = this.parts;
    const action = await log.record(request, 'closeTable', { tableId }, async () => {
      await node.execute(tableKind, {
        stream: tableStream(tableId),
        decide: (table, now) =>
          table
            ? closeByModerator(table, request.moderatorId, contextAt(now))
            : new Refusal('NOT_FOUND', 'There is no such table, or it has closed already.'),
      });
      return undefined;
    });
    await reports.close({ subjectKey: tableKey(tableId) }, action);
    return action;
  }

  async ban(request: ActionRequest, playerId: string): Promise<ModerationAction> {
    const action = await this.setBan(request, 'ban', playerId);
    await this.parts.reports.close({ playerId }, action);
    return action;
  }

  unban(request: ActionRequest, playerId: string): Promise<ModerationAction> {
    return this.setBan(request, 'unban', playerId);
  }

  dismissReport(request: ActionRequest, reportId: string): Promise<ModerationAction> {
    const { log, reports } = this.parts;
    return log.record(request, 'dismissReport', { reportId }, async (action) => {
      const report = await reports.find(reportId);
      if (report === null) throw new Refusal('NOT_FOUND', 'There is no such report.');
      if (report.playerId === request.moderatorId) {
        throw new Refusal('FORBIDDEN', 'You cannot dismiss a report about yourself. Ask another moderator.', {
          reason: 'REPORT_ABOUT_YOU',
        });
      }
      if (!report.isOpen && report.closedBy?.id !== action._id) {
        throw new Refusal('WRONG_PHASE', 'This report is closed already.', { reason: 'REPORT_CLOSED' });
      }
      await reports.close({ _id: reportId }, action);
      return { playerId: report.playerId };
    });
  }

  /** Appoints a moderator. Only the operator may call this. */
  appoint(reason: string | null, playerId: string): Promise<ModerationAction> {
    const { log, moderators } = this.parts;
    return log.record({ moderatorId: null, reason }, 'appointModerator', { playerId }, async () => {
      const { status, login } = await this.requirePlayer(playerId);
      if (status === 'banned')
        throw new Refusal('FORBIDDEN', 'This player is banned.', { reason: 'PLAYER_BANNED' });
      if (!login)
        throw new Refusal('FORBIDDEN', 'A moderator needs a password. Ask them to register first.', {
          reason: 'PLAYER_NOT_REGISTERED',
        });
      await moderators.add(playerId);
      return undefined;
    });
  }

  /** Dismisses a moderator. Only the operator may call this. */
  dismiss(reason: string | null, playerId: string): Promise<ModerationAction> {
    const { log, moderators } = this.parts;
    return log.record({ moderatorId: null, reason }, 'dismissModerator', { playerId }, async () => {
      if (!(await moderators.has(playerId)))
        throw new Refusal('NOT_FOUND', 'This player is not a moderator.');
      await moderators.remove(playerId);
      return undefined;
    });
  }

  private setBan(request: ActionRequest, kind: 'ban' | 'unban', playerId: string): Promise<ModerationAction> {
    const { log, operator, moderators } = this.parts;
    return log.record(request, kind, { playerId }, async () => {
      await this.requirePlayer(playerId);
      // Otherwise one moderator could lock out all the others, or undo the operator's ban of one.
      if (request.moderatorId !== null && (await moderators.has(playerId))) {
        throw new Refusal('FORBIDDEN', `Only the operator can ${kind} a moderator.`, {
          reason: 'PLAYER_IS_MODERATOR',
        });
      }
      await operator[kind](playerId);
      return undefined;
    });
  }

  /** `Operator` would also accept a name, but the log's entry must hold an id. */
  private async requirePlayer(playerId: string): Promise<Account> {
    const account = await this.parts.repository.byId(playerId);
    if (account === null) throw new Refusal('NOT_FOUND', 'There is no such player.');
    return account;
  }
}
