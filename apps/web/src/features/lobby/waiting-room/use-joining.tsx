import type { TableView } from '@gaigel/client';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { AccountLink } from '../../accounts/account-link';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { useMe } from '../../../shared/session/session';
import { useAction } from '../../../shared/ui/use-action';
import { ensureNamedPlayer, NameField, showFailureUnlessOfName } from '../../accounts/own-name';
import { BackOutButton } from '../rematch/rematch-answers';
import { REMATCH_TEXTS } from '../rematch/rematch-texts';
import { ROOM_TEXTS } from '../room-texts';
import { isOpenTo } from './seat-list';
import { SettingsChanges } from '../settings-changes';
import { SettingsSummary } from '../../../game/settings/settings-summary';
import { useSettled } from '../use-settled';

interface Joining {
  /** Takes a certain seat. It is undefined for a visitor who may not sit down. */
  sit?: (seat: number) => void;
  /** The panel with the settings and the form that a visitor sees while a seat is free. */
  offer: ReactNode;
}

/**
 * Lets the viewer sit down, through the form or at a certain seat. Both use the name and the settings that the form
 * shows.
 */
export function useJoining(view: TableView, inviteCode: string | null): Joining {
  const { id, settings, settingsDigest, agreedSettings } = view;
  const texts = useTexts(ROOM_TEXTS);
  const rematchTexts = useTexts(REMATCH_TEXTS);
  const me = useMe();
  const [, navigate] = useLocation();
  const [firstSeen] = useState(settings);
  const isSettled = useSettled(settingsDigest);
  const { run, isBusy } = useAction(showFailureUnlessOfName);
  const isHost = me?.id === view.hostId;
  const isSeated = view.mySeat !== null;
  const isExpected = view.seats.some(({ reservedForId }) => reservedForId === me?.id);

  function sit(seat?: number): void {
    // Changing seats does not agree to the settings, so the request carries no digest.
    if (isSeated) run(() => client.tables.join(id, { seat }));
    else if (isSettled)
      run(() => ensureNamedPlayer().then(() => client.tables.join(id, { seat, inviteCode, settingsDigest })));
  }

  if (isSeated || !view.seats.some((seat) => isOpenTo(seat, me?.id))) return { sit, offer: null };

  const needsAccount = settings.rated && !me?.isRegistered;
  const accept = agreedSettings ? rematchTexts.acceptChanged : rematchTexts.accept;
  const offer = (
    <section className="panel stack">
      {!isHost && (
        <>
          <h2>{texts.settings}</h2>
          <SettingsChanges from={agreedSettings ?? (isExpected ? settings : firstSeen)} to={settings} />
          <SettingsSummary settings={settings} />
        </>
      )}
      {needsAccount ? (
        <p>
          {texts.needsAccount} <AccountLink />
        </p>
      ) : (
        <form
          className="stack"
          onSubmit={(event) => {
            event.preventDefault();
            sit();
          }}
        >
          <NameField />
          <button className="button primary" aria-disabled={isBusy || !isSettled}>
            {isExpected ? accept : texts.sitDown}
          </button>
          {!me && (
            <p>
              <AccountLink>{texts.haveAccount}</AccountLink>
            </p>
          )}
        </form>
      )}
      {isExpected && (
        <BackOutButton offerId={id} hasAsked={false} onDone={() => navigate('/', { replace: true })} />
      )}
    </section>
  );
  return needsAccount ? { offer } : { sit, offer };
}
