import { hasReason, isFailure } from '@gaigel/client';
import { describeFailure } from '../../shared/language/failures';
import { currentTexts, defineTexts } from '../../shared/language/texts';

export const MAX_NAME_LENGTH = 24;
export const MIN_PASSWORD_LENGTH = 8;

export type FieldName = 'name' | 'password' | 'newPassword' | 'recoveryCode';
export type FieldValues = Record<FieldName, string>;

const TEXTS = defineTexts({
  en: {
    noName: 'Please enter a name.',
    longName: `A name has at most ${MAX_NAME_LENGTH} characters.`,
    noPassword: 'Please enter a password.',
    noCode: 'Please enter your recovery code.',
  },
  de: {
    noName: 'Bitte gib einen Namen ein.',
    longName: `Ein Name hat höchstens ${MAX_NAME_LENGTH} Zeichen.`,
    noPassword: 'Bitte gib ein Passwort ein.',
    noCode: 'Bitte gib deinen Notfallcode ein.',
  },
});

const MISSING = {
  name: 'noName',
  password: 'noPassword',
  newPassword: 'noPassword',
  recoveryCode: 'noCode',
} as const;

/** Returns the text to show beside a name field, or undefined if the failure is not about the name. */
export function nameRefusal(error: unknown, name: string): string | undefined {
  if (isFailure(error, 'NAME_TAKEN')) return describeFailure(error);
  if (!isFailure(error, 'INVALID_INPUT') || error.field !== 'name') return undefined;
  const texts = currentTexts(TEXTS);
  if (name.trim() === '') return texts.noName;
  return error.reason === 'TEXT_TOO_LONG' ? texts.longName : describeFailure(error);
}

export interface FieldProblem {
  /** The field at fault, or null if the problem concerns the whole form. */
  field: FieldName | null;
  text: string;
}

export function missingEntry(fields: readonly FieldName[], entries: FieldValues): FieldProblem | undefined {
  const field = fields.find((name) => entries[name] === '');
  return field && { field, text: currentTexts(TEXTS)[MISSING[field]] };
}

function secretAtFault(error: unknown): FieldName | null {
  if (hasReason(error, 'WRONG_RECOVERY_CODE')) return 'recoveryCode';
  if (hasReason(error, 'PASSWORD_LENGTH')) return 'newPassword';
  return isFailure(error, 'WRONG_CREDENTIALS') ? 'password' : null;
}

export function problemOf(error: unknown, fields: readonly FieldName[], entries: FieldValues): FieldProblem {
  const aboutName = nameRefusal(error, entries.name);
  const field = aboutName ? 'name' : secretAtFault(error);
  return { field: field && fields.includes(field) ? field : null, text: aboutName ?? describeFailure(error) };
}
