import type { Tournament } from '@gaigel/client';
import { type ReactNode, useState } from 'react';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { createSavedStore } from '../../../shared/store';
import { Dialog } from '../../../shared/ui/dialog';
import { TextField } from '../../../shared/ui/text-field';
import { useAction } from '../../../shared/ui/use-action';
import { ORGANISER_TEXTS } from './organiser-texts';

const DEFAULT_MINUTES = 60;
const MAX_MINUTES = 600;

const lastTimer = createSavedStore<{ minutes: number }>('gaigel.timer');

export function TimerDialog({
  tournament,
  onClose,
}: {
  tournament: Tournament;
  onClose: () => void;
}): ReactNode {
  const texts = useTexts(ORGANISER_TEXTS);
  const [typed, setTyped] = useState(String(lastTimer.get()?.minutes ?? DEFAULT_MINUTES));
  const { run, isBusy } = useAction();

  function set(minutes: number | null): void {
    if (minutes !== null) lastTimer.set({ minutes });
    run(() => client.tournaments.setRoundTimer(tournament.id, minutes).then(onClose));
  }

  return (
    <Dialog title={texts.timer} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          set(Number(typed));
        }}
      >
        <TextField
          label={texts.minutes}
          hint={texts.timerHint}
          type="number"
          min={1}
          max={MAX_MINUTES}
          required
          value={typed}
          onChange={setTyped}
        />
        <div className="row spread">
          <button className="button primary" aria-disabled={isBusy}>
            {texts.startTimer}
          </button>
          {tournament.timerEndsAt && (
            <button type="button" className="button" aria-disabled={isBusy} onClick={() => set(null)}>
              {texts.clearTimer}
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
