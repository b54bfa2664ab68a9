import { isFailure } from '@gaigel/client';
import { describeFailure } from '../language/failures';
import { currentTexts, defineTexts } from '../language/texts';

export const LONGEST_NAME = 24;
export const SHORTEST_PASSWORD = 8;
const LONGEST_PASSWORD = 128;

export type FieldName = 'name' | 'password' | 'newPassword';
export type Entries = Record<FieldName, string>;

const TEXTS = defineTexts({
  en: {
    noName: 'Please enter a name.',
    longName: `A name has at most ${LONGEST_NAME} characters.`,
    oddName:
      'This name has only invisible characters, holds a control character, or looks like a player’s id.',
    noPassword: 'Please enter a password.',
    passwordLength: `A password has ${SHORTEST_PASSWORD} to ${LONGEST_PASSWORD} characters.`,
    wrongPassword: 'The password is wrong.',
  },
  de: {
    noName: 'Bitte gib einen Namen ein.',
    longName: `Ein Name hat höchstens ${LONGEST_NAME} Zeichen.`,
    oddName: 'Dieser Name ist unsichtbar, enthält ein Steuerzeichen oder sieht aus wie eine Spielerkennung.',
    noPassword: 'Bitte gib ein Passwort ein.',
    passwordLength: `Ein Passwort hat ${SHORTEST_PASSWORD} bis ${LONGEST_PASSWORD} Zeichen.`,
    wrongPassword: 'Das Passwort stimmt nicht.',
  },
});

/** Why the server has refused this name. */
export function nameProblem(name: string): string {
  const texts = currentTexts(TEXTS);
  const { length } = Array.from(name.trim());
  if (length === 0) return texts.noName;
  return length > LONGEST_NAME ? texts.longName : texts.oddName;
}

export interface FieldProblem {
  /** Null if it is the form as a whole. */
  field: FieldName | null;
  text: string;
}

export function missingEntry(fields: readonly FieldName[], entries: Entries): FieldProblem | undefined {
  const field = fields.find((name) => entries[name] === '');
  return field && { field, text: currentTexts(TEXTS)[field === 'name' ? 'noName' : 'noPassword'] };
}

export function problemOf(error: unknown, fields: readonly FieldName[], entries: Entries): FieldProblem {
  const texts = currentTexts(TEXTS);
  if (isFailure(error, 'NAME_TAKEN')) return { field: 'name', text: describeFailure(error) };
  if (isFailure(error, 'WRONG_CREDENTIALS'))
    return {
      field: 'password',
      text: fields.includes('name') ? describeFailure(error) : texts.wrongPassword,
    };
  if (isFailure(error, 'INVALID_INPUT')) {
    if (error.field === 'name') return { field: 'name', text: nameProblem(entries.name) };
    if (fields.includes('newPassword')) return { field: 'newPassword', text: texts.passwordLength };
  }
  return { field: null, text: describeFailure(error) };
}
