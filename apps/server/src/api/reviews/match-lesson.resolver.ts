import type { ArchivedMatch } from '@gaigel/read-models';
import { invalidInput } from '@gaigel/refusal';
import { Args, Int, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { ViewerId } from '../../transport/graphql/caller';
import { Cost } from '../../transport/graphql/field-limits';
import { Reads } from '../../transport/reading/reader';
import { FinishedMatch } from '../archive/match.types';
import { MatchLessonType } from './lesson.types';
import type { ReviewReads } from './reads';
import { showLesson } from './show-review';

const MATCH_LESSON_COST = 5000;

@Resolver(() => FinishedMatch)
export class MatchLessonResolver {
  @ResolveField(() => MatchLessonType, {
    description:
      "A player's costliest decision in the match. It reads the reviews that are done, and starts none. Hands after the player left are not covered.",
  })
  @Cost(MATCH_LESSON_COST)
  async lesson(
    @Reads() reads: ReviewReads,
    @Parent() match: ArchivedMatch,
    @ViewerId() viewerId: string | null,
    @Args('seat', { type: () => Int, description: "The player's seat." }) seat: number,
  ): Promise<MatchLessonType> {
    if (seat < 0 || seat >= match.occupants.length)
      throw invalidInput('seat', `This match has the seats 0 to ${match.occupants.length - 1}.`);
    const found = await reads.reviews.matchLessonOf(match, viewerId, seat);
    const review = found.costliestHandId === null ? null : await reads.reviews.find(found.costliestHandId);
    return { ...found, lesson: found.lesson && showLesson(found.lesson, review) };
  }
}
