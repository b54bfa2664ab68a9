import type { ReactNode } from 'react';
import { defineTexts, useTexts } from '../language/texts';
import { Dialog } from './dialog';

const TEXTS = defineTexts({ en: { cancel: 'Cancel' }, de: { cancel: 'Abbrechen' } });

interface ConfirmDialogProps {
  title: string;
  /** The label of the button that goes ahead. */
  action: string;
  /** The label of the button that backs out, where "Cancel" could be taken for the action. */
  cancel?: string;
  /** Confirming destroys nothing, so its button is not red. */
  isHarmless?: boolean;
  /** Content to show above the question. */
  notice?: ReactNode;
  onConfirm: () => void;
  /** It is called after either answer. */
  onClose: () => void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. */
export function ConfirmDialog({
  title,
  action,
  cancel,
  isHarmless = false,
  notice,
  onConfirm,
  onClose,
  children,
}: ConfirmDialogProps): ReactNode {
  const texts = useTexts(TEXTS);

  return (
    <Dialog title={title} onClose={onClose}>
      {notice}
      <p>{children}</p>
      <div className="row spread">
        <button className="button" onClick={onClose}>
          {cancel ?? texts.cancel}
        </button>
        <button
          className={isHarmless ? 'button primary' : 'button danger'}
          onClick={() => {
            onClose();
            onConfirm();
          }}
        >
          {action}
        </button>
      </div>
    </Dialog>
  );
}
