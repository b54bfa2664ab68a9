import { EXPORTED_HAND, HAND_RECORD, RESULT_RECORD } from '@gaigel/exports';
import { Refusal } from '@gaigel/refusal';
import { z } from 'zod';
import type { Columns } from './tables/column';
import { MATCHES } from './tables/matches';
import { MOVES } from './tables/moves';
import { SEATS } from './tables/seats';
import { REMOVED_ROW } from './tables/with-removals';

function rowSchema<Row>(columns: Columns<Row>, description: string): z.ZodType {
  const shape = Object.fromEntries(Object.entries(columns).map(([name, { schema }]) => [name, schema]));
  return z.object(shape).describe(description);
}

const SCHEMAS = new Map<string, z.ZodType>([
  ['hand-record.json', HAND_RECORD],
  ['hands.json', EXPORTED_HAND],
  ['moves.json', rowSchema(MOVES.columns, "A row of an export of moves: one entry of a record's `moves`.")],
  ['seats.json', rowSchema(SEATS.columns, 'A row of an export of seats: one seat of a hand.')],
  ['matches.json', rowSchema(MATCHES.columns, 'A row of an export of matches: a match that has ended.')],
  ['removed.json', REMOVED_ROW],
  ['results.json', RESULT_RECORD],
]);

export const SCHEMA_FILES = [...SCHEMAS.keys()];

/** The schemas allow further keys, since a later release may add some. */
export function jsonSchemaOf(file: string): object {
  const schema = SCHEMAS.get(file);
  if (!schema)
    throw new Refusal('NOT_FOUND', `There is no such schema. There are ${SCHEMA_FILES.join(', ')}.`);
  return z.toJSONSchema(schema, {
    io: 'input',
    // These keywords only repeat what the type and the format say.
    override: ({ jsonSchema }) => {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.format === 'date-time') delete jsonSchema.pattern;
    },
  });
}
