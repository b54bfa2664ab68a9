// A message from the reader is unpacked in one go as it arrives. So a large result travels as bytes, in parcels.
import { deserialize, serialize } from 'node:v8';

/** Unpacking this many bytes takes about half a millisecond. */
const PARCEL_BYTES = 32_768;

export type Parcel =
  { bytes: Uint8Array } | { runs: Parcel[] } | { only: Parcel } | { entries: Parcel; of: 'map' | 'object' };

export function pack(value: unknown): Parcel {
  const bytes = serialize(value);
  if (bytes.length <= PARCEL_BYTES || typeof value !== 'object' || value instanceof Uint8Array)
    return { bytes };
  if (value instanceof Map) return { entries: pack([...value]), of: 'map' };
  if (!Array.isArray(value)) return { entries: pack(Object.entries(value!)), of: 'object' };
  if (value.length === 1) return { only: pack(value[0]) };
  const length = Math.ceil(value.length / Math.ceil(bytes.length / PARCEL_BYTES));
  const starts = Array.from({ length: Math.ceil(value.length / length) }, (_, run) => run * length);
  return { runs: starts.map((start) => pack(value.slice(start, start + length))) };
}

/** `pause` is awaited before each parcel. */
export async function unpack(parcel: Parcel, pause: () => Promise<void>): Promise<unknown> {
  if ('bytes' in parcel) return pause().then(() => deserialize(parcel.bytes) as unknown);
  if ('only' in parcel) return [await unpack(parcel.only, pause)];
  if ('entries' in parcel) {
    const entries = (await unpack(parcel.entries, pause)) as [string, unknown][];
    return parcel.of === 'map' ? new Map(entries) : Object.fromEntries(entries);
  }
  const runs: unknown[] = [];
  for (const run of parcel.runs) runs.push(await unpack(run, pause));
  return runs.flat();
}
