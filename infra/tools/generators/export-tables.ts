// The manual's tables of what is exported and published, and the JSON Schemas beside them.
import { OPTION_NAMES } from '@gaigel/rules';
import { EXPORTED_HAND, HAND_RECORD, RESULT_RECORD } from '@gaigel/exports';
import { format, resolveConfig } from 'prettier';
import type { z } from 'zod';
import { jsonSchemaOf, SCHEMA_FILES } from '../../../apps/server/src/api/exports/json-schemas';
import { type Columns, typeOf } from '../../../apps/server/src/api/exports/tables/column';
import { HANDS } from '../../../apps/server/src/api/exports/tables/hands';
import { MATCHES } from '../../../apps/server/src/api/exports/tables/matches';
import { MOVES } from '../../../apps/server/src/api/exports/tables/moves';
import {
  CONTEXT_COLUMNS,
  HAND_ID,
  SEAT_COLUMNS,
} from '../../../apps/server/src/api/exports/tables/seat-of-hand';
import { SEATS } from '../../../apps/server/src/api/exports/tables/seats';

const SHARED = { handId: HAND_ID, ...SEAT_COLUMNS, ...CONTEXT_COLUMNS };

/** Numbered columns share a row. */
function rowsOf(columns: Columns<never>, listedElsewhere: object = {}) {
  const names = Object.keys(columns).filter(
    (name) => !(name in listedElsewhere) && !('autoAus' in columns && OPTION_NAMES.includes(name as never)),
  );
  return names
    .filter((name) => !/[1-9]$/.test(name))
    .map((name) => {
      const { schema } = columns[name]!;
      const { type, isList } = typeOf(schema);
      const last = name.endsWith('0') && names.findLast((other) => other.slice(0, -1) === name.slice(0, -1));
      return [
        last ? `\`${name}\` to \`${last}\`` : `\`${name}\``,
        isList ? `${type} list` : type,
        schema.description!,
      ];
    });
}

function resultFields() {
  const kinds = RESULT_RECORD.options.map(({ shape }) => shape as Record<string, z.ZodType> & typeof shape);
  return Object.entries<z.ZodType>(Object.assign({}, ...kinds)).map(([name, { description }]) => {
    const having = kinds.filter((shape) => name in shape).map(({ kind }) => kind.value);
    return [`\`${name}\``, having.length === kinds.length ? 'all' : having.join(', '), description!];
  });
}

export const EXPORT_TABLES = {
  'docs/reference/export.md': {
    Key: Object.entries(EXPORTED_HAND.shape)
      .filter(([name]) => !(name in HAND_RECORD.shape))
      .map(([name, { description }]) => [`\`${name}\``, description!]),
    'In both': rowsOf(SHARED),
    'In `moves`': rowsOf(MOVES.columns, SHARED),
    'In `seats`': rowsOf(SEATS.columns, SHARED),
    'In `hands`': rowsOf(HANDS.columns, EXPORTED_HAND.shape),
    'In `matches`': rowsOf(MATCHES.columns),
    Field: resultFields(),
  },
};

export const SCHEMA_PATHS = SCHEMA_FILES.map((file) => `docs/reference/schemas/${file}`);

export async function freshSchema(path: string) {
  const text = JSON.stringify(jsonSchemaOf(path.split('/').at(-1)!));
  return format(text, { ...(await resolveConfig(path)), filepath: path });
}
