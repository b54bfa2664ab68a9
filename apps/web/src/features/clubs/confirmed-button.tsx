import { type ReactNode, useState } from 'react';
import { ConfirmDialog } from '../../shared/ui/confirm-dialog';
import { useAction } from '../../shared/ui/use-action';

interface ConfirmedButtonProps {
  label: string;
  /** With an icon, the label is only spoken. */
  icon?: ReactNode;
  /** Says what will happen. */
  question: string;
  onConfirm: () => Promise<unknown>;
}

/** A button for something that cannot be undone, which asks first. */
export function ConfirmedButton({ label, icon, question, onConfirm }: ConfirmedButtonProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const { run, isBusy } = useAction();
  return (
    <>
      <button
        className={icon ? 'button quiet icon' : 'button small'}
        {...(icon ? { 'aria-label': label, title: label } : {})}
        aria-disabled={isBusy}
        onClick={() => setAsking(true)}
      >
        {icon ?? label}
      </button>
      {isAsking && (
        <ConfirmDialog
          title={`${label}?`}
          action={label}
          onConfirm={() => run(onConfirm)}
          onClose={() => setAsking(false)}
        >
          {question}
        </ConfirmDialog>
      )}
    </>
  );
}
