import { BOT_LEVELS } from '@gaigel/bots';
import { ID, Int, ObjectType } from '@nestjs/graphql';
import { NonNullField, enumOf, NullableField } from '../../../transport/graphql/fields';

export const BotLevelEnum = enumOf('BotLevel', 'How well a house bot plays.', BOT_LEVELS);

@ObjectType('Occupant', { description: 'Who has a seat: a player, or a house bot that the server runs.' })
export class OccupantType {
  @NullableField(() => BotLevelEnum, 'Null but for a house bot.', 'botLevel')
  level?: string;
}

@ObjectType('Seat', { description: 'A place at a table.' })
export class SeatType {
  @NonNullField(() => Int, 'From 0, in playing order.', 'number')
  seat!: number;

  @NonNullField(() => Int, 'The side that it plays for.')
  side!: number;

  @NullableField(() => OccupantType, 'Null while it is empty.')
  occupant!: OccupantType | null;

  @NullableField(() => ID, 'The player that it is kept for, at a rematch.')
  reservedForId!: string | null;

  @NonNullField(
    () => Boolean,
    'Whether its player, or the one that it is kept for, has yet to agree to changed settings.',
  )
  mustAgree!: boolean;

  @NonNullField(
    () => Boolean,
    'Whether a stand-in plays because time ran out or the others called one. Any move, or `takeSeatBack`, ends that.',
  )
  standIn!: boolean;
}
