import { currentTexts, defineTexts } from '../language/texts';
import { showToast } from './toasts';

const TEXTS = defineTexts({
  en: { copied: 'Copied.', byHand: 'Your browser did not copy it. Please select and copy it yourself.' },
  de: { copied: 'Kopiert.', byHand: 'Dein Browser hat nicht kopiert. Bitte markiere und kopiere selbst.' },
});

/**
 * Copies a text with `execCommand`, because `navigator.clipboard` needs a secure context, which a club's own network
 * lacks.
 */
export function copy(text: string): void {
  function fill(event: ClipboardEvent): void {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  }
  document.addEventListener('copy', fill);
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  showToast(currentTexts(TEXTS)[copied ? 'copied' : 'byHand']);
}
