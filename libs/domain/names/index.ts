export { hasBlankGlyph, showsSomething } from './blanks';
export { LOOK_KINDS, type Looks, looksOf } from './looks';
export { type NameSearch, searchesFor, searchKeysOf } from './search';
