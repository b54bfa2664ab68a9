const MAX_MESSAGE_LENGTH = 400;

/** The places where graphql-js quotes a value from the request, which may be a password. */
const QUOTATIONS: [RegExp, string][] = [
  [/( cannot represent[^:]{0,40}): .*/s, '$1.'],
  [/^(Expected value of type "[^"]*"), found .*/s, '$1.'],
  [/^(Argument "\w+" has) invalid value .*/s, '$1 an invalid value.'],
  [
    /^(Variable "[^"]*" is invalid: )?Value ".*" does not exist in ("\w+" enum\.).*/s,
    '$1The value does not exist in $2',
  ],
  [/^(Syntax Error: .*?\b(?:BlockString|String|Name|Int|Float)) ".*/s, '$1.'],
];

/** Makes the message of an error in a request safe for its sender to show and store, by removing quoted values. */
export function withoutValues(message: string): string {
  const plain = QUOTATIONS.reduce((text, [quotation, rest]) => text.replace(quotation, rest), message);
  return plain.length > MAX_MESSAGE_LENGTH ? `${plain.slice(0, MAX_MESSAGE_LENGTH)}…` : plain;
}

const TOKEN = /\beyJ[\w-]*\.[\w-]*\.[\w-]*/g;
const CARD = /\b[EBHS][ATKOU7]\b/g;

/** Returns only an error's stack, without tokens and cards. Its other properties can hold whole documents. */
export function loggable(error: unknown): string {
  const text = error instanceof Error ? (error.stack ?? error.message) : String(error);
  return text.replace(TOKEN, '[token]').replace(CARD, '[card]');
}
