import { exitOnFailure, exitWhenOutputCloses } from './failure';
import { program } from './commands/program';

exitWhenOutputCloses();
process.on('uncaughtException', exitOnFailure);

program.parseAsync().catch(exitOnFailure);
