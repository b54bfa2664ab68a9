import type { Scope } from '@gaigel/store';

export const MAX_LISTED = 1000;

/** All are counted, and the first are listed. */
export class Findings<Finding> {
  count = 0;
  readonly listed: Finding[] = [];

  add(finding: Finding): void {
    if (this.count++ < MAX_LISTED) this.listed.push(finding);
  }
}

/** It names fields and never quotes a value, which might be a hidden card. */
export interface Difference {
  collection: string;
  scope: Scope;
  id: string;
  /** A missing document follows from the log but is not stored; an extra one is stored but does not follow. */
  kind: 'missing' | 'extra' | 'changed';
  /** Of a changed document: the first dotted paths that differ, and `…` if there are more. */
  fields: string[];
}

/** Something in the log itself. Its message quotes no event. */
export interface LogFault {
  stream: string;
  version: number;
  handId: string | null;
  kind: 'illegalMove' | 'wrongOutcome' | 'wrongDeal' | 'newerRules' | 'malformed' | 'parked';
  message: string;
}

export interface AuditReport {
  /** No document differs, and the log has no fault. */
  agrees: boolean;
  records: number;
  /** Records that the projector had not yet taken in. They are refereed, but there was nothing to compare. */
  unprojectedRecords: number;
  /** Dealt under the present rules; running hands and those cut short too. */
  handsRefereed: number;
  dealsVerified: number;
  documentsCompared: number;
  differences: Findings<Difference>;
  faults: Findings<LogFault>;
  olderRules: {
    /** By rules revision. */
    hands: Record<number, number>;
    /** These are no faults: the hands stand as they were played. */
    judgedOtherwise: Findings<LogFault>;
  };
}
