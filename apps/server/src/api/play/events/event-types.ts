import type { SeenEvent } from '@gaigel/table';
import type { Type } from '@nestjs/common';
import type { ResolvedFrom } from '../../../transport/graphql/fields';
import * as handEvents from './hand-events';
import * as tableEvents from './table-events';

const CLASSES = { ...handEvents, ...tableEvents };

/** This compiles only if every event has a class of its name, and what a viewer sees of it has each of that class's fields. */
const CLASS_BY_EVENT: {
  [Name in SeenEvent['type']]: Type<
    ResolvedFrom<Extract<SeenEvent, { type: Name }>, InstanceType<(typeof CLASSES)[Name]>>
  >;
} = CLASSES;

export const EVENT_TYPES: Type[] = Object.values(CLASS_BY_EVENT);
