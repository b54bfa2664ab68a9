import type { PadHand, PadSheet } from '@gaigel/score-pads';

export const wonBy = (side: number, isDouble = false): PadHand => ({
  ranking: [side, 1 - side],
  isDouble,
  blanks: 0,
});

export function sheetWith(hands: PadHand[] = [], others: Partial<PadSheet> = {}): PadSheet {
  return {
    names: ['Anna', 'Bernd', 'Clara', 'Dieter'],
    format: { kind: 'deckel', pool: 5 },
    firstDealer: 3,
    matches: [{ hands }],
    ...others,
  };
}
