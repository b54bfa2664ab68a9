import { Command } from 'commander';

export function republishCommand(): Command {
  return new Command('republish')
    .description('write every public hand and match to the results topic again')
    .addHelpText(
      'after',
      "\nIt takes the server's settings from the environment, and runs beside a live server or without one.",
    )
    .action(async () => {
      const { republish } = await import(/* webpackChunkName: "republish" */ '../admin/republish');
      await republish();
    });
}
