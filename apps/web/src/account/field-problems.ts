import { isFailure } from '@gaigel/client';
import { describeFailure } from '../language/failures';
import { currentTexts, defineTexts } from '../language/texts';

export const LONGEST_NAME = 24;
export const SHORTEST_PASSWORD = 8;
const LONGEST_PASSWORD = 128;

export type FieldName = 'name' | 'password' | 'newPassword' | 'recoveryCode';
export type Entries = Record<FieldName, string>;

const TEXTS = defineTexts({
  en: {
    noName: 'Please enter a name.',
    longName: `A name has at most ${LONGEST_NAME} characters.`,
    oddName: 'This name shows nothing, holds an invisible character, or looks like a player’s id.',
    noPassword: 'Please enter a password.',
    passwordLength: `A password has ${SHORTEST_PASSWORD} to ${LONGEST_PASSWORD} characters.`,
    wrongPassword: 'The password is wrong.',
    noCode: 'Please enter your recovery code.',
    wrongCode: 'The name or the recovery code is wrong. Only your latest code works.',
  },
  de: {
    noName: 'Bitte gib einen Namen ein.',
    longName: `Ein Name hat höchstens ${LONGEST_NAME} Zeichen.`,
    oddName:
      'Dieser Name zeigt nichts, enthält ein unsichtbares Zeichen oder sieht aus wie eine Spielerkennung.',
    noPassword: 'Bitte gib ein Passwort ein.',
    passwordLength: `Ein Passwort hat ${SHORTEST_PASSWORD} bis ${LONGEST_PASSWORD} Zeichen.`,
    wrongPassword: 'Das Passwort stimmt nicht.',
    noCode: 'Bitte gib deinen Notfallcode ein.',
    wrongCode: 'Name oder Notfallcode stimmt nicht. Es gilt nur dein neuester Code.',
  },
});

const MISSING = {
  name: 'noName',
  password: 'noPassword',
  newPassword: 'noPassword',
  recoveryCode: 'noCode',
} as const;

/** Why the server has refused this name. */
function nameProblem(name: string): string {
  const texts = currentTexts(TEXTS);
  const { length } = Array.from(name.trim());
  if (length === 0) return texts.noName;
  return length > LONGEST_NAME ? texts.longName : texts.oddName;
}

/** What to say beside a field for a name. Undefined if the failure is not about the name. */
export function nameRefusal(error: unknown, name: string): string | undefined {
  if (isFailure(error, 'NAME_TAKEN')) return describeFailure(error);
  return isFailure(error, 'INVALID_INPUT') && error.field === 'name' ? nameProblem(name) : undefined;
}

export interface FieldProblem {
  /** Null if it is the form as a whole. */
  field: FieldName | null;
  text: string;
}

export function missingEntry(fields: readonly FieldName[], entries: Entries): FieldProblem | undefined {
  const field = fields.find((name) => entries[name] === '');
  return field && { field, text: currentTexts(TEXTS)[MISSING[field]] };
}

export function problemOf(error: unknown, fields: readonly FieldName[], entries: Entries): FieldProblem {
  const texts = currentTexts(TEXTS);
  const aboutName = nameRefusal(error, entries.name);
  if (aboutName) return { field: 'name', text: aboutName };
  if (isFailure(error, 'WRONG_CREDENTIALS') && fields.includes('recoveryCode'))
    return { field: 'recoveryCode', text: texts.wrongCode };
  if (isFailure(error, 'WRONG_CREDENTIALS'))
    return {
      field: 'password',
      text: fields.includes('name') ? describeFailure(error) : texts.wrongPassword,
    };
  if (isFailure(error, 'INVALID_INPUT') && fields.includes('newPassword'))
    return { field: 'newPassword', text: texts.passwordLength };
  return { field: null, text: describeFailure(error) };
}
