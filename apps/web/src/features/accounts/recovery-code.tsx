import type { Player } from '@gaigel/client';
import { Copy, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useTexts } from '../../shared/language/texts';
import { session } from '../../shared/session/client';
import { copy } from '../../shared/ui/copy';
import { download } from '../../shared/ui/download';
import { createStore } from '../../shared/store';
import { ACCOUNT_TEXTS } from './account-texts';
import styles from './account.module.css';

interface NewCode {
  playerId: string;
  code: string;
  /** The path to open once the player has saved the code. */
  next?: string;
}

/**
 * A new recovery code is kept only in memory, because the browser's storage would hand it to whoever uses this device
 * next.
 */
export const newCode = createStore<NewCode | null>(null);
session.subscribe(() => {
  if (newCode.get()?.playerId !== session.get()?.player.id) newCode.set(null);
});

/** Shows a new recovery code on the page itself, because a stray tap would close a dialog. */
export function RecoveryCode({ me, shown: { code, next } }: { me: Player; shown: NewCode }): ReactNode {
  const texts = useTexts(ACCOUNT_TEXTS);
  const [, navigate] = useLocation();

  function save(): void {
    const lines = [`Gaigel: ${location.origin}`, `${texts.name}: ${me.name}`, `${texts.code}: ${code}`, ''];
    download('gaigel-recovery-code.txt', 'text/plain;charset=utf-8', lines.join('\n'));
  }

  function finish(): void {
    newCode.set(null);
    if (next) navigate(next, { replace: true });
  }

  return (
    <section className="panel stack">
      <h2>{texts.yourCode}</h2>
      <p>{texts.codeText}</p>
      <code className={styles.code} translate="no">
        {code}
      </code>
      <p>{texts.codeWarning}</p>
      <div className="row">
        <button className="button" onClick={() => copy(code)}>
          <Copy /> {texts.copyCode}
        </button>
        <button className="button" onClick={save}>
          <Download /> {texts.saveCode}
        </button>
      </div>
      <button className="button primary" onClick={finish}>
        {texts.codeKept}
      </button>
    </section>
  );
}
