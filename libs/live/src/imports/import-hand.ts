import { type HandImported, importStream } from '@gaigel/hand-import';
import { type HandEvent, recordOf } from '@gaigel/rules';
import { digestOf } from '../command-id';
import type { LiveNode } from '../live-node';

/** The same deal and moves get the same id, however they were typed and whichever preset spelled their options. */
export function importedIdOf(events: HandEvent[]): string {
  const { rules, dealer, knock, deck, lots, moves } = recordOf(events);
  const { preset, ...options } = rules;
  const sortedOptions = Object.keys(options)
    .sort()
    .map((name) => [name, options[name as keyof typeof options]]);
  return digestOf('import', sortedOptions, dealer, knock, deck, lots, moves);
}

/** False if the log still remembers this hand. The projector passes over an older double. */
export function importHand(node: LiveNode, { events, own }: Omit<HandImported, 'type'>): Promise<boolean> {
  node.requireCaughtUp();
  const event: HandImported = { type: 'HandImported', events, own };
  return node.executor.writeWhole(importStream(importedIdOf(events)), [event]);
}
