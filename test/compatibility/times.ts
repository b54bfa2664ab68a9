import { MongoClient } from 'mongodb';
import { MODEL_COLLECTIONS } from '../../libs/services/read-models/projector/models';

/** These fields are text that only orders documents, and that may begin with a time. */
const KEYS = ['_id', 'sortKey'];
const TIME_AS_TEXT = /^\d{4}-\d\d-\d\d/;
/** This matches the years 2001 to 2286. No count in a release's data is that large. */
const TIME_IN_MILLISECONDS = /^\d{13}$/;

function leavesOf(value: unknown, path: string): [path: string, value: unknown][] {
  if (Array.isArray(value)) return value.flatMap((item) => leavesOf(item, path));
  if (Object.prototype.toString.call(value) !== '[object Object]') return [[path, value]];
  return Object.entries(value as object).flatMap(([name, field]) =>
    KEYS.includes(name) ? [] : leavesOf(field, `${path}.${name}`),
  );
}

/**
 * Returns the fields of the public read models that hold a time, as a BI tool finds them: the dates, and all
 * others.
 */
export async function timesInMongo(env: Record<string, string>) {
  const [dates, others] = [new Set<string>(), new Set<string>()];
  const client = new MongoClient(env.GAIGEL_MONGO_URL!);
  try {
    for (const { name } of MODEL_COLLECTIONS.filter(({ scope }) => scope === 'public')) {
      for await (const document of client.db().collection(name).find()) {
        for (const [path, value] of leavesOf(document, name)) {
          if (value instanceof Date) dates.add(path);
          else if (TIME_AS_TEXT.test(String(value)) || TIME_IN_MILLISECONDS.test(String(value)))
            others.add(path);
        }
      }
    }
  } finally {
    await client.close();
  }
  return { dates: [...dates], others: [...others] };
}
