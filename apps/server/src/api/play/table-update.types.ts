import type { TableUpdate } from '@gaigel/play';
import { Int, ObjectType, PickType } from '@nestjs/graphql';
import { DateTime } from '../../transport/graphql/date-time';
import { ListLength } from '../../transport/graphql/field-limits';
import { NonNullField, NullableField, type ResolvedFrom } from '../../transport/graphql/fields';
import { TableEvent } from './events/table-event';
import { MoveType, RefusedCardType } from './hands/hand-parts.types';
import { TableType } from './table.types';

@ObjectType({
  description: 'The fields of `Table` that depend on who sits where, and on what they have agreed to.',
})
class TableSeating extends PickType(TableType, [
  'seats',
  'mySeat',
  'inviteCode',
  'settingsDigest',
  'agreedSettings',
  'nextDeal',
]) {}

@ObjectType('TableUpdate', {
  description:
    'What has happened at a table since the last update. With `firstTable`, the events and the fields beside them are enough to keep a view up to date.',
})
export class TableUpdateType implements ResolvedFrom<TableUpdate, TableUpdateType> {
  @NonNullField(
    () => String,
    'The position after this update. Pass it as `after` to resume the subscription.',
  )
  cursor!: string;

  @NonNullField(() => [TableEvent], 'The events since the previous update, oldest first.')
  @ListLength(20)
  events!: TableEvent[];

  @NullableField(() => Int, 'The seat that must cut or play after these events.')
  awaitedSeat!: number | null;

  @NullableField(() => DateTime, '`Table.deadline` after these events.')
  deadline!: Date | null;

  @NonNullField(() => Boolean, '`Table.leavingAborts` after these events.')
  leavingAborts!: boolean;

  @NullableField(() => [Int], '`Hand.points` after these events. It is null while the table hides them.')
  points!: number[] | null;

  @NonNullField(
    () => [MoveType],
    "Every move that the viewer's seat may make after these events, in turn or not.",
  )
  legalMoves!: MoveType[];

  @NonNullField(() => [RefusedCardType], '`Hand.refusedCards` after these events.')
  refusedCards!: RefusedCardType[];

  @NullableField(() => TableSeating, 'The seating after these events, or null if none of them can change it.')
  seating!: TableSeating | null;

  @NullableField(
    () => TableType,
    "The same as `table` in the subscription's first update without `hasMore`, and null in all others.",
  )
  firstTable!: TableType | null;

  @NonNullField(() => TableType, 'The table as it is after these events, with the legal moves.')
  table!: TableType;

  @NullableField(
    () => TableType,
    "The same as `table` if the viewer's seat must now cut or play. Otherwise it is null, also when the match ends and while the seat could only meld, call Aus or challenge. `legalMoves` has those moves too.",
  )
  tableOnTurn!: TableType | null;

  @NonNullField(
    () => Boolean,
    'Whether this update is one piece of a long catch-up. If so, `table` is an earlier state with nobody on turn, and the next piece follows at once.',
  )
  hasMore!: boolean;

  @NullableField(
    () => String,
    'An ordinary move in one short text, which `readUpdate` in `gaigel/client` expands. It is null for any other update. Select it together with `long`, or neither.',
  )
  short!: string | null;

  @NullableField(() => TableUpdateType, 'This same update if `short` is null, and otherwise null.')
  long!: object | null;
}
