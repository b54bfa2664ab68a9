import { program } from './commands/program';
import { exitOnFailure, exitWhenOutputCloses } from './failure';

exitWhenOutputCloses();
process.on('uncaughtException', exitOnFailure);

program.parseAsync().catch(exitOnFailure);
