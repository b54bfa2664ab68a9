import { Command } from 'commander';

const HELP = `
It takes the server's settings from the environment. Stop all servers and projectors first.

Use it when a part of the storage is lost and there is no backup: to go on with the event log alone,
without the ratings sequence, or without the log. By itself it only says what would be lost, and
exits with 1 if anything is damaged. It never deletes an account or a record.

Example:
  gaigel recover
  gaigel recover --accept-loss`;

export function recoverCommand(): Command {
  return new Command('recover')
    .description('say what damaged storage has lost, and go on with what is left')
    .option('--accept-loss', 'put empty parts in the place of the lost ones, so that the server starts')
    .addHelpText('after', HELP)
    .action(async ({ acceptLoss = false }: { acceptLoss?: boolean }) => {
      const { recover } = await import(/* webpackChunkName: "recover" */ '../admin/recover');
      await recover(acceptLoss);
    });
}
