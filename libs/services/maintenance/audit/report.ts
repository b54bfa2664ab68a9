import type { Scope } from '@gaigel/store';

export const MAX_LISTED = 1000;

/** Counts all findings, and lists the first `MAX_LISTED` of them. */
export class Findings<Finding> {
  count = 0;
  readonly listed: Finding[] = [];

  add(finding: Finding): void {
    if (this.count++ < MAX_LISTED) this.listed.push(finding);
  }
}

/** A document that differs. The report names fields and never quotes a value, which might be a hidden card. */
export interface Difference {
  collection: string;
  scope: Scope;
  id: string;
  /** A missing document follows from the log but is not stored; an extra one is stored but does not follow. */
  kind: 'missing' | 'extra' | 'changed';
  /** The first dotted paths at which a changed document differs, and `…` if there are more. */
  fields: string[];
}

/** A fault in the log itself. Its message quotes no event. */
export interface LogFault {
  stream: string;
  version: number;
  handId: string | null;
  kind: 'illegalMove' | 'wrongOutcome' | 'wrongDeal' | 'newerRules' | 'malformed' | 'parked';
  message: string;
}

/** A club that lists a tournament which the log does not have for it, or an account that does not exist. */
export interface ClubFault {
  /** This is the id that the log uses. It does not open the club's page. */
  clubId: string;
  kind: 'unknownEvening' | 'unknownAccount';
  id: string;
}

export interface AuditReport {
  /** Whether no document differs, and neither the log nor a club has a fault. */
  agrees: boolean;
  records: number;
  /**
   * The number of records that the projector had not yet taken in. They are refereed, but there was nothing to
   * compare.
   */
  unprojectedRecords: number;
  /**
   * The number of hands that were dealt under the present rules, including those that are running or were cut short.
   */
  handsRefereed: number;
  dealsVerified: number;
  documentsCompared: number;
  differences: Findings<Difference>;
  faults: Findings<LogFault>;
  clubsChecked: number;
  clubFaults: Findings<ClubFault>;
  olderRules: {
    /** The number of hands for each older rules revision. */
    hands: Record<number, number>;
    /** What today's rules would judge otherwise. These are not faults: the hands stand as they were played. */
    judgedOtherwise: Findings<LogFault>;
  };
}
