import type { ReactNode } from 'react';
import { Sheet } from '../board/felt';
import { HandOutcome } from '../board/hand-outcome';
import type { Lineup } from '../board/lineup';
import { narrate } from '../board/narration';
import { useTexts } from '../language/texts';
import { useEndingTitle } from '../table/ending-sheet';
import type { Ending, Scene } from '../table/stage';
import { PracticeExits } from './practice-panel';
import { PRACTICE_TEXTS } from './practice-texts';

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

/** It stays, as no further hand follows. */
export function PracticeEndSheet({ scene, lineup }: EndProps): ReactNode {
  const texts = useTexts(PRACTICE_TEXTS);
  if (scene.ending) return <Finished {...{ scene, lineup }} ending={scene.ending} />;
  return (
    <Sheet title={texts.brokenOff}>
      <PracticeExits view={scene.view} />
    </Sheet>
  );
}
