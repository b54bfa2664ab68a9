import { useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { describeFailure } from '../../shared/language/failures';
import { useTexts } from '../../shared/language/texts';
import { NoteDialog, REASON_TEXTS } from '../../shared/ui/note-dialog';
import { useIsModerator, useMe } from '../../shared/session/session';
import { client, queries } from '../../shared/session/client';
import { ConfirmDialog } from '../../shared/ui/confirm-dialog';
import { showToast } from '../../shared/ui/toasts';
import { useAction } from '../../shared/ui/use-action';
import { IMPORT_TEXTS } from './import-texts';

interface RemoveImportProps {
  handId: string;
  onRemoved?: () => void;
}

/** Clears the query cache after a removal, since any cached list, replay or figure may hold a removed hand. */
export function forgetRemovedHands(): Promise<void> {
  queries.removeQueries({ queryKey: ['replay'] });
  return queries.invalidateQueries();
}

function useImporter(handId: string, isNeeded: boolean): { id: string; name: string } | null | undefined {
  const me = useMe();
  return useQuery({
    queryKey: ['importer', handId, me?.id],
    queryFn: () => client.imports.importer(handId),
    enabled: isNeeded && me !== null,
  }).data;
}

export function RemoveImportButton({
  handId,
  as,
  onRemoved,
}: RemoveImportProps & { as: 'importer' | 'moderator' }): ReactNode {
  const texts = useTexts(IMPORT_TEXTS);
  const { reason, missingReason } = useTexts(REASON_TEXTS);
  const [isAsking, setAsking] = useState(false);
  const { run, isBusy } = useAction();
  const importer = useImporter(handId, isAsking && as === 'moderator');
  const close = (): void => setAsking(false);

  async function finish(removal: Promise<void>): Promise<void> {
    await removal;
    showToast(texts.removed);
    onRemoved?.();
    void forgetRemovedHands();
  }

  return (
    <>
      <button className="button small" aria-disabled={isBusy} onClick={() => setAsking(true)}>
        <Trash2 /> {texts.remove}
      </button>
      {isAsking && as === 'importer' && (
        <ConfirmDialog
          title={texts.removeOne}
          action={texts.remove}
          onConfirm={() => run(() => finish(client.imports.remove([handId])))}
          onClose={close}
        >
          {texts.removeOneText}
        </ConfirmDialog>
      )}
      {isAsking && as === 'moderator' && (
        <NoteDialog
          title={texts.removeOne}
          label={reason}
          missing={missingReason}
          action={texts.remove}
          isDangerous
          describe={describeFailure}
          onSubmit={(note) => finish(client.imports.removeAsModerator(handId, note))}
          onClose={close}
        >
          {texts.asModerator} {importer && texts.importedBy(importer.name)}
        </NoteDialog>
      )}
    </>
  );
}

/** Shows the button to the hand's importer and to moderators, and nothing to anybody else. */
export function RemoveImportIfAllowed(props: RemoveImportProps): ReactNode {
  const me = useMe();
  const importer = useImporter(props.handId, true);
  const isModerator = useIsModerator().data;
  if (importer === undefined) return null;
  if (importer !== null && importer.id === me?.id) return <RemoveImportButton {...props} as="importer" />;
  return isModerator && <RemoveImportButton {...props} as="moderator" />;
}
