import { type Lesson, lessonOfMatch } from '@gaigel/bots';
import type { ArchivedHand, ArchivedMatch, Matches } from '@gaigel/read-models';
import { sideOf } from '@gaigel/rules';
import type { DocumentStore } from '@gaigel/store';
import { isCurrent, SUMMARIES } from './documents';

export interface MatchLesson {
  handsReviewed: number;
  /** The lost hands come first, since a player most wants to know about those. */
  handsToReview: string[];
  /** The lesson of the reviewed hands, or null if there are none. */
  lesson: Lesson | null;
  costliestHandId: string | null;
}

/** Covers the hands that the viewer may see, and that were dealt to whoever had the seat at the start. */
export async function matchLessonOf(
  store: DocumentStore,
  matches: Pick<Matches, 'hands'>,
  match: ArchivedMatch,
  viewerId: string | null,
  seat: number,
): Promise<MatchLesson> {
  const side = sideOf(seat, match.occupants.length);
  const isWon = ({ result }: ArchivedHand): boolean => result.ranking[0] === side;
  const { edges } = await matches.hands(match, viewerId, { first: match.handIds.length });
  const hands = edges
    .map(({ node }) => node)
    .filter(({ occupants }) => occupants[seat]!.kind === match.occupants[seat]!.kind);

  const summaries = await store.find(SUMMARIES, { where: { _id: { in: hands.map(({ id }) => id) } } });
  const lessons = new Map(summaries.filter(isCurrent).map(({ _id, seats }) => [_id, seats?.[seat]!.lesson]));
  const reviewed = hands.flatMap((hand) => {
    const lesson = lessons.get(hand.id);
    return lesson ? [{ id: hand.id, lesson, isWon: isWon(hand) }] : [];
  });
  const lesson = reviewed.length > 0 ? lessonOfMatch(reviewed, match.ranking[0] === side) : null;
  return {
    handsReviewed: reviewed.length,
    handsToReview: hands
      .filter(({ id }) => !lessons.get(id))
      .sort((a, b) => Number(isWon(a)) - Number(isWon(b)))
      .map(({ id }) => id),
    lesson,
    costliestHandId: reviewed[lesson?.hand ?? -1]?.id ?? null,
  };
}
