import { Swords } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import type { Lineup } from '../board/lineup';
import { useTexts } from '../language/texts';
import { BotLevelChoice } from '../lobby/bot-level-choice';
import { useHabits } from '../lobby/habits';
import { showSeatingFailure } from '../lobby/table-failures';
import { isMove, type SeenReplay } from '../replay/use-replay';
import { client } from '../session/client';
import { ensurePlayer } from '../session/session';
import { Dialog } from '../ui/dialog';
import { Select } from '../ui/select';
import { useAction } from '../ui/use-action';
import { PRACTICE_TEXTS } from './practice-texts';
import styles from './practice.module.css';

interface PlayOnProps {
  replay: SeenReplay;
  lineup: Lineup;
  /** Of the moment that is shown. */
  index: number;
}

function PlayOnDialog({ replay, lineup, index, onClose }: PlayOnProps & { onClose: () => void }): ReactNode {
  const texts = useTexts(PRACTICE_TEXTS);
  const [, navigate] = useLocation();
  const { botLevel: level } = useHabits();
  const { run, isBusy } = useAction(showSeatingFailure);
  // The replay may play on behind the dialog.
  const [{ step, turn }] = useState(() => {
    const next = replay.moments.findIndex((moment, at) => at > index && isMove(moment));
    return { step: replay.moments[index]!.state.step, turn: replay.moments[next - 1]!.state.turn };
  });
  const [seat, setSeat] = useState(lineup.viewpoint);

  async function start(): Promise<void> {
    await ensurePlayer();
    const { tableId } = await client.practice.create({ handId: replay.hand.id, step, seat, level });
    navigate(`/table/${tableId}`);
  }

  return (
    <Dialog title={texts.playOn} onClose={onClose}>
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
      <button className="button primary" aria-disabled={isBusy} onClick={() => run(start)}>
        {texts.start}
      </button>
    </Dialog>
  );
}

/** Leads from a step of a replay to a practice table, for as long as a move is still to come. */
export function PlayOnFromHere(props: PlayOnProps): ReactNode {
  const texts = useTexts(PRACTICE_TEXTS);
  const [isOpen, setOpen] = useState(false);
  const isOver = !props.replay.moments.slice(props.index + 1).some(isMove);
  return (
    <>
      <button className={`button ${styles.playOn}`} disabled={isOver} onClick={() => setOpen(true)}>
        <Swords /> {texts.playOn}
      </button>
      {isOpen && <PlayOnDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
