import { ID, Int, ObjectType } from '@nestjs/graphql';
import { ListLength } from '../../transport/graphql/field-limits';
import { NonNullField } from '../../transport/graphql/fields';

@ObjectType({ description: "The code on a table's score slip, with which the table can `sendResult`." })
class SlipCode {
  @NonNullField(() => Int, 'The number of the round, counted from 1.') round!: number;
  @NonNullField(() => Int, 'The number of the table, counted from 1.') tableNumber!: number;
  @NonNullField(() => String, 'The code, which holds until the next round is drawn.') code!: string;
}

@ObjectType({ description: 'The code with which somebody who was entered by name can `claimEntry`.' })
class ClaimCode {
  @NonNullField(() => ID, "The person's `playerId` in the tournament.") playerId!: string;
  @NonNullField(() => String, 'The code, which is for that person alone.') code!: string;
}

@ObjectType('TournamentCodes', { description: 'The secret codes of a tournament with real cards.' })
export class TournamentCodesType {
  @NonNullField(() => [SlipCode], "The codes of the latest round's tables.")
  @ListLength(50)
  slips!: SlipCode[];

  @NonNullField(() => [ClaimCode], 'The codes of the entries that nobody has claimed.')
  @ListLength(150)
  claims!: ClaimCode[];
}
