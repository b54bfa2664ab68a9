import { FORMATS } from '../../../shared/language/formats';
import { currentTexts } from '../../../shared/language/texts';

const MAX_NAMED = 12;

export function listOf(names: string[]): string {
  return names.length > MAX_NAMED
    ? `${names.slice(0, MAX_NAMED).join(', ')} …`
    : currentTexts(FORMATS).list(names);
}

export function sentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(' ');
}
