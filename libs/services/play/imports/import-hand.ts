import {
  type Amendment,
  amendmentStream,
  type HandImported,
  type ImportRemoved,
  importStream,
  removalStream,
} from '@gaigel/imports';
import { type HandEvent, numbersBelow, OPTION_NAMES, recordOf, STANDARD_OPTIONS } from '@gaigel/rules';
import { type LiveNode, opaqueId } from '@gaigel/streams';

export const MAX_IMPORTS_OF_A_HAND = 10;
/** A hand with this many amendments takes no further claim. Its importers can still withdraw. */
export const MAX_AMENDMENTS = 40;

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
 * Lists the ids that a hand can have, in order. A removed id stays removed, so a hand that its importer took
 * out comes back under the next one.
 */
export function importIdsOf(events: HandEvent[]): string[] {
  const first = importedIdOf(events);
  return [first, ...numbersBelow(MAX_IMPORTS_OF_A_HAND - 1).map((again) => opaqueId('import', first, again))];
}

/** Returns false if the log still remembers this hand. The projector skips a duplicate that the log has forgotten. */
export function importHand(
  node: LiveNode,
  handId: string,
  hand: Omit<HandImported, 'type'>,
): Promise<boolean> {
  node.requireCaughtUp();
  const event: HandImported = { type: 'HandImported', ...hand };
  return node.executor.appendClosedStream(importStream(handId), [event]);
}

/** Returns false if another amendment has taken this number. */
export function amendImport(
  node: LiveNode,
  handId: string,
  number: number,
  amendment: Amendment,
): Promise<boolean> {
  node.requireCaughtUp();
  return node.executor.appendClosedStream(amendmentStream(handId, number), [amendment]);
}

/** This is safe to repeat. */
export async function removeImportAsModerator(node: LiveNode, handId: string): Promise<void> {
  node.requireCaughtUp();
  const event: ImportRemoved = { type: 'ImportRemoved', by: 'moderator' };
  await node.executor.appendClosedStream(removalStream(handId), [event]);
}

/** Whether this node has lately read the hand's import (0) or this amendment, which the archive may not show yet. */
export function wasJustWritten(node: LiveNode, handId: string, number: number): boolean {
  return node.follower.reader.isClosed(number === 0 ? importStream(handId) : amendmentStream(handId, number));
}

/** Whether this node has read a moderator's removal of the hand lately, which the archive may not show yet. */
export function wasJustRemoved(node: LiveNode, handId: string): boolean {
  return node.follower.reader.isClosed(removalStream(handId));
}
