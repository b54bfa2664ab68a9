import type { ReactNode } from 'react';
import { useEstimateFormats } from '../statistics/estimates';
import { Series } from '../../shared/charts/series';
import { useFormats } from '../../shared/language/formats';

const TICKS = 9;
const DAY_MS = 86_400_000;

interface RatingCurveProps {
  title: string;
  /** The rating changes, oldest first. There is at least one. */
  changes: { endedAt: string; rating: number; change: number }[];
}

export function useSigned(): (value: number) => string {
  const { number } = useFormats();
  return (value) => `${value > 0 ? '+' : ''}${number(value, 1)}`;
}

/** Plots the rating over time rather than by match, so that a break of months is wider than an evening of matches. */
export function RatingCurve({ title, changes }: RatingCurveProps): ReactNode {
  const { number, date, dateTime } = useFormats();
  const formats = useEstimateFormats();
  const signed = useSigned();
  // The points are sorted, because matches are rated in the order of their arrival, which can differ from the order in
  // which they ended.
  const points = changes
    .map(({ endedAt, rating, change }) => ({
      place: Date.parse(endedAt),
      value: rating,
      lines: [`${number(rating, 1)} (${signed(change)})`, dateTime(endedAt)],
    }))
    .sort((one, other) => one.place - other.place);
  const [first, last] = [points[0]!.place, points.at(-1)!.place];
  const nameOf = last - first < TICKS * DAY_MS ? dateTime : date;
  const ticks = Array.from({ length: first === last ? 1 : TICKS }, (_, index) => {
    const place = Math.round(first + ((last - first) * index) / (TICKS - 1));
    return { place, label: nameOf(new Date(place)) };
  });
  return (
    <Series
      title={title}
      shape="steps"
      axis={{ first, last, ticks }}
      formatTick={(value) => formats.tick(value, 'large')}
      points={points}
    />
  );
}
