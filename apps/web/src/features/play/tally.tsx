import type { TableView } from '@gaigel/client';
import type { ReactNode } from 'react';
import { useMatchHands } from '../archive/match-hands';
import { TallyMarks } from './tally-marks';

interface TallyProps {
  view: TableView;
  side: number;
  /** Also writes out the number and what it counts, where there is room. */
  named?: boolean;
}

/** Shows a side's score in the match as beer mats, strokes or a number. */
export function Tally({ view, side, named = false }: TallyProps): ReactNode {
  const { kind } = view.settings.format;
  const score = view.standing?.scores[side] ?? 0;
  const history = useMatchHands(view).data?.map(({ standing }) => standing!.scores[side]!) ?? [];
  return <TallyMarks {...{ kind, score, history, named }} />;
}
