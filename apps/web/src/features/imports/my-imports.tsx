import { type ReactNode, useState } from 'react';
import { useFormats } from '../../shared/language/formats';
import { useTexts } from '../../shared/language/texts';
import { client } from '../../shared/session/client';
import { ConfirmDialog } from '../../shared/ui/confirm-dialog';
import { Paged } from '../../shared/ui/paged';
import { showToast } from '../../shared/ui/toasts';
import { useAction } from '../../shared/ui/use-action';
import { IMPORT_TEXTS } from './import-texts';
import { forgetRemovedHands, RemoveImportButton } from './remove-import-button';
import { HandList } from '../archive/result-lists';

export function MyImports({ playerId, onRemoved }: { playerId: string; onRemoved: () => void }): ReactNode {
  const texts = useTexts(IMPORT_TEXTS);
  const { number } = useFormats();
  const [isAsking, setAsking] = useState(false);
  const [removed, setRemoved] = useState(0);
  const { run, isBusy } = useAction();

  async function removeAll(): Promise<void> {
    setRemoved(0);
    try {
      for await (const hands of client.imports.removeAll()) setRemoved((before) => before + hands);
      showToast(texts.allRemoved);
    } finally {
      onRemoved();
      await forgetRemovedHands();
    }
  }

  return (
    <section className="stack">
      <h2>{texts.mine}</h2>
      <Paged
        queryKey={['my imports', playerId]}
        load={(after) => client.imports.mine({ after })}
        empty={texts.noneOfMine}
      >
        {(hands) => (
          <>
            <div className="row">
              <button className="button small" aria-disabled={isBusy} onClick={() => setAsking(!isBusy)}>
                {isBusy ? texts.removing(number(removed)) : texts.removeAll}
              </button>
            </div>
            <HandList
              items={hands}
              playerId={playerId}
              action={({ id }) => <RemoveImportButton handId={id} as="importer" onRemoved={onRemoved} />}
            />
          </>
        )}
      </Paged>
      {isAsking && (
        <ConfirmDialog
          title={texts.removeAllQuestion}
          action={texts.removeAll}
          onConfirm={() => run(removeAll)}
          onClose={() => setAsking(false)}
        >
          {texts.removeAllText}
        </ConfirmDialog>
      )}
    </section>
  );
}
