import { Lexer, Source, TokenKind } from 'graphql';
import { BOUNDS, nestedTooDeep, requestTooLarge } from '../limits/bounds';

const OPENING = new Set([TokenKind.BRACE_L, TokenKind.BRACKET_L, TokenKind.PAREN_L]);
const CLOSING = new Set([TokenKind.BRACE_R, TokenKind.BRACKET_R, TokenKind.PAREN_R]);

/**
 * Checks a document's text before the parser, which recurses at each bracket. It throws a `Refusal` or a syntax
 * error.
 */
export function checkText(query: string): { tokens: number; lines: number } {
  const lexer = new Lexer(new Source(query));
  let tokens = 0;
  let depth = 0;
  for (let token = lexer.advance(); token.kind !== TokenKind.EOF; token = lexer.advance()) {
    if (++tokens > BOUNDS.tokens) throw requestTooLarge(`A document holds at most ${BOUNDS.tokens} tokens.`);
    if (OPENING.has(token.kind) && ++depth > BOUNDS.nesting) throw nestedTooDeep();
    if (CLOSING.has(token.kind)) depth--;
    // Names are limited because an alias is repeated in the answer for each item of a list.
    if (token.kind === TokenKind.NAME && token.value.length > BOUNDS.nameLength)
      throw requestTooLarge(`A name in a document has at most ${BOUNDS.nameLength} characters.`);
  }
  return { tokens, lines: lexer.line };
}
