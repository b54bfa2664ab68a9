import type { PadHand } from '@gaigel/client';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { BOARD_TEXTS } from '../../game/board/board-texts';
import { useTexts } from '../../shared/language/texts';
import { PAD_TEXTS } from './pad-texts';
import styles from './score-pads.module.css';
import { labelOfSide, SideName } from './side-name';

interface HandEntryProps {
  names: string[];
  /** The number of the hand within its match. */
  number: number;
  onHand: (hand: PadHand) => void;
}

/** One tap enters a hand. Each label names the hand, so that the guard against double taps sees it change. */
function TwoSides({ names, number, onHand }: HandEntryProps): ReactNode {
  const texts = useTexts(PAD_TEXTS);
  const hand = useTexts(BOARD_TEXTS).hand(number, null);
  return (
    <>
      <h2>{texts.whoWon(number)}</h2>
      <div className={styles.answers}>
        {[false, true].flatMap((isDouble) =>
          [0, 1].map((side) => (
            <button
              key={`${side} ${isDouble}`}
              className={isDouble ? 'button' : `button primary ${styles.big}`}
              aria-label={`${hand}, ${isDouble ? texts.double : texts.won}: ${labelOfSide(names, side)}`}
              onClick={() => onHand({ ranking: [side, 1 - side], isDouble, blanks: 0 })}
            >
              <span>{isDouble ? texts.double : <SideName {...{ names, side }} />}</span>
            </button>
          )),
        )}
      </div>
    </>
  );
}

/** Asks for the places one by one, and then whether the last stayed blank. */
function ThreePlayers({ names, number, onHand }: HandEntryProps): ReactNode {
  const texts = useTexts(PAD_TEXTS);
  const [chosen, setChosen] = useState<{ number: number; placed: number[] } | null>(null);
  // Places that were chosen for another hand lapse, as after an undo or a tap in a second tab.
  const placed = chosen?.number === number ? chosen.placed : [];
  const others = [0, 1, 2].filter((side) => !placed.includes(side));
  const place = (sides: number[]): void => setChosen({ number, placed: sides });
  const question = useRef<HTMLHeadingElement>(null);
  // The button that was pressed is gone, so the focus goes to the next question.
  useEffect(() => {
    if (chosen) question.current?.focus({ preventScroll: true });
  }, [chosen]);

  function finish(blanks: number): void {
    place([]);
    onHand({ ranking: [...placed, ...others], isDouble: false, blanks });
  }

  return (
    <>
      <h2 ref={question} tabIndex={-1}>
        {[texts.whoWon(number), texts.whoSecond, texts.lastPlace][placed.length]}
      </h2>
      <div key={placed.length} className={styles.answers} data-columns={placed.length === 0 ? 3 : 2}>
        {placed.length < 2
          ? others.map((side) => (
              <button
                key={side}
                className={`button primary ${styles.big}`}
                onClick={() => place([...placed, side])}
              >
                <bdi>{names[side]}</bdi>
              </button>
            ))
          : [texts.tookTrick, texts.stayedBlank].map((answer, blanks) => (
              <button key={blanks} className={`button primary ${styles.big}`} onClick={() => finish(blanks)}>
                <span>
                  <bdi>{names[others[0]!]}</bdi> {answer}
                </span>
              </button>
            ))}
        {placed.length === 1 && (
          <button className="button" onClick={() => finish(2)}>
            {texts.bothBlank}
          </button>
        )}
        {placed.length > 0 && (
          <button className="button" onClick={() => place(placed.slice(0, -1))}>
            {texts.back}
          </button>
        )}
      </div>
      {placed.length > 0 && <small className="muted">{texts.blankHint}</small>}
    </>
  );
}

export function HandEntry(props: HandEntryProps): ReactNode {
  return props.names.length === 3 ? <ThreePlayers {...props} /> : <TwoSides {...props} />;
}
