// The domain and the platform share this file, so that neither must import the other. It knows no game and does no I/O.

/**
 * An expected "no", worded for the caller. Pure code returns it; code that does I/O throws it. The domain lists the
 * codes and their details.
 */
export class Refusal<Code extends string = string, Details extends object = object> extends Error {
  constructor(
    readonly code: Code,
    message: string,
    readonly details: Details = {} as Details,
  ) {
    super(message);
  }
}
