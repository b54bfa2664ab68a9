export { hasBlankGlyph, showsSomething } from './blanks';
export { LOOK_KINDS, type Looks, looksOf } from './looks';
export { searchesFor, searchKeysOf } from './search';
