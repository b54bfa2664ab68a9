import { askBot, couldHaveWon, expertHint, reviewPart } from '@gaigel/bots';
import { workOn } from '@gaigel/worker-pool';

/** The jobs that can run in a worker thread. The server's build bundles this file separately. */
export const JOBS = { askBot, expertHint, reviewPart, couldHaveWon };

export default workOn(JOBS);
