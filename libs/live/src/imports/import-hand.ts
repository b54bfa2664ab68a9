import {
  type HandImported,
  type ImportRemoved,
  importStream,
  removalStream,
  type Remover,
} from '@gaigel/hand-import';
import { type HandEvent, numbersBelow, OPTION_NAMES, recordOf, STANDARD_OPTIONS } from '@gaigel/rules';
import { opaqueId } from '../command-id';
import type { LiveNode } from '../live-node';

export const MAX_IMPORTS_OF_A_HAND = 10;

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

/**
 * The ids that a hand can have, in order. An id that was removed stays removed, so a hand that its importer took out
 * comes back under the next one.
 */
export function importIdsOf(events: HandEvent[]): string[] {
  const first = importedIdOf(events);
  return [first, ...numbersBelow(MAX_IMPORTS_OF_A_HAND - 1).map((again) => opaqueId('import', first, again))];
}

/** False if the log still remembers this hand. The projector passes over an older double. */
export function importHand(
  node: LiveNode,
  handId: string,
  hand: Omit<HandImported, 'type'>,
): Promise<boolean> {
  node.requireCaughtUp();
  const event: HandImported = { type: 'HandImported', ...hand };
  return node.executor.writeWhole(importStream(handId), [event]);
}

/** Safe to repeat: the projector takes a hand's first removal and passes over any other. */
export async function removeImport(node: LiveNode, handId: string, by: Remover): Promise<void> {
  node.requireCaughtUp();
  const event: ImportRemoved = { type: 'ImportRemoved', by };
  await node.executor.writeWhole(removalStream(handId), [event]);
}

/** Whether this node has read an import of the hand lately, which the archive may not show yet. */
export function wasJustImported(node: LiveNode, handId: string): boolean {
  return node.follower.reader.isClosed(importStream(handId));
}

/** Whether this node has read a removal of the hand lately, which the archive may not show yet. */
export function wasJustRemoved(node: LiveNode, handId: string): boolean {
  return node.follower.reader.isClosed(removalStream(handId));
}
