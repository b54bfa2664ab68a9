import type { AuditReport, ClubFault, Difference, LogFault } from '@gaigel/maintenance';

export function formatAudit(report: AuditReport): string[] {
  const { differences, faults, clubFaults, olderRules, unprojectedRecords } = report;
  return [
    ...formatAll(differences, formatDifference),
    ...formatAll(faults, formatFault),
    ...formatAll(clubFaults, formatClubFault),
    ...Object.entries(olderRules.hands).map(
      ([revision, hands]) => `Hands under the older rules revision ${revision}: ${hands}.`,
    ),
    ...formatAll(
      olderRules.judgedOtherwise,
      (fault) => `Under the present rules only: ${formatFault(fault)}`,
    ),
    ...(unprojectedRecords > 0 ? [`Records that have not been projected yet: ${unprojectedRecords}.`] : []),
    `Records: ${report.records}. Hands refereed: ${report.handsRefereed}. ` +
      `Deals verified: ${report.dealsVerified}. Documents compared: ${report.documentsCompared}.`,
    ...(report.clubsChecked > 0
      ? [`Clubs checked: ${report.clubsChecked}. Faults in them: ${clubFaults.count}.`]
      : []),
    report.agrees
      ? 'The log and the read models agree.'
      : `Documents that differ: ${differences.count}. Faults in the log: ${faults.count}.`,
    ...(differences.count > 0 ? ['"gaigel rebuild" mends the documents.'] : []),
  ];
}

function formatAll<Finding>(
  { count, listed }: { count: number; listed: Finding[] },
  format: (finding: Finding) => string,
): string[] {
  return [...listed.map(format), ...(count > listed.length ? [`… and ${count - listed.length} more.`] : [])];
}

function formatDifference({ collection, id, kind, fields }: Difference): string {
  const what = {
    missing: 'is missing',
    extra: 'does not follow from the log',
    changed: `differs in ${fields.join(', ')}`,
  };
  return `${collection}: ${JSON.stringify(id)} ${what[kind]}.`;
}

function formatFault({ stream, version, handId, message }: LogFault): string {
  return `${stream}, version ${version}${handId === null ? '' : `, hand ${handId}`}: ${message}`;
}

function formatClubFault({ clubId, kind, id }: ClubFault): string {
  const what = {
    unknownEvening: `the log has no tournament ${id} of this club. An organiser can take it off the list`,
    unknownAccount: `the account ${id} does not exist. An organiser can remove or unlink it`,
  };
  return `club ${clubId}: ${what[kind]}.`;
}
