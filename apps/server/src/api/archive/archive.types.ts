import type { Suit } from '@gaigel/rules';
import { ID, Int, ObjectType } from '@nestjs/graphql';
import { GraphQLScalarType } from 'graphql';
import { NonNullField, NullableField } from '../../transport/graphql/fields';
import { connectionType } from '../../transport/graphql/paging';
import { DealProofType } from '../play/hands/deal-proof.types';
import { HandResultType } from '../play/hands/hand-parts.types';
import { StandingType } from '../play/tables/match.types';
import { OccupantType } from '../play/tables/seat.types';
import { VisibilityEnum } from '../play/tables/settings.types';
import { SuitEnum } from '../rules/game-enums';

export const HandRecordScalar = new GraphQLScalarType({
  name: 'HandRecord',
  description: 'A JSON object in the format `gaigel-hand/1`, which `gaigel check` and `gaigel verify` read.',
});

@ObjectType({ description: 'A hand in the archive.' })
export class FinishedHand {
  @NonNullField(() => ID, 'The id that it had at its table.')
  id!: string;

  @NonNullField(
    () => Boolean,
    'It was played elsewhere and imported. Its times are those of its record, or else that of the import.',
  )
  imported!: boolean;

  @NullableField(() => ID, 'The table that it was played at. Null if imported.')
  tableId!: string | null;

  @NullableField(() => ID, 'The match that it belongs to. Null if imported.')
  matchId!: string | null;

  @NullableField(() => ID, 'The tournament that it was played in.')
  tournamentId!: string | null;

  @NonNullField(() => Int, 'Its place in the match, counted from 1.', 'number')
  handNumber!: number;

  @NonNullField(() => VisibilityEnum, 'Who can find it.')
  visibility!: string;

  @NonNullField(() => [OccupantType], 'By seat, as at the deal.')
  occupants!: OccupantType[];

  @NonNullField(() => Int, 'The revision of the rules engine that refereed it.')
  rulesRevision!: number;

  @NonNullField(() => Int, 'The seat that dealt.')
  dealer!: number;

  @NonNullField(() => SuitEnum, 'The trump suit.')
  trumps!: Suit;

  @NonNullField(() => [Int], 'The final count, by side.')
  points!: number[];

  @NonNullField(() => [Int], 'How many tricks each side took.')
  tricks!: number[];

  @NonNullField(() => HandResultType, 'Who won, and why.')
  result!: HandResultType;

  @NonNullField(() => Boolean, 'Whether it was won double because the loser had no trick, or too few points.')
  gigackel!: boolean;

  @NullableField(() => StandingType, 'The score of the match after it. Null if imported.')
  standing!: StandingType | null;

  @NullableField(
    () => DealProofType,
    'Shows that its deal was fair. For an imported hand it shows only that the deck follows from the seed, and is null unless the record had one.',
  )
  proof!: DealProofType | null;
}

export const FinishedHandConnection = connectionType('FinishedHand', FinishedHand);
