import type { TableView } from '@gaigel/client';
import type { ReactNode } from 'react';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { bringIntoView } from '../../../shared/ui/page';
import { useAction } from '../../../shared/ui/use-action';
import { LeaveButton } from './room-controls';
import { ROOM_TEXTS } from '../room-texts';
import { SettingsChanges } from '../settings-changes';
import { useSettled } from '../use-settled';
import styles from '../waiting-room.module.css';

/** Asks a seated player to agree again after the host has changed the settings. */
export function Agreement({ view }: { view: TableView }): ReactNode {
  const { id, mySeat, settings, settingsDigest, agreedSettings } = view;
  const texts = useTexts(ROOM_TEXTS);
  const { run, isBusy } = useAction();
  const isSettled = useSettled(settingsDigest);
  if (mySeat === null || !agreedSettings) return null;

  return (
    <section ref={bringIntoView} className={`panel stack ${styles.question}`} aria-label={texts.agreeTitle}>
      <h2>{texts.agreeTitle}</h2>
      <SettingsChanges from={agreedSettings} to={settings} />
      <div className="row">
        <button
          className="button primary"
          aria-disabled={isBusy || !isSettled}
          onClick={() => isSettled && run(() => client.tables.agree(id, settingsDigest))}
        >
          {texts.agree}
        </button>
        <LeaveButton view={view} />
      </div>
    </section>
  );
}
