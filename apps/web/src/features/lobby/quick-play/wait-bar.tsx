import type { OwnTicket } from '@gaigel/client';
import { Zap } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { GAME_TERMS, PRESETS } from '../../../shared/language/game-terms';
import { useTexts } from '../../../shared/language/texts';
import { SETTING_WORDS } from '../../../game/settings/setting-words';
import { client } from '../../../shared/session/client';
import { useMe } from '../../../shared/session/session';
import { useStore } from '../../../shared/store';
import { useAction } from '../../../shared/ui/use-action';
import { useLiveInBackground } from '../../../shared/session/use-live';
import { handleTicket, stopWaiting, useWait } from './wait';
import styles from './wait-bar.module.css';
import { WAIT_TEXTS } from './wait-texts';

const visibility = {
  get: (): boolean => !document.hidden,
  subscribe(listener: () => void): () => void {
    document.addEventListener('visibilitychange', listener);
    return () => document.removeEventListener('visibilitychange', listener);
  },
};

/**
 * Follows the player's ticket, which also renews it. While this is not mounted, the server matches the player with
 * nobody.
 */
function TicketFollower(): ReactNode {
  const { data } = useLiveInBackground(['my ticket'], () => client.quickPlay.followMyTicket());
  const hasHandled = useRef(false);
  useEffect(() => {
    if (!data) return;
    handleTicket(data.ticket, hasHandled.current);
    hasHandled.current = true;
  }, [data]);
  return null;
}

export function TicketSummary({ ticket: { rules, rated } }: { ticket: OwnTicket }): ReactNode {
  const terms = useTexts(GAME_TERMS);
  const words = useTexts(SETTING_WORDS);
  return [PRESETS[rules.preset], terms.players(rules.options.players), ...(rated ? [words.rated] : [])].join(
    ' · ',
  );
}

/**
 * Stops waiting without a confirmation, since the match could start while a dialog is open, and only a place in line is
 * lost.
 */
export function StopWaitingButton({ className }: { className: string }): ReactNode {
  const { run, isBusy } = useAction();
  return (
    <button className={className} aria-disabled={isBusy} onClick={() => run(stopWaiting)}>
      {useTexts(WAIT_TEXTS).stop}
    </button>
  );
}

/** Shows a wait for quick play on every page, wherever it began. */
export function WaitBar(): ReactNode {
  const texts = useTexts(WAIT_TEXTS);
  const me = useMe();
  const isVisible = useStore(visibility);
  const { ticket, isStopping } = useWait();
  return (
    <>
      {me && isVisible && !isStopping && <TicketFollower />}
      {ticket && (
        <aside className={styles.bar} aria-label={texts.title}>
          <Zap />
          <p role="status">
            <b>{texts.missing(ticket.playersMissing ?? 1)}</b>
            <small>
              <TicketSummary ticket={ticket} />
            </small>
          </p>
          <StopWaitingButton className="button small" />
        </aside>
      )}
    </>
  );
}
