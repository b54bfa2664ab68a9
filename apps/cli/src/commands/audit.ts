import { Command } from 'commander';
import { printLine } from '../output';
import { formatAudit } from '../text/audit';
import { SETTINGS_HELP } from './accounts';

const HELP = `${SETTINGS_HELP}
It referees every move again, checks every deal against its proof, and compares every document
with a fresh projection. That needs about as much room in TMPDIR as the read models take.

The exit status is 0 if all agrees. It is 1 if a document differs, if the log has a fault, or if
the audit could not be finished. Hands under older rules are reported apart, and are no fault.`;

export function auditCommand(): Command {
  return new Command('audit')
    .description('replay the event log through the rules, and compare it with the read models')
    .option('--json', 'print the report as one line of JSON')
    .addHelpText('after', HELP)
    .action(async ({ json }: { json?: true }) => {
      const { auditWithScratch } = await import(
        /* webpackChunkName: "audit" */ '../admin/audit-with-scratch'
      );
      const report = await auditWithScratch();
      if (!report.agrees) process.exitCode = 1;
      for (const line of json ? [JSON.stringify(report)] : formatAudit(report)) await printLine(line);
    });
}
