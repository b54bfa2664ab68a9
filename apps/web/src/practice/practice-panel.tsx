import type { TableView } from '@gaigel/client';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useTexts } from '../language/texts';
import { showSeatingFailure } from '../lobby/table-failures';
import { client } from '../session/client';
import { useAction } from '../ui/use-action';
import { PRACTICE_TEXTS } from './practice-texts';
import styles from './practice.module.css';

/** Either way this table is closed, so that it does not linger among the player's own. */
export function PracticeExits({ view }: { view: TableView }): ReactNode {
  const texts = useTexts(PRACTICE_TEXTS);
  const [, navigate] = useLocation();
  const { run, isBusy } = useAction(showSeatingFailure);
  const { handId, step } = view.practice!;
  const seat = view.mySeat!;
  const level = view.seats.find(({ occupant }) => occupant?.botLevel)!.occupant!.botLevel!;

  function leaveFor(address: string): void {
    navigate(address, { replace: true });
    // One that stays open expires.
    if (!view.closed) client.tables.close(view.id).catch(() => undefined);
  }

  async function tryAgain(): Promise<void> {
    leaveFor(`/table/${(await client.practice.create({ handId, step, seat, level })).tableId}`);
  }

  return (
    <div className={styles.exits}>
      <button className="button primary" aria-disabled={isBusy} onClick={() => run(tryAgain)}>
        {texts.again}
      </button>
      <button className="button" onClick={() => leaveFor(`/replay/${handId}?step=${step}`)}>
        {texts.back}
      </button>
    </div>
  );
}

/** Takes the place of the score sheet. */
export function PracticePanel({ view }: { view: TableView }): ReactNode {
  const texts = useTexts(PRACTICE_TEXTS);
  return (
    <section className={`panel ${styles.panel}`} aria-label={texts.practice}>
      <h2>{texts.practice}</h2>
      <p className="muted">{texts.meaning}</p>
      {view.phase !== 'ended' && <PracticeExits view={view} />}
    </section>
  );
}
