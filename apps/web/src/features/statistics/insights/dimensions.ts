import type { Dimension } from '@gaigel/client';
import { isPeriod } from '../../../shared/charts/periods';
import { keysOf } from '../../../shared/address/parameters';
import { INSIGHT_TEXTS } from './insight-texts';

export const DIMENSIONS = keysOf(INSIGHT_TEXTS.en.dimensions);

/**
 * These dimensions differ between the seats of a hand, so the server's figures count a hand under several of their
 * values.
 */
export const SEAT_DIMENSIONS: Dimension[] = ['position', 'trumpsDealt', 'acesDealt'];

/** Days, weeks and months are all the same axis, so one of them is not split by another. */
export function canCombine(by: Dimension, thenBy: Dimension): boolean {
  return by !== thenBy && !(isPeriod(by) && isPeriod(thenBy));
}

/**
 * Orders two dimensions. The first runs along each chart, and the second gets a chart for each value. Time has many
 * values, so it comes first.
 */
export function inChartOrder(by: Dimension, thenBy?: Dimension): [Dimension, Dimension | undefined] {
  return isPeriod(thenBy) || (thenBy === 'hour' && !isPeriod(by)) ? [thenBy, by] : [by, thenBy];
}
