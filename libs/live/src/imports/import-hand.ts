import { type HandImported, importStream } from '@gaigel/hand-import';
import { type HandEvent, OPTION_NAMES, recordOf, STANDARD_OPTIONS } from '@gaigel/rules';
import { opaqueId } from '../command-id';
import type { LiveNode } from '../live-node';

/**
 * The same deal and moves get the same id, however they were typed and whichever preset spelled their options.
 * Only departures from the standard count, so that a new option changes no id.
 */
export function importedIdOf(events: HandEvent[]): string {
  const { rules, dealer, knock, deck, lots, moves } = recordOf(events);
  const departures = OPTION_NAMES.filter((name) => rules[name] !== STANDARD_OPTIONS[name])
    .sort()
    .map((name) => [name, rules[name]]);
  return opaqueId('import', departures, dealer, knock, deck, lots, moves);
}

/** False if the log still remembers this hand. The projector passes over an older double. */
export function importHand(node: LiveNode, hand: Omit<HandImported, 'type'>): Promise<boolean> {
  node.requireCaughtUp();
  const event: HandImported = { type: 'HandImported', ...hand };
  return node.executor.writeWhole(importStream(importedIdOf(hand.events)), [event]);
}
