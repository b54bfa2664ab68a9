import type { ReactNode } from 'react';
import { Sheet } from '../../game/board/felt';
import { HandOutcome } from '../../game/board/hand-outcome';
import type { Lineup } from '../../game/board/lineup';
import { narrate } from '../../game/board/narration';
import { useTexts } from '../../shared/language/texts';
import { useEndingTitle } from './ending-sheet';
import type { Ending, Scene } from './stage';
import { PracticeExits } from '../practice/practice-panel';
import { PRACTICE_TEXTS } from '../practice/practice-texts';

interface EndProps {
  scene: Scene;
  lineup: Lineup;
}

function Finished({ scene, lineup, ending }: EndProps & { ending: Ending }): ReactNode {
  return (
    <Sheet title={useEndingTitle(lineup, ending)}>
      {ending.call && <strong>{narrate(ending.call, lineup)}.</strong>}
      <HandOutcome outcome={ending} lineup={lineup} />
      <PracticeExits view={scene.view} />
    </Sheet>
  );
}

/** Shows the end of a practice hand. The sheet stays open, since no further hand follows. */
export function PracticeEndSheet({ scene, lineup }: EndProps): ReactNode {
  const texts = useTexts(PRACTICE_TEXTS);
  if (scene.ending) return <Finished {...{ scene, lineup }} ending={scene.ending} />;
  return (
    <Sheet title={texts.brokenOff}>
      <PracticeExits view={scene.view} />
    </Sheet>
  );
}
