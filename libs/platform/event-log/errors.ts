/** The log cannot be reached or written just now. */
export class LogUnavailableError extends Error {
  override name = 'LogUnavailableError';
}

/** The log has lost or would lose history. The message says how to mend it; trying again does not help. */
export class UnsafeLogError extends Error {
  override name = 'UnsafeLogError';
}

/** A later release wrote this record. Skipping it would fork the history, so the reader stops here. */
export class NewerFormatError extends Error {
  override name = 'NewerFormatError';

  constructor(
    readonly format: number,
    readonly partition: number,
    readonly offset: number,
  ) {
    super(
      `The record at offset ${offset} of partition ${partition} has format ${format}, ` +
        'which this release cannot read. Upgrade this node.',
    );
  }
}

/**
 * An error's message. This avoids `instanceof`, because under Jest the errors of native modules belong to another
 * realm.
 */
export function messageOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error
    ? String(error.message)
    : String(error);
}
