import { exitOnFailure, exitWhenOutputCloses } from './failure';
import { program } from './program';

exitWhenOutputCloses();
process.on('uncaughtException', exitOnFailure);

program.parseAsync().catch(exitOnFailure);
