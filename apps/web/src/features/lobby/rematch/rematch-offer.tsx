import type { Player, RematchOffer } from '@gaigel/client';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useFormats } from '../../../shared/language/formats';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { useMe } from '../../../shared/session/session';
import { tellApart } from '../../../shared/ui/namesakes';
import { nameOf } from '../../../shared/ui/player-name';
import { useAction } from '../../../shared/ui/use-action';
import { BackOutButton, Declines } from './rematch-answers';
import { goToTable } from '../go-to-table';
import { REMATCH_TEXTS } from './rematch-texts';
import styles from './rematch.module.css';
import { ROOM_TEXTS } from '../room-texts';
import { SettingsChanges } from '../settings-changes';
import { useSettled } from '../use-settled';

function WhoIsComing({ offer: { seats, rematchDeclines } }: { offer: RematchOffer }): ReactNode {
  const texts = useTexts(REMATCH_TEXTS);
  const { list } = useFormats();
  const myId = useMe()?.id;
  const asking = seats.flatMap(({ occupant }) => (occupant?.playerId ? [occupant.player] : []));
  const missing = seats.flatMap(({ reservedForId, reservedFor }) => (reservedForId ? [reservedFor] : []));
  const distinct = tellApart([...asking, ...missing, ...rematchDeclines.map(({ player }) => player)]);
  const namesOf = (players: (Player | null)[]): string =>
    list(players.map((player) => (player?.id === myId ? texts.you : nameOf({ player: distinct(player) }))));

  return (
    <div role="status">
      <strong>{texts.rematch}</strong>
      <p>{texts.askedBy(namesOf(asking))}</p>
      {missing.length > 0 && <p>{texts.missing(namesOf(missing))}</p>}
      <Declines
        declines={rematchDeclines}
        playerOf={(id) => distinct(rematchDeclines.find(({ playerId }) => playerId === id)?.player)}
      />
    </div>
  );
}

/** Shows an open rematch, with the settings that have changed since the match and buttons to answer. */
export function RematchOfferCard({ offer }: { offer: RematchOffer }): ReactNode {
  const { id, mySeat, settings, settingsDigest, agreedSettings } = offer;
  const texts = useTexts(REMATCH_TEXTS);
  const { agree } = useTexts(ROOM_TEXTS);
  const { run, isBusy } = useAction();
  const isSettled = useSettled(settingsDigest, { isNew: true });
  const hasAsked = mySeat !== null;

  async function accept(): Promise<void> {
    await (hasAsked ? client.tables.agree(id, settingsDigest) : client.tables.join(id, { settingsDigest }));
    goToTable(id, { rematchOfId: offer.rematchOfId });
  }

  return (
    <div className={styles.offer} role="group" aria-label={texts.rematch}>
      <WhoIsComing offer={offer} />
      {agreedSettings && <SettingsChanges from={agreedSettings} to={settings} />}
      <div className={styles.answers}>
        {hasAsked && !agreedSettings ? (
          <Link className="button primary" href={`/table/${id}`}>
            {texts.toTable}
          </Link>
        ) : (
          <button
            className="button primary"
            aria-disabled={isBusy || !isSettled}
            onClick={() => isSettled && run(accept)}
          >
            {hasAsked ? agree : agreedSettings ? texts.acceptChanged : texts.accept}
          </button>
        )}
        <BackOutButton offerId={id} hasAsked={hasAsked} />
      </div>
    </div>
  );
}
