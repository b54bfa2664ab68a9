import { PAD_IDLE_DAYS, type PadHand, type PadSheet } from '@gaigel/score-pads';
import type { Collection } from '@gaigel/store';

export const PAD_IDLE_MS = PAD_IDLE_DAYS * 86_400_000;

/** Each match is one short text, because a node reads every pad that somebody follows again and again. */
type PackedSheet = Omit<PadSheet, 'matches'> & { matches: string[] };

export interface PadDocument {
  _id: string;
  revision: number;
  sharedAt: number;
  changedAt: number;
  /** This is missing once a moderator has taken the pad down. The rest stays, so that it cannot be put back. */
  sheet?: PackedSheet;
}

export const PADS: Collection<PadDocument> = {
  name: 'score_pads',
  scope: 'private',
  indexes: [{ fields: ['changedAt'] }],
};

export interface PadTotal {
  _id: 'total';
  pads: number;
  /** How many pads were ever shared. Unlike `pads`, it never returns to an earlier value. */
  shares: number;
}

export const PAD_TOTALS: Collection<PadTotal> = { name: 'score_pad_totals', scope: 'private', indexes: [] };

/** By a pad's id, the digest of the address that shared it. Backups leave these out, so as not to keep them for long. */
export const PAD_HOLDERS: Collection<{ _id: string; holder: string }> = {
  name: 'score_pad_holders',
  scope: 'private',
  indexes: [{ fields: ['holder'] }],
};

/** The collections that a backup holds. */
export const SCORE_PAD_COLLECTIONS = [PADS, PAD_TOTALS];

export interface SharedPad {
  id: string;
  revision: number;
  sharedAt: Date;
  expiresAt: Date;
  sheet: PadSheet;
}

/** A hand is its ranking, then a digit for the double and one for the blanks: `1010` or `20101`. */
function packHand({ ranking, isDouble, blanks }: PadHand): string {
  return [...ranking, Number(isDouble), blanks].join('');
}

function unpackHand(packed: string): PadHand {
  const digits = Array.from(packed, Number);
  return { ranking: digits.slice(0, -2), isDouble: digits.at(-2) === 1, blanks: digits.at(-1)! };
}

export function packSheet({ names, format, firstDealer, matches }: PadSheet): PackedSheet {
  return { names, format, firstDealer, matches: matches.map(({ hands }) => hands.map(packHand).join(' ')) };
}

export function isExpired({ changedAt }: PadDocument): boolean {
  return Date.now() >= changedAt + PAD_IDLE_MS;
}

/** Whether anybody may see the pad. An expired one is hidden at once, however late it is deleted. */
export function isShown(document: PadDocument | null | undefined): document is Required<PadDocument> {
  return document?.sheet !== undefined && !isExpired(document);
}

export function sharedPadOf({ _id, revision, sharedAt, changedAt, sheet }: Required<PadDocument>): SharedPad {
  const matches = sheet.matches.map((match) => ({ hands: match.match(/\d+/g)?.map(unpackHand) ?? [] }));
  return {
    id: _id,
    revision,
    sharedAt: new Date(sharedAt),
    expiresAt: new Date(changedAt + PAD_IDLE_MS),
    sheet: { ...sheet, matches },
  };
}
