import type { TableNames, TablePresence, TableView } from '@gaigel/client';
import { type ReactNode, useState } from 'react';
import { useTexts } from '../language/texts';
import { client } from '../session/client';
import { ensurePlayer, suggestName, useMe } from '../session/session';
import { Page } from '../ui/page';
import { TextField } from '../ui/text-field';
import { useAction } from '../ui/use-action';
import { Invitation } from './invitation';
import { ExitControls, StartControls } from './room-controls';
import { ROOM_TEXTS } from './room-texts';
import { isOpenTo, SeatList } from './seat-list';
import { SettingsSummary } from './settings-summary';
import styles from './waiting-room.module.css';

interface WaitingRoomProps {
  view: TableView;
  names: TableNames | undefined;
  presence: TablePresence | undefined;
  inviteCode: string | null;
  /** The chat. */
  children?: ReactNode;
}

/** A table before its match. */
export function WaitingRoom({ view, names, presence, inviteCode, children }: WaitingRoomProps): ReactNode {
  const texts = useTexts(ROOM_TEXTS);
  const me = useMe();
  const [name, setName] = useState(suggestName);
  const { run, isBusy } = useAction();
  const isHost = me?.id === view.hostId;
  const isMember = isHost || view.mySeat !== null;
  const sit = (seat?: number): void =>
    run(() => ensurePlayer(name).then(() => client.tables.join(view.id, { seat, inviteCode })));

  return (
    <Page title={names?.name ?? (view.rematchOf ? texts.rematch : texts.title(view.seats.length))}>
      <div className={styles.room}>
        <div className="stack">
          {view.mySeat === null && view.seats.some((seat) => isOpenTo(seat, me?.id)) && (
            <form
              className="panel stack"
              onSubmit={(event) => {
                event.preventDefault();
                sit();
              }}
            >
              {!me && <TextField label={texts.yourName} value={name} onChange={setName} />}
              <button className="button primary" aria-disabled={isBusy}>
                {texts.sitDown}
              </button>
            </form>
          )}
          <section className="panel stack">
            <h2>{texts.seats}</h2>
            <SeatList view={view} names={names} presence={presence} onSit={sit} />
            <StartControls view={view} isHost={isHost} />
          </section>
          {children}
        </div>
        <div className="stack">
          {isMember && <Invitation view={view} />}
          <section className="panel stack">
            <h2>{texts.settings}</h2>
            <SettingsSummary settings={view.settings} />
          </section>
          {isMember && <ExitControls view={view} isHost={isHost} />}
        </div>
      </div>
    </Page>
  );
}
