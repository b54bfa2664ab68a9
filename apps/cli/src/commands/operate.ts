import type { Operator, Player } from '@gaigel/accounts';
import { Command } from 'commander';
import { printLine } from '../output';

export const SETTINGS_HELP =
  "\nIt takes the server's settings from the environment, and runs beside a live server or without one.";

function playerCommand(
  name: string,
  description: string,
  act: (operator: Operator, nameOrId: string) => Promise<void>,
): Command {
  return new Command(name)
    .description(description)
    .argument('<NAME_OR_ID>', 'a registered name, or the id of any player')
    .addHelpText('after', SETTINGS_HELP)
    .action(async (nameOrId: string) => {
      // The other commands do not pay for loading the databases' drivers.
      const { withOperator } = await import(/* webpackChunkName: "operator" */ '../operating/with-operator');
      await withOperator((operator) => act(operator, nameOrId));
    });
}

export function nameOf({ name, id }: Player): string {
  return `${name} (${id})`;
}

export function resetPasswordCommand(): Command {
  return playerCommand(
    'reset-password',
    'give a player a random password, print it, and end their sessions',
    async (operator, nameOrId) => {
      const { player, password } = await operator.resetPassword(nameOrId);
      process.stderr.write(`${nameOf(player)} is signed out everywhere. The new password is:\n`);
      await printLine(password);
    },
  );
}
