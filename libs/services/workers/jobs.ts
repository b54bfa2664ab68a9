import { askBot, couldHaveWon, expertHint, reviewPart } from '@gaigel/bots';
import { workOn } from '@gaigel/worker-pool';

/** All that can run in a thread. The server's build makes a file of its own from this one. */
export const JOBS = { askBot, expertHint, reviewPart, couldHaveWon };

export default workOn(JOBS);
