import { lazy, type ReactNode, Suspense, useEffect } from 'react';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { Loading } from '../../shared/ui/loaded';
import { showToast } from '../../shared/ui/toasts';
import type { Scene } from './stage';
import { hasTimeToSpare } from './use-auto-dismiss';
import { useTableLesson } from './use-table-lesson';

const HandLesson = lazy(() => import('../lessons/hand-lesson'));

const TEXTS = defineTexts({
  en: {
    back: 'Back to the table',
    yourTurn: 'It is your turn.',
    clockRuns: "Your clock is running. You can go back to that decision from the hand's replay.",
  },
  de: {
    back: 'Zurück zum Tisch',
    yourTurn: 'Du bist dran.',
    clockRuns: 'Deine Zeit läuft. Zu dieser Entscheidung kommst du später über „Nachspielen“ zurück.',
  },
});

/**
 * Shows the lesson of a finished hand in place of the board. The page goes on following the table, so the player
 * stays connected, and is back at the board when their clock starts.
 */
export function TableLesson({ scene, handId }: { scene: Scene; handId: string }): ReactNode {
  const texts = useTexts(TEXTS);
  const { view, isClockRunning } = scene;
  const { close } = useTableLesson();
  useEffect(() => {
    if (!isClockRunning) return;
    close();
    showToast(texts.clockRuns);
  });
  if (isClockRunning) return null;

  const exits = (
    <>
      <button className="button small" onClick={close}>
        {texts.back}
      </button>
      <b role="alert">{view.awaitedSeat === view.mySeat && !hasTimeToSpare(view) && texts.yourTurn}</b>
    </>
  );
  return (
    <Suspense fallback={<Loading />}>
      <HandLesson
        {...{ handId, exits }}
        seat={view.mySeat!}
        mayPlayOn={view.phase === 'ended' || hasTimeToSpare(view)}
      />
    </Suspense>
  );
}
