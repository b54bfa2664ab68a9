import { type ComponentProps, type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import { defineTexts } from '../language/texts';
import { Dialog } from './dialog';
import { Problem, TextField } from './text-field';
import { useAction } from './use-action';
import styles from './note-dialog.module.css';

const MAX_NOTE_LENGTH = 300;

/** The texts of the dialog when it asks a moderator for the reason of an action. */
export const REASON_TEXTS = defineTexts({
  en: { reason: 'Reason, for the log', missingReason: 'Please give a reason.' },
  de: { reason: 'Grund, fürs Protokoll', missingReason: 'Bitte gib einen Grund an.' },
});

/** Quotes a text that a player has written. */
export function Quote(props: ComponentProps<'blockquote'>): ReactNode {
  return <blockquote className={styles.quote} {...props} />;
}

interface NoteDialogProps {
  title: string;
  quote?: string | null;
  label: string;
  /** The problem to show if the note is left empty. Without it, the note is optional. */
  missing?: string;
  action: string;
  isDangerous?: boolean;
  describe: (error: unknown) => string;
  onSubmit: (note: string) => Promise<void>;
  onClose: () => void;
  /** A text that says what will happen. */
  children: ReactNode;
}

/** Asks for a report's comment or an action's reason. After a failure it stays open, with what was typed. */
export function NoteDialog(props: NoteDialogProps): ReactNode {
  const { title, quote, label, missing, action, isDangerous, describe, onSubmit, onClose, children } = props;
  const [note, setNote] = useState('');
  const [problem, setProblem] = useState<string>();
  const { run, isBusy } = useAction((error) => setProblem(describe(error)));

  // The dialog is a portal, because its button can sit in a line of text whose styles must not reach it.
  return createPortal(
    <Dialog title={title} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (missing && !note.trim()) setProblem(missing);
          else run(() => onSubmit(note).then(onClose));
        }}
      >
        {quote && <Quote dir="auto">{quote}</Quote>}
        <p>{children}</p>
        <TextField
          label={label}
          value={note}
          maxLength={MAX_NOTE_LENGTH}
          autoComplete="off"
          onChange={setNote}
        />
        {problem && <Problem>{problem}</Problem>}
        <button className={isDangerous ? 'button danger' : 'button primary'} aria-disabled={isBusy}>
          {action}
        </button>
      </form>
    </Dialog>,
    document.body,
  );
}
