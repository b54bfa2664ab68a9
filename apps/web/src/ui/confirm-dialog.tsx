import type { ReactNode } from 'react';
import { defineTexts, useTexts } from '../language/texts';
import { Dialog } from './dialog';

const TEXTS = defineTexts({ en: { cancel: 'Cancel' }, de: { cancel: 'Abbrechen' } });

interface ConfirmDialogProps {
  title: string;
  /** The label of the button that goes ahead. */
  action: string;
  onConfirm: () => void;
  /** Called after either answer. */
  onClose: () => void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. */
export function ConfirmDialog({
  title,
  action,
  onConfirm,
  onClose,
  children,
}: ConfirmDialogProps): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div className="row spread">
        <button className="button" onClick={onClose}>
          {useTexts(TEXTS).cancel}
        </button>
        <button
          className="button danger"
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
