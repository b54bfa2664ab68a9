import { REASONS_DE } from './reasons-de';
import { REASONS_EN } from './reasons-en';
import { defineTexts } from './texts';

/** Why the server has refused a request. A new reason does not compile until it has words in both languages. */
export const REASONS = defineTexts({ en: REASONS_EN, de: REASONS_DE });
