import { programFor } from './commands/program';
import { exitOnFailure, exitWhenOutputCloses } from './failure';

exitWhenOutputCloses();
process.on('uncaughtException', exitOnFailure);

programFor(process.argv.slice(2))
  .then((program) => program.parseAsync())
  .catch(exitOnFailure);
