import type { SeenEvent } from '@gaigel/table';
import type { Type } from '@nestjs/common';
import * as handEvents from './hand-events';
import * as tableEvents from './table-events';

/** A new stored event does not compile until it has a type in the API. */
const TYPE_BY_EVENT: Record<SeenEvent['type'], Type> = { ...handEvents, ...tableEvents };

export const EVENT_TYPES = Object.values(TYPE_BY_EVENT);
