import { Field, Int, ObjectType } from '@nestjs/graphql';
import { enumOf, NonNullField, NullableField } from '../../../transport/graphql/fields';

const CutByEnum = enumOf('CutBy', 'Who chose a cut.', {
  player: "The player at the cutter's seat chose the cut.",
  seed: 'The cut was derived from the seed, as it is for a house bot or a stand-in.',
});

@ObjectType('DealProof', {
  description: 'Everything that is needed to recompute a deal and check that it was fair.',
})
export class DealProofType {
  @NonNullField(
    () => String,
    'The SHA-256 hash of the seed, which the server published before any salt or the cut was known.',
  )
  commitment!: string;

  @NonNullField(() => String, "The server's seed, which was secret until the hand ended.")
  seed!: string;

  @Field(() => [String], {
    nullable: 'items',
    description: 'The salt of each seat. An item is null if that seat gave none.',
  })
  salts!: (string | null)[];

  @NullableField(() => Int, 'The number of cards that the cutter lifted, or null for a knock.')
  cut!: number | null;

  @NonNullField(() => CutByEnum, 'Who chose the cut.')
  cutBy!: string;
}

@ObjectType({ description: "The server's commitment to the seed of the next deal." })
export class NextDeal {
  @NonNullField(() => Int, 'The number of the hand that will be dealt, counted from 1.')
  handNumber!: number;

  @NonNullField(() => String, 'The SHA-256 hash of the seed.')
  commitment!: string;

  @NonNullField(() => Boolean, 'Whether the viewer has given a salt for this deal.')
  saltGiven!: boolean;
}
