import type { TableNames, TablePresence, TableView } from '@gaigel/client';
import { SlidersHorizontal } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTexts } from '../../../shared/language/texts';
import { ReportTableButton } from '../../moderation/report-button';
import { useMe } from '../../../shared/session/session';
import { Dialog } from '../../../shared/ui/dialog';
import { Loading } from '../../../shared/ui/loaded';
import { Page } from '../../../shared/ui/page';
import { Agreement } from './agreement';
import { Invitation } from '../invitation';
import { REMATCH_TEXTS } from '../rematch/rematch-texts';
import { ExitControls, LeaveButton, StartControls } from './room-controls';
import { ROOM_TEXTS } from '../room-texts';
import { SeatList } from './seat-list';
import { SettingsSummary } from '../../../game/settings/settings-summary';
import { useJoining } from './use-joining';
import styles from '../waiting-room.module.css';

const ChangeSettings = lazy(() => import('../new-table/change-settings'));

interface WaitingRoomProps {
  view: TableView;
  names: TableNames | undefined;
  presence: TablePresence | undefined;
  inviteCode: string | null;
  /** The chat panel. */
  children?: ReactNode;
}

/** Shows a table before its match has started. */
export function WaitingRoom({ view, names, presence, inviteCode, children }: WaitingRoomProps): ReactNode {
  const texts = useTexts(ROOM_TEXTS);
  const { rematch } = useTexts(REMATCH_TEXTS);
  const isHost = useMe()?.id === view.hostId;
  const isMember = isHost || view.mySeat !== null;
  const { sit, offer } = useJoining(view, inviteCode);
  const [isChanging, setChanging] = useState(false);
  const hasRoom = view.seats.some(({ occupant, reservedForId }) => !occupant && reservedForId === null);
  const hasUseForLink = hasRoom || view.settings.onlookers;

  return (
    <Page title={names?.name ?? (view.rematchOfId ? rematch : texts.title(view.seats.length))}>
      <div className={styles.room}>
        <div className="stack">
          <Agreement view={view} />
          {offer}
          <section className="panel stack">
            <h2>{texts.seats}</h2>
            <SeatList view={view} names={names} presence={presence} onSit={sit} />
            <StartControls {...{ view, names, isHost }} />
            {view.rematchOfId && isMember && <LeaveButton view={view} />}
          </section>
          {children}
        </div>
        <div className="stack">
          {isMember && hasUseForLink && (
            <Invitation view={view} isFirst={isHost && hasRoom && !view.rematchOfId} />
          )}
          {(isHost || !offer) && (
            <section className="panel stack">
              <div className="row spread">
                <h2>{texts.settings}</h2>
                {isHost && (
                  <button className="button small" onClick={() => setChanging(true)}>
                    <SlidersHorizontal /> {texts.change}
                  </button>
                )}
              </div>
              <SettingsSummary settings={view.settings} />
            </section>
          )}
          {!view.rematchOfId && isMember && <ExitControls view={view} isHost={isHost} />}
          <ReportTableButton tableId={view.id} name={names?.name} />
        </div>
      </div>
      {isChanging && isHost && (
        <Dialog title={texts.changeTitle} onClose={() => setChanging(false)}>
          <Suspense fallback={<Loading />}>
            <ChangeSettings view={view} onDone={() => setChanging(false)} />
          </Suspense>
        </Dialog>
      )}
    </Page>
  );
}
