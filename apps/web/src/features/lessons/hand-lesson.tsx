import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useReplay } from '../../game/replay/use-replay';
import { useTexts } from '../../shared/language/texts';
import { client } from '../../shared/session/client';
import { Failed } from '../../shared/ui/loaded';
import { NOT_BEGUN, ProgressBar } from '../reviews/progress-bar';
import { FindTheMove, type Setting } from './find-the-move';
import { LESSON_TEXTS } from './lesson-texts';
import { NoMistake } from './no-mistake';
import { Notice } from './notice';

interface HandLessonProps extends Setting {
  handId: string;
  seat: number;
}

/** Has a finished hand reviewed, and leads one seat to its costliest decision. */
export default function HandLesson({ handId, seat, exits, mayPlayOn }: HandLessonProps): ReactNode {
  const { title } = useTexts(LESSON_TEXTS);
  const [progress, setProgress] = useState(NOT_BEGUN);
  const replay = useReplay(handId, seat);
  const review = useQuery({
    queryKey: ['lesson', handId],
    // A query that reads its signal is dropped with the component, so the next one hears the progress again.
    queryFn: ({ signal }) => client.reviews.get(handId, (latest) => signal.aborted || setProgress(latest)),
    // The replay waits for a hand that has just ended to reach the archive.
    enabled: replay.isSuccess,
    staleTime: Infinity,
  });

  const lesson = review.data?.seats[seat]?.lesson;
  if (replay.data && lesson?.costliest)
    return <FindTheMove replay={replay.data} made={lesson.costliest} {...{ exits, mayPlayOn }} />;
  if (replay.data && lesson) return <NoMistake lesson={lesson} of="hand" exits={exits} />;
  const failed = [replay, review].find(({ error }) => error);
  return (
    <Notice {...{ title, exits }}>
      {failed ? <Failed error={failed.error} retry={failed.refetch} /> : <ProgressBar {...progress} />}
    </Notice>
  );
}
