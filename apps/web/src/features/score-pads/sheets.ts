// A sheet has the domain's form on the device, and the API's on its way to and from the server.
import type { PadSheet, ScorePad, ScorePadInput } from '@gaigel/client';

type ApiFormat = ScorePad['format'];

export function apiFormatOf(format: PadSheet['format']): ApiFormat {
  return { pool: null, hands: null, ...format };
}

export function padFormatOf({ kind, pool, hands }: ApiFormat): PadSheet['format'] {
  return kind === 'hands' ? { kind, hands: hands! } : { kind, pool: pool! };
}

export function sheetOf({ names, format, firstDealer, matches }: ScorePad): PadSheet {
  return {
    names,
    format: padFormatOf(format),
    firstDealer,
    matches: matches.map(({ hands }) => ({ hands })),
  };
}

export function inputOf({ format, ...others }: PadSheet): ScorePadInput {
  if (format.kind === 'hands') return { ...others, format: { hands: format.hands } };
  return { ...others, format: format.kind === 'deckel' ? { deckel: format.pool } : { striche: format.pool } };
}
