import { Int, InterfaceType, ObjectType } from '@nestjs/graphql';
import { DateTime } from '../../../transport/graphql/date-time';
import { NonNullField } from '../../../transport/graphql/fields';

@InterfaceType({
  description:
    'Something that happened at a table, as the viewer may see it. Later releases add types: skip those you do not know.',
  resolveType: (event: { type: string }) => event.type,
})
export abstract class TableEvent {
  @NonNullField(
    () => String,
    "The event's position in the viewer's history, from which a subscription can resume. In a replay it is the step, counted from 1.",
  )
  cursor!: string;

  @NonNullField(() => DateTime, 'The time at which the event happened.')
  at!: Date;
}

/** Each event's class has the name of the stored event that it shows. */
export function EventType(description: string): ClassDecorator {
  return ObjectType({ implements: () => TableEvent, description });
}

@ObjectType({ isAbstract: true })
export abstract class SeatEvent {
  @NonNullField(() => Int, 'The seat that the event is about, counted from 0.')
  seat!: number;
}

@ObjectType({ isAbstract: true })
export abstract class MoveEvent extends SeatEvent {
  @NonNullField(() => Boolean, 'Whether a stand-in made the move for an absent player.')
  standIn!: boolean;
}

/** The share of its cost that counts for an event that is large but rare. */
export const RARE_EVENT_SHARE = 0.1;
