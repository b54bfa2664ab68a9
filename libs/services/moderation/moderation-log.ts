import { randomUUID } from 'node:crypto';
import { cleanText, MAX_TEXT_LENGTH, type Texts } from '@gaigel/accounts';
import { Refusal } from '@gaigel/refusal';
import type { Collection, DocumentStore } from '@gaigel/store';
import { identify, keyReused, opaqueId } from '@gaigel/streams';
import { type Page, type PageRequest, pageOf, sortKeyOf } from './paging';

export const ACTION_KINDS = {
  removeText: 'A chat line, or the name of a table or tournament, was taken down.',
  resetName: "A player's name was replaced by a neutral one.",
  closeTable: 'A table was closed.',
  removeScorePad: 'A shared score pad was taken down.',
  ban: 'A player was banned.',
  unban: 'A ban was lifted.',
  dismissReport: 'A report was closed, and nothing else was done.',
  removeImport: 'An imported hand was taken out of the archive.',
  appointModerator: 'The operator appointed a moderator.',
  dismissModerator: 'The operator dismissed a moderator.',
} as const;

export type ActionKind = keyof typeof ACTION_KINDS;

/** Who acts, and why. */
export interface ActionRequest {
  /** Null stands for the operator, who acts from the command line. */
  moderatorId: string | null;
  /** Only the operator may give no reason. */
  reason: string | null;
  key?: string | null;
}

/** What an action is about. It holds ids and references only, so that an erasure leaves no text behind. */
export interface ActionTarget {
  playerId?: string;
  tableId?: string;
  scorePadId?: string;
  handId?: string;
  reportId?: string;
  /** The text that was removed, or the name that was replaced. */
  textRef?: string;
}

export interface ModerationAction extends ActionTarget {
  _id: string;
  kind: ActionKind;
  at: string;
  sortKey: string;
  /** This is missing if the operator acted. */
  moderatorId?: string;
  /** A moderator's reason is one of their texts, and is erased with their account. */
  reasonRef?: string;
  operatorReason?: string;
  inputDigest?: string;
  /** This is false while the action runs, and stays so if a crash or an outage left its outcome unknown. */
  isConfirmed: boolean;
}

export const actionCollection: Collection<ModerationAction> = {
  name: 'moderation_actions',
  scope: 'private',
  indexes: [{ fields: ['sortKey'] }, { fields: ['playerId', 'sortKey'] }],
};

/** The record of what moderators and the operator have done. */
export class ModerationLog {
  constructor(
    private readonly store: DocumentStore,
    private readonly texts: Texts,
  ) {}

  /**
   * Writes the entry before it calls `act`, so that no crash leaves an action unrecorded. If `act` is refused, the
   * entry is taken back. `act` may return more of the target, and must be safe to repeat after an unknown outcome.
   * A retry under the key of a confirmed action gets its entry, and `act` is not called again.
   */
  async record(
    request: ActionRequest,
    kind: ActionKind,
    target: ActionTarget,
    act: (entry: ModerationAction) => Promise<ActionTarget | undefined>,
  ): Promise<ModerationAction> {
    const { entry, isNew } = await this.begin(request, kind, target);
    if (entry.isConfirmed) return entry;
    let learned: ActionTarget | undefined;
    try {
      learned = await act(entry);
    } catch (error) {
      if (isNew && error instanceof Refusal && error.code !== 'UNAVAILABLE') await this.takeBack(entry);
      throw error;
    }
    const document = { ...entry, ...learned, isConfirmed: true };
    await this.store.commit([{ kind: 'put', collection: actionCollection, document }]);
    return document;
  }

  find(id: string): Promise<ModerationAction | null> {
    return this.store.get(actionCollection, id);
  }

  /** Lists the actions, newest first. */
  list(page: PageRequest, playerId?: string): Promise<Page<ModerationAction>> {
    return pageOf(this.store, actionCollection, playerId === undefined ? {} : { playerId }, 'desc', page);
  }

  async reasonOf({ reasonRef, operatorReason }: ModerationAction): Promise<string | null> {
    if (reasonRef === undefined) return operatorReason ?? null;
    return (await this.texts.inspect(reasonRef))?.text ?? null;
  }

  private async begin(
    { moderatorId, reason: typed, key = null }: ActionRequest,
    kind: ActionKind,
    target: ActionTarget,
  ): Promise<{ entry: ModerationAction; isNew: boolean }> {
    const reason = typed === null ? undefined : cleanText(typed, 'reason', MAX_TEXT_LENGTH.moderationReason);
    const { inputDigest } = identify(moderatorId ?? '', key, [kind, target]);
    const _id = opaqueId('moderation', moderatorId, key ?? randomUUID());
    const now = new Date();
    const entry: ModerationAction = {
      _id,
      kind,
      ...target,
      at: now.toISOString(),
      sortKey: sortKeyOf(now, _id),
      ...(moderatorId === null ? { operatorReason: reason } : { moderatorId, reasonRef: _id }),
      inputDigest,
      isConfirmed: false,
    };
    if (moderatorId !== null && reason !== undefined) {
      const kept = await this.texts.keep(_id, {
        authorId: moderatorId,
        kind: 'moderationReason',
        text: reason,
      });
      if (kept === 'taken') throw keyReused();
    }
    const outcome = await this.store.commit([
      { kind: 'insert', collection: actionCollection, document: entry },
    ]);
    const earlier = outcome === 'applied' ? null : await this.find(_id);
    if (earlier && earlier.inputDigest !== inputDigest) throw keyReused();
    return { entry: earlier ?? entry, isNew: outcome === 'applied' };
  }

  private async takeBack({ _id }: ModerationAction): Promise<void> {
    await this.store.commit([
      { kind: 'remove', collection: actionCollection, where: { _id, isConfirmed: false } },
    ]);
    if (!(await this.find(_id))) await this.texts.discard(_id);
  }
}
