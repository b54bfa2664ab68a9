// A change that the sheet does not allow returns the same sheet, since a second tab can offer a button too late.
import { scorePad } from './score';
import { handCountOf, MAX_PAD_HANDS, MAX_PAD_MATCHES, type PadHand, type PadSheet } from './sheet';

function isMatchDecided(sheet: PadSheet): boolean {
  return scorePad(sheet).at(-1)!.winner !== null;
}

function withLastMatch(sheet: PadSheet, hands: PadHand[]): PadSheet {
  return { ...sheet, matches: sheet.matches.with(-1, { hands }) };
}

/** Whether the pad has no room for what would come next: a hand, or after a decided match another match. */
export function isPadFull(sheet: PadSheet): boolean {
  return (
    handCountOf(sheet) >= MAX_PAD_HANDS || (sheet.matches.length >= MAX_PAD_MATCHES && isMatchDecided(sheet))
  );
}

export function addPadHand(sheet: PadSheet, hand: PadHand): PadSheet {
  if (isMatchDecided(sheet) || isPadFull(sheet)) return sheet;
  return withLastMatch(sheet, [...sheet.matches.at(-1)!.hands, hand]);
}

export function addPadMatch(sheet: PadSheet): PadSheet {
  if (!isMatchDecided(sheet) || isPadFull(sheet)) return sheet;
  return { ...sheet, matches: [...sheet.matches, { hands: [] }] };
}

/** Takes back the last hand, or the start of a match that has no hand yet. */
export function undoOnPad(sheet: PadSheet): PadSheet {
  const { hands } = sheet.matches.at(-1)!;
  if (hands.length > 0) return withLastMatch(sheet, hands.slice(0, -1));
  return sheet.matches.length > 1 ? { ...sheet, matches: sheet.matches.slice(0, -1) } : sheet;
}
