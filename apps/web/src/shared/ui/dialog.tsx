import { X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { defineTexts, useTexts } from '../language/texts';
import styles from './dialog.module.css';

const TEXTS = defineTexts({ en: { close: 'Close' }, de: { close: 'Schließen' } });

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** Shows a modal dialog for as long as it is rendered. On a phone it is a sheet at the bottom. */
export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const isBackdropPressed = useRef(false);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => opener?.focus();
  }, []);

  return (
    <dialog
      ref={dialog}
      className={styles.dialog}
      aria-labelledby={titleId}
      onClose={({ target }) => {
        // React also passes this dialog the close event of a dialog that was opened from within it.
        if (target === dialog.current) onClose();
      }}
      onMouseDown={({ target }) => (isBackdropPressed.current = target === dialog.current)}
      onClick={({ target }) => {
        // A selection that is dragged out of the dialog also ends in a click on the backdrop.
        if (target === dialog.current && isBackdropPressed.current) onClose();
      }}
    >
      <div className="stack">
        <div className={styles.head}>
          <h2 id={titleId}>{title}</h2>
          <button className="button quiet icon" aria-label={useTexts(TEXTS).close} onClick={onClose}>
            <X />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
