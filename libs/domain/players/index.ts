export * from './access';
export { hasBlankGlyph, showsSomething } from './names/blanks';
export { LOOK_KINDS, type Looks, looksOf } from './names/looks';
export { searchesFor, searchKeysOf } from './names/search';
