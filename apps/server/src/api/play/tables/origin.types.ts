import { ID, Int, ObjectType } from '@nestjs/graphql';
import { NonNullField } from '../../../transport/graphql/fields';

@ObjectType('Practice', {
  description: 'The moment of a finished hand from which a practice table plays on.',
})
export class PracticeType {
  @NonNullField(() => ID, 'The id of the hand in the archive.')
  handId!: string;

  @NonNullField(() => Int, "The step of the hand's replay from which play goes on.")
  step!: number;
}

@ObjectType({ description: 'Where a table stands in its tournament.' })
export class TournamentPlace {
  @NonNullField(() => ID, "The tournament's id.")
  tournamentId!: string;

  @NonNullField(() => Int, 'The number of the round, counted from 1.')
  round!: number;

  @NonNullField(() => Int, "The table's number in the round, from 1.", 'tableNumber')
  table!: number;
}
