import { Ban } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { ensurePlayer } from '../../../shared/session/session';
import { ConfirmDialog } from '../../../shared/ui/confirm-dialog';
import { showToast } from '../../../shared/ui/toasts';
import { useAction } from '../../../shared/ui/use-action';
import { BLOCK_TEXTS } from './block-texts';
import { refreshBlocks, useIsBlocked } from './use-blocks';

interface BlockButtonProps {
  playerId: string;
  name: string;
  /** Shows only the icon, for a parent that styles its own buttons. */
  isBare?: boolean;
}

/** Blocks a player after asking, or lifts the block. */
export function BlockButton({ playerId, name, isBare = false }: BlockButtonProps): ReactNode {
  const texts = useTexts(BLOCK_TEXTS);
  const isBlocked = useIsBlocked()(playerId);
  const [isAsking, setAsking] = useState(false);
  const { run, isBusy } = useAction();
  const label = isBlocked ? texts.unblockNamed(name) : texts.blockNamed(name);

  async function change(block: boolean): Promise<void> {
    await ensurePlayer();
    await (block ? client.blocks.block(playerId) : client.blocks.unblock(playerId));
    await refreshBlocks();
    showToast(block ? texts.blocked(name) : texts.unblocked(name));
  }

  return (
    <>
      <button
        className={isBare ? undefined : isBlocked ? 'button small' : 'button quiet small'}
        aria-label={label}
        title={isBare ? label : undefined}
        aria-disabled={isBusy}
        onClick={() => (isBlocked ? run(() => change(false)) : setAsking(true))}
      >
        {!isBlocked && <Ban />} {!isBare && (isBlocked ? texts.unblock : texts.block)}
      </button>
      {isAsking &&
        // The button can sit in a line of chat, whose styles must not reach the dialog.
        createPortal(
          <ConfirmDialog
            title={texts.question(name)}
            action={texts.block}
            onConfirm={() => run(() => change(true))}
            onClose={() => setAsking(false)}
          >
            {texts.effects}
          </ConfirmDialog>,
          document.body,
        )}
    </>
  );
}
