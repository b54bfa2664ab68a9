import { BOT_LEVELS } from '@gaigel/bots';
import type { Occupant, SeatView } from '@gaigel/table';
import { ID, Int, ObjectType } from '@nestjs/graphql';
import { enumOf, NonNullField, NullableField, type ResolvedFrom } from '../../../transport/graphql/fields';

export const BotLevelEnum = enumOf('BotLevel', 'How well a house bot plays.', BOT_LEVELS);

@ObjectType('Occupant', { description: 'Who has a seat: a player, or a house bot that the server runs.' })
export class OccupantType {
  @NullableField(() => BotLevelEnum, 'The level of a house bot, or null for a player.', 'botLevel')
  level?: string;
}

@ObjectType('Seat', { description: 'A place at a table.' })
export class SeatType implements ResolvedFrom<SeatView, SeatType> {
  @NonNullField(() => Int, 'The number of the seat, counted from 0 in playing order.', 'number')
  seat!: number;

  @NonNullField(() => Int, 'The side that the seat plays for.')
  side!: number;

  @NullableField(() => OccupantType, 'The player or house bot that has the seat, or null while it is empty.')
  occupant!: Occupant | null;

  @NullableField(() => ID, 'The id of the player for whom the empty seat is reserved, as at a rematch.')
  reservedForId!: string | null;

  @NonNullField(
    () => Boolean,
    "Whether the seat's player, or the player for whom it is reserved, has yet to agree to changed settings.",
  )
  mustAgree!: boolean;

  @NonNullField(
    () => Boolean,
    'Whether a stand-in plays because time ran out or the others called one. Any move, or `takeSeatBack`, ends that.',
  )
  standIn!: boolean;
}
