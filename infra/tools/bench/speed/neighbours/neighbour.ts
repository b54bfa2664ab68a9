// This is the process of one neighbour. It gets its name and the stage in a first message, and stops at the second.
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { setPriority } from 'node:os';
import { type NeighbourName, NEIGHBOURS } from './greed';
import type { Stage } from './stage';

/** A real neighbour has a machine of their own, so this one's work must not take the server's cores. */
const NICENESS = 10;
const AUTOGROUP = '/proc/self/autogroup';

setPriority(NICENESS);
// Linux may share the cores among sessions first, and then a priority counts only within its session.
if (existsSync(AUTOGROUP)) writeFileSync(AUTOGROUP, String(NICENESS));
process.on('disconnect', () => process.exit(1));
process.send!('loaded');
const [{ name, stage }] = (await once(process, 'message')) as [{ name: NeighbourName; stage: Stage }];
const stopping = new AbortController();
const tally = { served: 0, limited: 0 };
process.once('message', () => stopping.abort());
const work = NEIGHBOURS[name]({
  stage,
  tally,
  stopped: stopping.signal,
  begin: () => process.send!('begun'),
  covered: () => process.send!('covered'),
});
// Tables must be closed, but requests are simply abandoned, and the server must drop them.
await (['bot-tables', 'subscriptions'].includes(name)
  ? work
  : Promise.race([work, once(stopping.signal, 'abort')]));
process.send!(tally, () => process.exit());
