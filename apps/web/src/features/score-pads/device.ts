// This module starts with the first visit to a pad's page, and goes on sending while the app shows other pages.
import { currentTexts } from '../../shared/language/texts';
import { client } from '../../shared/session/client';
import { PAD_KEYS } from '../../shared/session/forget';
import { createStore, useStore } from '../../shared/store';
import { showToast } from '../../shared/ui/toasts';
import { type KeptPad, KeptPads } from './kept-pads';
import { PadSync } from './pad-sync';
import { PAD_TEXTS } from './pad-texts';

const changes = createStore(0);
const announce = (): void => changes.set(changes.get() + 1);

export const pads = new KeptPads(localStorage, announce);
export const sync = new PadSync(pads, client, announce);

addEventListener('storage', ({ key }) => {
  if (key !== null && !key.startsWith(PAD_KEYS)) return;
  announce();
  // The tab that wrote may be closed before it has sent.
  void sync.sendAll();
});
client.onStateChange(() => void sync.sendAll());
void sync.sendAll();

// Browsers offer service workers only over HTTPS and on localhost. Without one, a reload needs the connection.
if (import.meta.env.PROD && 'serviceWorker' in navigator)
  navigator.serviceWorker.register('/pad-worker.js', { scope: '/pad' }).catch(() => undefined);

/** Makes a change to the pads and sends it on. If the device cannot store it, the keeper is told. */
export function keep(change: () => void): void {
  try {
    change();
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    showToast(currentTexts(PAD_TEXTS).storageFull);
  }
  void sync.sendAll();
}

/** Returns the pads that the keeper has not deleted, and renders again when any tab changes one. */
export function useKeptPads(): KeptPad[] {
  useStore(changes);
  return pads.all().filter(({ request }) => request?.kind !== 'delete');
}
