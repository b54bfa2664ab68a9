import { decode, Reflection } from '@colyseus/schema';

/** Reads the schema from the message that confirms a join. */
export function decoderFor(joined) {
  const place = { offset: 1 };
  // The reconnection token and the serialiser's name come first, each after its length.
  for (let text = 0; text < 2; text++) place.offset += 1 + joined[place.offset];
  const length = decode.number(joined, place);
  return Reflection.decode(joined.subarray(0, place.offset + length), place);
}
