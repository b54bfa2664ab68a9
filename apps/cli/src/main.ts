import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { checkCommand } from './commands/check';
import { schemaCommand, serveCommand } from './commands/serve';
import { exitOnFailure, exitWhenOutputCloses } from './failure';

exitWhenOutputCloses();
process.on('uncaughtException', exitOnFailure);

const program = new Command('gaigel')
  .description(manifest.description)
  .version(manifest.version)
  .addCommand(serveCommand())
  .addCommand(checkCommand())
  .addCommand(schemaCommand());

program.parseAsync().catch(exitOnFailure);
