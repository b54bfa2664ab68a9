import type { TableView } from '@gaigel/client';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { useTexts } from '../../shared/language/texts';
import { client } from '../../shared/session/client';
import { ConfirmDialog } from '../../shared/ui/confirm-dialog';
import { useAction } from '../../shared/ui/use-action';
import { PRACTICE_TEXTS } from './practice-texts';
import styles from './practice.module.css';

/**
 * Offers to try again or to return to the replay. Both close this table, so that it does not linger among the player's
 * own.
 */
export function PracticeExits({ view }: { view: TableView }): ReactNode {
  const texts = useTexts(PRACTICE_TEXTS);
  const [, navigate] = useLocation();
  const { run, isBusy } = useAction();
  const [asked, setAsked] = useState<'again' | 'back' | null>(null);
  const { handId, step } = view.practice!;
  const seat = view.mySeat!;
  const level = view.seats.find(({ occupant }) => occupant?.botLevel)!.occupant!.botLevel!;

  function leaveFor(address: string): void {
    navigate(address, { replace: true });
    // A failure is ignored, because a practice table that stays open expires.
    if (!view.closed) client.tables.close(view.id).catch(() => undefined);
  }

  async function tryAgain(): Promise<void> {
    leaveFor(`/table/${(await client.practice.create({ handId, step, seat, level })).tableId}`);
  }

  const exits = { again: () => run(tryAgain), back: () => leaveFor(`/replay/${handId}?step=${step}`) };
  const exitBy = (way: keyof typeof exits): void => (view.phase === 'ended' ? exits[way]() : setAsked(way));

  return (
    <div className={styles.exits}>
      <button className="button primary" aria-disabled={isBusy} onClick={() => exitBy('again')}>
        {texts.again}
      </button>
      <button className="button" onClick={() => exitBy('back')}>
        {texts.back}
      </button>
      {asked && (
        <ConfirmDialog
          title={`${texts[asked]}?`}
          action={texts[asked]}
          onConfirm={exits[asked]}
          onClose={() => setAsked(null)}
        >
          {texts.endsHand}
        </ConfirmDialog>
      )}
    </div>
  );
}

/** Replaces the score sheet at a practice table. */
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

export function PracticeBadge(): ReactNode {
  return <p className={`badge ${styles.badge}`}>{useTexts(PRACTICE_TEXTS).practice}</p>;
}
