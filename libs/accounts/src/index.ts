import { playerCollection } from './players';
import { textCollection } from './texts';
import { keyCollection } from './tokens';

export { type Player, Players } from './players';
export { Texts } from './texts';
export { type Session, Tokens } from './tokens';
export * from './typed-text';

export const ACCOUNT_COLLECTIONS = [playerCollection, textCollection, keyCollection];
