import { Field, Int, ObjectType } from '@nestjs/graphql';
import { NonNullField, enumOf, NullableField } from '../../../transport/graphql/fields';

const CutByEnum = enumOf('CutBy', 'Who chose a cut.', {
  player: 'The player at the seat.',
  seed: 'Nobody: for a house bot or a stand-in it follows from the seed.',
});

@ObjectType('DealProof', { description: 'All that is needed to work a deal out again.' })
export class DealProofType {
  @NonNullField(() => String, 'SHA-256 of the seed, published before any salt or the cut was known.')
  commitment!: string;

  @NonNullField(() => String, "The server's secret until the hand ended.")
  seed!: string;

  @Field(() => [String], { nullable: 'items', description: 'By seat; null where none was given.' })
  salts!: (string | null)[];

  @NullableField(() => Int, 'How many cards were lifted; null for a knock.')
  cut!: number | null;

  @NonNullField(() => CutByEnum, 'Who chose the cut.')
  cutBy!: string;
}

@ObjectType({ description: 'The seed that the server is bound to for the next deal.' })
export class NextDeal {
  @NonNullField(() => Int, 'The hand that it is for, counted from 1.')
  handNumber!: number;

  @NonNullField(() => String, 'SHA-256 of the seed.')
  commitment!: string;

  @NonNullField(() => Boolean, 'Whether the viewer has given a salt for it.')
  saltGiven!: boolean;
}
