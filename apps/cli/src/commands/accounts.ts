import { Command } from 'commander';
import { nameOf, printLine } from '../output';

export const SETTINGS_HELP =
  "\nIt takes the server's settings from the environment, and runs beside a live server or without one.";

// Each action imports its code when it runs, so that other commands do not load the databases' drivers.
function playerCommand(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .argument('<NAME_OR_ID>', 'a registered name, or the id of any player')
    .addHelpText('after', SETTINGS_HELP);
}

export function resetPasswordCommand(): Command {
  return playerCommand(
    'reset-password',
    'give a player a random password, print it, and end their sessions',
  ).action(async (nameOrId: string) => {
    const { withOperator } = await import(/* webpackChunkName: "operator" */ '../admin/with-operator');
    await withOperator(async (operator) => {
      const { player, password } = await operator.resetPassword(nameOrId);
      process.stderr.write(`${nameOf(player)} is signed out everywhere. The new password is:\n`);
      await printLine(password);
    });
  });
}

export function exportAccountCommand(): Command {
  return playerCommand('export-account', 'print all that is kept about a player, as JSON').action(
    async (nameOrId: string) => {
      const { exportAccount } = await import(/* webpackChunkName: "account" */ '../admin/accounts');
      await exportAccount(nameOrId);
    },
  );
}

export function eraseAccountCommand(): Command {
  return playerCommand('erase-account', 'erase an account and all that its player typed')
    .option('--yes', 'erase it for good; without this, the command only names the account')
    .action(async (nameOrId: string, { yes = false }: { yes?: boolean }) => {
      const { eraseAccount } = await import(/* webpackChunkName: "account" */ '../admin/accounts');
      await eraseAccount(nameOrId, yes);
    });
}
