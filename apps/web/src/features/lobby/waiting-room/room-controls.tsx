import type { TableNames, TableView } from '@gaigel/client';
import { Bot, DoorOpen, Play, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { useFormats } from '../../../shared/language/formats';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { playerIn } from '../use-names';
import { ConfirmDialog } from '../../../shared/ui/confirm-dialog';
import { nameOf } from '../../../shared/ui/player-name';
import { useAction } from '../../../shared/ui/use-action';
import { BotLevelChoice } from '../../../game/settings/bot-level-choice';
import { useLastChoices } from '../../../game/settings/last-choices';
import { BackOutButton, Declines } from '../rematch/rematch-answers';
import { REMATCH_TEXTS } from '../rematch/rematch-texts';
import { ROOM_TEXTS } from '../room-texts';

interface ControlsProps {
  view: TableView;
  isHost: boolean;
}

/** Says what and whom the table waits for, and lets its host fill the seats and start the match. */
export function StartControls({
  view,
  names,
  isHost,
}: ControlsProps & { names: TableNames | undefined }): ReactNode {
  const texts = useTexts(ROOM_TEXTS);
  const rematchTexts = useTexts(REMATCH_TEXTS);
  const { list } = useFormats();
  const { botLevel: level } = useLastChoices();
  const { run, isBusy } = useAction();
  const [isAsking, setAsking] = useState(false);
  const namesOf = (ids: string[]): string => list(ids.map((id) => nameOf({ player: playerIn(names, id) })));

  const empty = view.seats.filter(({ occupant }) => !occupant);
  const expectedIds = empty.flatMap(({ reservedForId }) => reservedForId ?? []);
  const unagreedIds = view.seats.flatMap(
    ({ occupant, mustAgree }) => (mustAgree && occupant?.playerId) || [],
  );
  const free = empty.length - expectedIds.length;
  const isFull = empty.length === 0;
  const isHeldUp = isFull && unagreedIds.length > 0;
  const takesBots = isHost && !isFull && !view.settings.rated;

  const fill = (): void =>
    run(() => Promise.all(empty.map(({ number: seat }) => client.tables.seatBot(view.id, { seat, level }))));

  function goAhead(): void {
    if (isHeldUp) return;
    if (isFull) run(() => client.tables.start(view.id));
    else if (expectedIds.length > 0) setAsking(true);
    else fill();
  }

  return (
    <>
      <div role="status">
        {names && <Declines declines={view.rematchDeclines} playerOf={(id) => playerIn(names, id)} />}
        {names && expectedIds.length > 0 && <p>{rematchTexts.missing(namesOf(expectedIds))}</p>}
        {free > 0 && <p>{texts.missing(free)}</p>}
        {names && unagreedIds.length > 0 && <p>{texts.unagreed(namesOf(unagreedIds))}</p>}
        {isFull && !isHeldUp && <p>{isHost ? texts.youStart : texts.hostStarts}</p>}
        {view.rematchOfId && !isFull && <p className="muted">{texts.rematchStarts}</p>}
      </div>
      {takesBots && <BotLevelChoice />}
      {(takesBots || (isHost && isFull)) && (
        <button
          className={isFull ? 'button primary' : 'button'}
          aria-disabled={isBusy || isHeldUp}
          onClick={goAhead}
        >
          {isFull ? <Play /> : <Bot />} {isFull ? texts.start : texts.fill}
        </button>
      )}
      {isAsking && expectedIds.length > 0 && (
        <ConfirmDialog
          title={texts.withoutTitle(namesOf(expectedIds))}
          action={texts.fill}
          onConfirm={fill}
          onClose={() => setAsking(false)}
        >
          {texts.withoutText}
        </ConfirmDialog>
      )}
    </>
  );
}

function ExitButton({ tableId, way }: { tableId: string; way: 'leave' | 'close' }): ReactNode {
  const texts = useTexts(ROOM_TEXTS);
  const [, navigate] = useLocation();
  const { run } = useAction();
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button className="button quiet" onClick={() => setAsking(true)}>
        {way === 'leave' ? <DoorOpen /> : <Trash2 />} {texts[way]}
      </button>
      {isAsking && (
        <ConfirmDialog
          title={`${texts[way]}?`}
          action={texts[way]}
          onConfirm={() =>
            run(() => client.tables[way](tableId).then(() => navigate('/', { replace: true })))
          }
          onClose={() => setAsking(false)}
        >
          {texts[`${way}Text`]}
        </ConfirmDialog>
      )}
    </>
  );
}

/** Leaves the table. At a rematch this withdraws the player, and not even the host calls it off for the others. */
export function LeaveButton({ view }: { view: TableView }): ReactNode {
  const [, navigate] = useLocation();
  if (view.rematchOfId === null) return <ExitButton tableId={view.id} way="leave" />;
  return <BackOutButton offerId={view.id} hasAsked onDone={() => navigate('/', { replace: true })} />;
}

export function ExitControls({ view, isHost }: ControlsProps): ReactNode {
  return (
    <div className="row">
      <LeaveButton view={view} />
      {isHost && <ExitButton tableId={view.id} way="close" />}
    </div>
  );
}
