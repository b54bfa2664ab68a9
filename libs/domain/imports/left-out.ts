export const LEFT_OUT_REASONS = {
  unknown: 'A hand record has no such key.',
  foreign: 'It refers to the server where the hand was played.',
  public: 'An imported hand is always public.',
  invalid: 'It is malformed, or fails its check.',
  refereed: 'The moves lead to something else.',
  differs: 'The archive has the hand already, and keeps what it knew of it.',
};

/** A key of a record whose value the archive does not keep. */
export interface LeftOut {
  key: string;
  reason: keyof typeof LEFT_OUT_REASONS;
  cause: string;
}

export function leftOut(key: string, reason: LeftOut['reason'], cause = LEFT_OUT_REASONS[reason]): LeftOut {
  return { key, reason, cause };
}
