import { Command } from 'commander';
import { printLine } from '../output';
import { SETTINGS_HELP } from './accounts';

const HELP = `${SETTINGS_HELP}
The old generation serves until the new one has caught up, and is then dropped.
If the rebuild is interrupted, the old one serves on. A second rebuild takes over from the first.
An outage of the log or the database is reported and waited out.`;

export function rebuildCommand(): Command {
  return new Command('rebuild')
    .description('project the event log into new read models, and switch to them')
    .option('--downgrade', "replace read models that a later release wrote; stop that release's nodes first")
    .addHelpText('after', HELP)
    .action(async ({ downgrade }: { downgrade?: true }) => {
      const { rebuild, withReadModels } = await import(
        /* webpackChunkName: "read-models" */ '../admin/with-read-models'
      );
      const { generation, records, parked } = await withReadModels((parts, job) =>
        rebuild(parts, { ...job, downgrade }),
      );
      await printLine(`Generation ${generation} serves now. Records projected: ${records}.`);
      for (const { _id, version, reason } of parked)
        await printLine(`Stream ${_id} is parked at version ${version}. ${reason}`);
    });
}
