import type { Collection, Index } from '@gaigel/store';
import type { ActionKind } from './moderation-log';

export const REPORT_KINDS = {
  name: "A player's name.",
  chatLine: "A line in a table's chat.",
  scorePad: 'A shared score pad: the names on it.',
  table: 'A table: its name, or what goes on there.',
  tournament: 'A tournament: its name, or what its organiser typed.',
  club: 'A club: its name, or those of its seasons and members.',
} as const;

export type ReportKind = keyof typeof REPORT_KINDS;

/**
 * What is reported, with its context as the reporter saw it. Of tables and accounts it holds ids and references
 * only: no card, seed or invite code can be in it, and an erasure leaves no text behind.
 */
export interface ReportSubject {
  kind: ReportKind;
  /** A reporter has at most one report under each key. */
  subjectKey: string;
  /** The player who is responsible for it. A table from quick play has none. */
  playerId?: string;
  /** The reported line or name. */
  textRef?: string;
  tableId?: string;
  tournamentId?: string;
  scorePadId?: string;
  /** The names on a score pad as they were reported. They belong to no account, and are deleted with the report. */
  scorePadNames?: string[];
  /** The chat that the reporter received, or the organiser's reasons for corrections and the names entered. */
  contextRefs: string[];
  /** The players at the table. */
  memberIds: string[];
}

export interface Report extends ReportSubject {
  _id: string;
  at: string;
  sortKey: string;
  reporterId: string;
  /**
   * This numbers the reporter's reports. It is unique, so that simultaneous reports cannot exceed the quota
   * together.
   */
  number: number;
  commentRef?: string;
  isOpen: boolean;
  /** The texts that must not expire while the report is open. The list is emptied when it closes. */
  heldRefs: string[];
  closedAt?: string;
  /** The entry in the moderation log that closed the report. */
  closedBy?: { id: string; kind: ActionKind };
}

export const HELD_TEXTS_INDEX: Index = { fields: ['heldRefs'], arrayField: 'heldRefs' };

export const reportCollection: Collection<Report> = {
  name: 'reports',
  scope: 'private',
  indexes: [
    { fields: ['isOpen', 'sortKey'] },
    { fields: ['reporterId', 'number'], unique: true },
    { fields: ['reporterId', 'sortKey'] },
    { fields: ['playerId', 'isOpen'] },
    { fields: ['subjectKey', 'isOpen'] },
    { fields: ['scorePadId', 'isOpen'] },
    { fields: ['textRef', 'isOpen'] },
    { fields: ['closedAt'] },
    HELD_TEXTS_INDEX,
  ],
};
