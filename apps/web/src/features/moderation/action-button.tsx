import { isFailure, type ModeratedPlayer } from '@gaigel/client';
import { type ReactNode, useState } from 'react';
import { describeFailure } from '../../shared/language/failures';
import { useTexts } from '../../shared/language/texts';
import { client, queries } from '../../shared/session/client';
import { showToast } from '../../shared/ui/toasts';
import { MODERATION_TEXTS } from './moderation-texts';
import { NoteDialog, REASON_TEXTS } from '../../shared/ui/note-dialog';

interface ActionButtonProps {
  action: keyof (typeof MODERATION_TEXTS)['en']['actions'];
  /** The id of the text, player, table or report. */
  target: string;
  quote?: string;
  /** An icon that replaces the label. */
  icon?: ReactNode;
}

/** Reloads the moderation queries but for the lists of reports, so that a report stays in sight for a second action. */
function refresh(): Promise<void> {
  return queries.invalidateQueries({
    predicate: ({ queryKey: [area, part] }) => area === 'moderation' && part !== 'open' && part !== 'closed',
  });
}

export function ActionButton({ action, target, quote, icon }: ActionButtonProps): ReactNode {
  const texts = useTexts(MODERATION_TEXTS);
  const { reason, missingReason } = useTexts(REASON_TEXTS);
  const [isOpen, setOpen] = useState(false);
  const label = texts.actions[action];

  async function submit(note: string): Promise<void> {
    try {
      await client.moderation[action](target, note);
      showToast(texts.done[action]);
    } finally {
      // The data is reloaded after a refusal too, which often means that another moderator was quicker.
      void refresh();
    }
  }

  function describe(error: unknown): string {
    return isFailure(error, 'NOT_FOUND') ? texts.gone : describeFailure(error);
  }

  return (
    <>
      <button
        className={icon ? 'button quiet small' : 'button small'}
        aria-label={icon ? `${label}: ${quote}` : undefined}
        title={icon ? label : undefined}
        onClick={() => setOpen(true)}
      >
        {icon ?? label}
      </button>
      {isOpen && (
        <NoteDialog
          {...{ quote, describe }}
          title={`${label}?`}
          label={reason}
          missing={missingReason}
          action={label}
          isDangerous={action !== 'unban' && action !== 'dismissReport'}
          onSubmit={submit}
          onClose={() => setOpen(false)}
        >
          {texts.effects[action]}
        </NoteDialog>
      )}
    </>
  );
}

export function BanButton({ player: { id, name, isBanned } }: { player: ModeratedPlayer }): ReactNode {
  const action = isBanned ? 'unban' : 'ban';
  // With the key, a dialog that was opened to ban never turns into one that unbans.
  return <ActionButton key={action} action={action} target={id} quote={name} />;
}
