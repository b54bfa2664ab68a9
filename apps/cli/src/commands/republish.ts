import { Command } from 'commander';
import { SETTINGS_HELP } from './accounts';

export function republishCommand(): Command {
  return new Command('republish')
    .description('write every public hand and match to the results topic again')
    .addHelpText('after', SETTINGS_HELP)
    .action(async () => {
      const { republish } = await import(/* webpackChunkName: "republish" */ '../admin/republish');
      await republish();
    });
}
