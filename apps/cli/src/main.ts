import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { checkCommand } from './commands/check';
import { exitOnFailure, exitWhenOutputCloses } from './failure';

exitWhenOutputCloses();
process.on('uncaughtException', exitOnFailure);

const program = new Command('gaigel')
  .description(manifest.description)
  .version(manifest.version)
  .addCommand(checkCommand());

program.parseAsync().catch(exitOnFailure);
