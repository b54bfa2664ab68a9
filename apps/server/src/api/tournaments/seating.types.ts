import { Int, ObjectType } from '@nestjs/graphql';
import { NonNullField } from '../../transport/graphql/fields';

@ObjectType('RoundSeating', { description: 'How a round would seat those who are checked in now.' })
export class SeatingType {
  @NonNullField(() => Int, 'The number of players who are checked in.') players!: number;
  @NonNullField(() => Int, 'The number of tables.') tables!: number;
  @NonNullField(() => Int, 'How many of the tables are for two players.') tablesOfTwo!: number;
  @NonNullField(() => Int, 'How many entries sit out.') byes!: number;
  @NonNullField(() => Int, 'How many pairs the lot makes.') drawnPairs!: number;

  @NonNullField(
    () => Int,
    'How many pairs lack a player, whose seat a substitute takes, or online a house bot.',
  )
  incompletePairs!: number;

  @NonNullField(() => Int, 'How many house bots fill tables, besides those in incomplete pairs.')
  houseBots!: number;
}
