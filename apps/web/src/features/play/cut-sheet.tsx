import { type CSSProperties, type ReactNode, useState } from 'react';
import { Sheet } from '../../game/board/felt';
import { PlayingCard } from '../../game/cards/playing-card';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { useAction } from '../../shared/ui/use-action';
import styles from './sheets.module.css';
import type { Scene } from './stage';
import { TurnReminder } from './turn-reminder';

const MAX_CUT = 47;

const TEXTS = defineTexts({
  en: { title: 'Your cut', depth: 'Cards to lift', cut: 'Cut', knock: 'Knock' },
  de: { title: 'Du hebst ab', depth: 'Karten abheben', cut: 'Abheben', knock: 'Klopfen' },
});

export function CutSheet({ scene }: { scene: Scene }): ReactNode {
  const { view, stage } = scene;
  const texts = useTexts(TEXTS);
  const [lift, setLift] = useState(() => 12 + Math.floor(Math.random() * 24));
  const { run, isBusy } = useAction();
  const pile = (cards: number): ReactNode => (
    <span className={styles.pile} style={{ '--cards': cards } as CSSProperties}>
      <PlayingCard card={null} />
    </span>
  );

  return (
    <Sheet title={texts.title}>
      <TurnReminder scene={scene} />
      <div className={styles.cut}>
        {pile(lift)}
        {pile(MAX_CUT + 1 - lift)}
      </div>
      <label className="field">
        <span>
          {texts.depth}: {lift}
        </span>
        <input
          type="range"
          min={1}
          max={MAX_CUT}
          value={lift}
          onChange={({ target }) => setLift(target.valueAsNumber)}
        />
      </label>
      <div className={styles.buttons}>
        {view.settings.knocking && (
          <button className="button" aria-disabled={isBusy} onClick={() => run(() => stage.table.knock())}>
            {texts.knock}
          </button>
        )}
        <button
          className="button primary"
          autoFocus
          aria-disabled={isBusy}
          onClick={() => run(() => stage.table.cut(lift))}
        >
          {texts.cut}
        </button>
      </div>
    </Sheet>
  );
}
