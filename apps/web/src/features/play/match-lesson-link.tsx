import type { TableView } from '@gaigel/client';
import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { type Lineup, mySideIn } from '../../game/board/lineup';
import { useLessonQuestion } from '../reviews/lesson-question';

/** Leads a player from the end of a match to their costliest decision in it, if any hand was finished. */
export function MatchLessonLink({ view, lineup }: { view: TableView; lineup: Lineup }): ReactNode {
  const { matchId, mySeat, hand, result } = view;
  const question = useLessonQuestion(result!.ranking[0] === mySideIn(lineup));
  if (mySeat === null || !hand || (hand.number === 1 && !hand.result)) return null;
  return (
    <Link className="button" href={`/match/${matchId!}/lesson?seat=${mySeat}`}>
      <Lightbulb /> {question}
    </Link>
  );
}
