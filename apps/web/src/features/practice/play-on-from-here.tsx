import { Swords } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Lineup } from '../../game/board/lineup';
import { useTexts } from '../../shared/language/texts';
import { BotLevelChoice } from '../../game/settings/bot-level-choice';
import { NameField } from '../accounts/own-name';
import type { StartingPoint } from '../reviews/findings';
import { isMove, type SeenReplay } from '../../game/replay/use-replay';
import { Dialog } from '../../shared/ui/dialog';
import { Select } from '../../shared/ui/select';
import { PRACTICE_TEXTS } from './practice-texts';
import { usePlayOn } from './use-play-on';

interface PlayOnProps {
  replay: SeenReplay;
  lineup: Lineup;
  start: StartingPoint | null;
}

interface PlayOnDialogProps extends PlayOnProps {
  start: StartingPoint;
  onClose: () => void;
}

function PlayOnDialog({ replay, lineup, start, onClose }: PlayOnDialogProps): ReactNode {
  const texts = useTexts(PRACTICE_TEXTS);
  const { playOn, isBusy } = usePlayOn();
  const { step } = replay.moments[start.index]!.state;
  const next = replay.moments.findIndex((moment, at) => at > start.index && isMove(moment));
  const { turn } = replay.moments[next - 1]!.state;
  const [seat, setSeat] = useState(start.seat);

  return (
    <Dialog title={start.kind === 'beforeMistake' ? texts.doBetter : texts.playOn} onClose={onClose}>
      <p>{texts.meaning}</p>
      <Select
        label={texts.seat}
        value={seat}
        options={lineup.seats.map(({ name }, number) => [
          number,
          number === turn ? texts.onTurn(name) : name,
        ])}
        onChange={setSeat}
      />
      <BotLevelChoice />
      <NameField />
      <button
        className="button primary"
        aria-disabled={isBusy}
        onClick={() => playOn({ handId: replay.hand.id, step, seat })}
      >
        {texts.start}
      </button>
    </Dialog>
  );
}

/** Leads from a step of a replay to a practice table, for as long as a move is still to come. */
export function PlayOnFromHere(props: PlayOnProps): ReactNode {
  const texts = useTexts(PRACTICE_TEXTS);
  // The starting point is kept in state, since the replay may go on playing behind the dialog.
  const [chosen, setChosen] = useState<StartingPoint | null>(null);
  const { start } = props;
  return (
    <>
      <button className="button small" disabled={start === null} onClick={() => setChosen(start)}>
        <Swords /> {start?.kind === 'beforeMistake' ? texts.doBetter : texts.playOn}
      </button>
      {chosen && <PlayOnDialog {...props} start={chosen} onClose={() => setChosen(null)} />}
    </>
  );
}
