import type { TableNames, TablePresence, TableView } from '@gaigel/client';
import clsx from 'clsx';
import { Pencil, Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { GAME_TERMS } from '../../../shared/language/game-terms';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { useMe } from '../../../shared/session/session';
import { playerIn } from '../use-names';
import { ConfirmDialog } from '../../../shared/ui/confirm-dialog';
import { nameOf, PlayerName } from '../../../shared/ui/player-name';
import { useAction } from '../../../shared/ui/use-action';
import { useLastChoices } from '../../../game/settings/last-choices';
import { RenameDialog } from './rename-dialog';
import { ROOM_TEXTS } from '../room-texts';
import { hasPartners } from '../../../game/settings/setting-words';
import styles from '../waiting-room.module.css';

type Seat = TableView['seats'][number];

interface SeatListProps {
  view: TableView;
  names: TableNames | undefined;
  presence: TablePresence | undefined;
  /** This is undefined for a visitor who may not sit down. */
  onSit?: (seat: number) => void;
}

export function isOpenTo({ occupant, reservedForId }: Seat, playerId: string | undefined): boolean {
  return !occupant && (reservedForId === null || reservedForId === playerId);
}

function SeatRow({ seat, view, names, presence, onSit }: SeatListProps & { seat: Seat }): ReactNode {
  const texts = useTexts(ROOM_TEXTS);
  const place = useTexts(GAME_TERMS).seat(seat.number);
  const me = useMe();
  const myId = me?.id;
  const { botLevel } = useLastChoices();
  const { run } = useAction();
  const [dialog, setDialog] = useState<'remove' | 'replace' | 'rename' | null>(null);
  const { number, occupant, reservedForId, mustAgree } = seat;
  const isHost = myId === view.hostId;
  const isMine = number === view.mySeat;
  const playerId = occupant?.playerId ?? reservedForId;
  const who = { ...occupant, player: playerIn(names, playerId) };
  const isHere = presence?.seats.includes(number);
  const notes = occupant
    ? [
        isMine && texts.you,
        playerId === view.hostId && texts.host,
        presence && !isMine && (isHere ? texts.connected : texts.away),
        mustAgree && texts.mustAgree,
      ]
    : [playerId === myId ? texts.reservedForYou : texts.reserved];
  const name = playerId && !who.player ? '…' : <PlayerName who={who} linked={false} />;

  const close = (): void => setDialog(null);
  const clear = (): void => run(() => client.tables.clearSeat(view.id, number));
  const seatBot = (): void => run(() => client.tables.seatBot(view.id, { seat: number, level: botLevel }));

  /** A bot is seated or removed without a confirmation, since one more tap undoes either. */
  function changeOccupant(): void {
    if (playerId) setDialog(occupant ? 'remove' : 'replace');
    else if (occupant) clear();
    else seatBot();
  }

  return (
    <li className={clsx(styles.seat, !occupant && styles.empty, isMine && styles.mine)}>
      <span className={clsx(styles.number, (isHere ?? false) && styles.here)} role="img" aria-label={place}>
        {number + 1}
      </span>
      <div className={styles.occupant}>
        {(occupant ?? playerId) ? name : texts.free}
        {playerId && <small>{notes.filter(Boolean).join(' · ')}</small>}
      </div>
      {isMine && me?.isRegistered === false && (
        <button className="button quiet icon" aria-label={texts.rename} onClick={() => setDialog('rename')}>
          <Pencil />
        </button>
      )}
      {onSit && isOpenTo(seat, myId) && (
        <button
          className="button small"
          aria-label={`${texts.sitHere}: ${place}`}
          onClick={() => onSit(number)}
        >
          {texts.sitHere}
        </button>
      )}
      {/* One button both seats a bot and clears the seat, so that it keeps the focus. */}
      {isHost && !isMine && (occupant !== null || !view.settings.rated) && (
        <button
          className={clsx('button', occupant ? 'quiet icon' : 'small')}
          aria-label={`${occupant ? texts.remove : texts.addBot}: ${place}`}
          onClick={changeOccupant}
        >
          {occupant ? (
            <X />
          ) : (
            <>
              <Plus /> {texts.bot}
            </>
          )}
        </button>
      )}
      {dialog === 'remove' && occupant && (
        <ConfirmDialog
          title={texts.removeTitle(nameOf(who))}
          action={texts.remove}
          onConfirm={clear}
          onClose={close}
        >
          {texts.removeText}
        </ConfirmDialog>
      )}
      {dialog === 'replace' && reservedForId && (
        <ConfirmDialog
          title={texts.withoutTitle(nameOf(who))}
          action={texts.addBot}
          onConfirm={seatBot}
          onClose={close}
        >
          {texts.withoutText}
        </ConfirmDialog>
      )}
      {dialog === 'rename' && me && <RenameDialog me={me} onClose={close} />}
    </li>
  );
}

export function SeatList(props: SeatListProps): ReactNode {
  const texts = useTexts(ROOM_TEXTS);
  const { seats, settings } = props.view;
  const list = (some: Seat[]): ReactNode => (
    <ul className={styles.seats}>
      {some.map((seat) => (
        <SeatRow key={`${seat.number} ${seat.occupant?.playerId ?? ''}`} seat={seat} {...props} />
      ))}
    </ul>
  );
  if (!hasPartners(seats.length)) return list(seats);
  if (settings.seating === 'umschlagen')
    return (
      <>
        {list(seats)}
        <p className="muted">{texts.partnersDrawn}</p>
      </>
    );
  return [0, 1].map((side) => (
    <div key={side} className={styles.side}>
      <h3>{texts.side(side)}</h3>
      {list(seats.filter((seat) => seat.side === side))}
    </div>
  ));
}
