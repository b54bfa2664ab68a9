import type { TableView } from '@gaigel/client';
import { Bot, DoorOpen, Play, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { useTexts } from '../language/texts';
import { client } from '../session/client';
import { ConfirmDialog } from '../ui/confirm-dialog';
import { useAction } from '../ui/use-action';
import { BotLevelChoice } from './bot-level-choice';
import { useHabits } from './habits';
import { ROOM_TEXTS } from './room-texts';

interface ControlsProps {
  view: TableView;
  isHost: boolean;
}

/** Says what the table waits for, and lets its host get it going. */
export function StartControls({ view, isHost }: ControlsProps): ReactNode {
  const texts = useTexts(ROOM_TEXTS);
  const { botLevel: level } = useHabits();
  const { run, isBusy } = useAction();
  const empty = view.seats.filter(({ occupant }) => !occupant);
  const isFull = empty.length === 0;
  const takesBots = isHost && !isFull && !view.settings.rated;
  const waitingFor = view.rematchOfId ? texts.rematchStarts : texts.missing(empty.length);
  const fill = (): Promise<unknown> =>
    Promise.all(empty.map(({ number: seat }) => client.tables.seatBot(view.id, { seat, level })));

  return (
    <>
      {takesBots && <BotLevelChoice />}
      <div className="row spread">
        <p role="status">{!isFull ? waitingFor : isHost ? texts.youStart : texts.hostStarts}</p>
        {(takesBots || (isHost && isFull)) && (
          <button
            className={isFull ? 'button primary' : 'button'}
            aria-disabled={isBusy}
            onClick={({ detail: clicks }) => {
              if (clicks <= 1) run(isFull ? () => client.tables.start(view.id) : fill);
            }}
          >
            {isFull ? <Play /> : <Bot />} {isFull ? texts.start : texts.fill}
          </button>
        )}
      </div>
    </>
  );
}

export function ExitControls({ view, isHost }: ControlsProps): ReactNode {
  const texts = useTexts(ROOM_TEXTS);
  const [, navigate] = useLocation();
  const { run } = useAction();
  const [isAsking, setAsking] = useState(false);
  const exitBy = (way: 'leave' | 'close'): void =>
    run(() => client.tables[way](view.id).then(() => navigate('/')));

  return (
    <div className="row">
      <button className="button quiet" onClick={() => exitBy('leave')}>
        <DoorOpen /> {texts.leave}
      </button>
      {isHost && (
        <button className="button quiet" onClick={() => setAsking(true)}>
          <Trash2 /> {texts.close}
        </button>
      )}
      {isAsking && (
        <ConfirmDialog
          title={`${texts.close}?`}
          action={texts.close}
          onConfirm={() => exitBy('close')}
          onClose={() => setAsking(false)}
        >
          {texts.closeText}
        </ConfirmDialog>
      )}
    </div>
  );
}
