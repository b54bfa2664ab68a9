import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useParams } from 'wouter';
import { useTexts } from '../../shared/language/texts';
import { client } from '../../shared/session/client';
import { Loaded } from '../../shared/ui/loaded';
import { Page, useTitle } from '../../shared/ui/page';
import HandLesson from './hand-lesson';
import { LESSON_TEXTS } from './lesson-texts';
import { useSeat } from './use-seat';
import { WhoseSeat } from './whose-seat';

export default function LessonPage(): ReactNode {
  const texts = useTexts(LESSON_TEXTS);
  const { id } = useParams<{ id: string }>();
  const seatAmong = useSeat();
  const hand = useQuery({
    queryKey: ['lesson hand', id],
    queryFn: () => client.archive.hand(id, { wait: true }),
  });
  useTitle(texts.title);
  if (!hand.data)
    return (
      <Page title={texts.title} narrow>
        <Loaded from={hand}>{() => null}</Loaded>
      </Page>
    );

  const seat = seatAmong(hand.data.occupants);
  const exits = (
    <>
      <Link className="button small" href={`/replay/${id}?seat=${seat}`}>
        {texts.review}
      </Link>
      <WhoseSeat occupants={hand.data.occupants} seat={seat} />
    </>
  );
  return <HandLesson key={`${id} ${seat}`} handId={id} {...{ seat, exits }} mayPlayOn />;
}
