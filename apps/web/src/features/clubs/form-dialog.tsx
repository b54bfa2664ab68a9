import { type ReactNode, useState } from 'react';
import { describeFailure } from '../../shared/language/failures';
import { Dialog } from '../../shared/ui/dialog';
import { Problem } from '../../shared/ui/text-field';
import { useAction } from '../../shared/ui/use-action';

interface FormDialogProps {
  title: string;
  action: string;
  /** The dialog stays open if this resolves with false. */
  onSubmit: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
  /** Further controls, which are no part of the form. */
  footer?: ReactNode;
}

/** Shows a form in a dialog. After a failure it stays open, with what was typed. */
export function FormDialog({
  title,
  action,
  onSubmit,
  onClose,
  children,
  footer,
}: FormDialogProps): ReactNode {
  const [problem, setProblem] = useState<string>();
  const { run, isBusy } = useAction((error) => setProblem(describeFailure(error)));
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className="stack"
        onChange={() => setProblem(undefined)}
        onSubmit={(event) => {
          event.preventDefault();
          run(async () => (await onSubmit()) !== false && onClose());
        }}
      >
        {children}
        {problem && <Problem>{problem}</Problem>}
        <button className="button primary" aria-disabled={isBusy}>
          {action}
        </button>
      </form>
      {footer}
    </Dialog>
  );
}
