import type { FinishedMatch, MatchLesson } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link, useParams } from 'wouter';
import { useTexts } from '../../shared/language/texts';
import { client } from '../../shared/session/client';
import { Failed, Loaded } from '../../shared/ui/loaded';
import { Page, useTitle } from '../../shared/ui/page';
import { NOT_BEGUN, ProgressBar } from '../reviews/progress-bar';
import HandLesson from './hand-lesson';
import { LESSON_TEXTS } from './lesson-texts';
import { NoMistake } from './no-mistake';
import { Notice } from './notice';
import { useSeat } from './use-seat';
import { WhoseSeat } from './whose-seat';

function handsIn({ handsReviewed, handsToReview }: MatchLesson): number {
  return handsReviewed + handsToReview.length;
}

/** Has the hands reviewed one after the other. A player who will not wait can take the costliest decision so far. */
function LessonOfMatch({ match, seat }: { match: FinishedMatch; seat: number }): ReactNode {
  const { id, occupants } = match;
  const texts = useTexts(LESSON_TEXTS);
  const [{ soFar, progress }, setState] = useState({
    soFar: null as MatchLesson | null,
    progress: NOT_BEGUN,
  });
  const [taken, setTaken] = useState<MatchLesson | null>(null);
  const whole = useQuery({
    queryKey: ['match lesson', id, seat],
    queryFn: ({ signal }) =>
      client.reviews.getMatchLesson(id, seat, {
        signal,
        onProgress: (soFar, progress) => setState({ soFar, progress }),
      }),
    staleTime: Infinity,
  });

  const found = taken ?? whole.data;
  const exits = (
    <>
      <Link className="button small" href={`/match/${id}`}>
        {texts.match}
      </Link>
      <WhoseSeat {...{ occupants, seat }} />
      {taken && <small className="muted">{texts.among(taken.handsReviewed, handsIn(taken))}</small>}
    </>
  );
  if (found?.costliestHandId)
    return <HandLesson handId={found.costliestHandId} {...{ seat, exits }} mayPlayOn />;
  if (found?.lesson) return <NoMistake lesson={found.lesson} of="match" exits={exits} />;

  const share = soFar ? (soFar.handsReviewed + progress.share) / handsIn(soFar) : 0;
  return (
    <Notice title={texts.title} exits={exits}>
      {found && <p>{texts.noHands}</p>}
      {whole.error && <Failed error={whole.error} retry={whole.refetch} />}
      {!found && !whole.error && <ProgressBar {...progress} share={share} />}
      {soFar && <p className="muted">{texts.reviewed(soFar.handsReviewed, handsIn(soFar))}</p>}
      {soFar?.costliestHandId && (
        <button className="button primary" onClick={() => setTaken(soFar)}>
          {texts.soFar}
        </button>
      )}
    </Notice>
  );
}

export default function MatchLessonPage(): ReactNode {
  const { title } = useTexts(LESSON_TEXTS);
  const { id } = useParams<{ id: string }>();
  const seatAmong = useSeat();
  const match = useQuery({
    queryKey: ['lesson match', id],
    queryFn: () => client.archive.match(id, { wait: true }),
  });
  useTitle(title);
  if (!match.data)
    return (
      <Page title={title} narrow>
        <Loaded from={match}>{() => null}</Loaded>
      </Page>
    );
  const seat = seatAmong(match.data.occupants);
  return <LessonOfMatch key={`${id} ${seat}`} match={match.data} seat={seat} />;
}
