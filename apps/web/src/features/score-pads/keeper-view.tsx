import {
  addPadHand,
  addPadMatch,
  isPadFull,
  padPathOf,
  type PadSheet,
  scorePad,
  undoOnPad,
} from '@gaigel/client';
import { Pencil, Trash2, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { useTexts } from '../../shared/language/texts';
import { client } from '../../shared/session/client';
import { ConfirmDialog } from '../../shared/ui/confirm-dialog';
import { Dialog } from '../../shared/ui/dialog';
import { Page } from '../../shared/ui/page';
import { keep, pads } from './device';
import { HandEntry } from './hand-entry';
import type { KeptPad } from './kept-pads';
import { PadForm } from './pad-form';
import { PadHistory } from './pad-history';
import { PadScore } from './pad-score';
import { PAD_TEXTS } from './pad-texts';
import styles from './score-pads.module.css';
import { SharingPanel } from './sharing-panel';

/** The pad on the device that keeps it. Nothing here waits for the server. */
export function KeeperView({ pad }: { pad: KeptPad }): ReactNode {
  const texts = useTexts(PAD_TEXTS);
  const [, navigate] = useLocation();
  const [dialog, setDialog] = useState<'edit' | 'delete' | null>(null);
  const { id, sheet } = pad;
  const matches = scorePad(sheet);
  const { hands, winner } = matches.at(-1)!;
  const edit = (change: (latest: PadSheet) => PadSheet): void => keep(() => pads.edit(id, change));

  function startAfresh(): void {
    const fresh = {
      ...sheet,
      firstDealer: matches.at(-1)!.dealer ?? sheet.firstDealer,
      matches: [{ hands: [] }],
    };
    keep(() => navigate(padPathOf(pads.create(client.scorePads.newSecret(), fresh))));
  }

  function nextStep(): ReactNode {
    if (isPadFull(sheet)) {
      return (
        <>
          <p>{texts.full}</p>
          <button className="button primary" onClick={startAfresh}>
            {texts.samePeople}
          </button>
        </>
      );
    }
    if (winner !== null) {
      return (
        <button className={`button primary ${styles.big}`} onClick={() => edit(addPadMatch)}>
          {texts.anotherMatch}
        </button>
      );
    }
    return (
      <HandEntry
        names={sheet.names}
        number={hands.length + 1}
        onHand={(hand) => edit((latest) => addPadHand(latest, hand))}
      />
    );
  }

  return (
    <Page
      title={texts.title}
      narrow
      actions={
        <Link className="button quiet small" href="/pad">
          {texts.allPads}
        </Link>
      }
    >
      <PadScore {...{ sheet, matches }} />
      <div className={styles.entry}>
        {nextStep()}
        {(hands.length > 0 || matches.length > 1) && (
          <button className="button quiet" onClick={() => edit(undoOnPad)}>
            <Undo2 /> {hands.length > 0 ? texts.undoHand(hands.length) : texts.undoMatch}
          </button>
        )}
      </div>
      <PadHistory {...{ sheet, matches }} />
      <SharingPanel pad={pad} />
      <div className="row spread">
        <button className="button quiet small" onClick={() => setDialog('edit')}>
          <Pencil /> {texts.edit}
        </button>
        <button className="button quiet small" onClick={() => setDialog('delete')}>
          <Trash2 /> {texts.remove}
        </button>
      </div>
      {dialog === 'edit' && (
        <Dialog title={texts.edit} onClose={() => setDialog(null)}>
          <PadForm
            initial={sheet}
            action={texts.save}
            onSubmit={(edited) => {
              edit((latest) => ({ ...edited, matches: latest.matches }));
              setDialog(null);
            }}
          />
        </Dialog>
      )}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={`${texts.remove}?`}
          action={texts.remove}
          onClose={() => setDialog(null)}
          onConfirm={() => {
            navigate('/pad', { replace: true });
            keep(() => pads.ask(id, 'delete'));
          }}
        >
          {texts.removeText}
        </ConfirmDialog>
      )}
    </Page>
  );
}
