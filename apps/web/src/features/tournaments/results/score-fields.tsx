import type { ReactNode } from 'react';
import styles from './results.module.css';
import { lastScoreOf, type Match } from './scores';

const MAX_DIGITS = 3;

interface ScoreFieldsProps {
  match: Match;
  /** The names of the table's sides. */
  sides: string[];
  typed: string[];
  /** Scores to show in grey while nothing is typed. */
  suggested?: number[];
  /** The id of the text that says why the scores were refused. */
  problemId?: string;
  onChange: (side: number, digits: string) => void;
}

export function ScoreFields({
  match,
  sides,
  typed,
  suggested,
  problemId,
  onChange,
}: ScoreFieldsProps): ReactNode {
  const isEmpty = typed.join('') === '';
  const greyScoreOf = (side: number): number | null | undefined =>
    isEmpty ? suggested?.[side] : side === sides.length - 1 ? lastScoreOf(match, typed) : null;
  return sides.map((name, side) => (
    <label key={side} className={styles.side}>
      <bdi>{name}</bdi>
      <input
        data-score
        inputMode="numeric"
        autoComplete="off"
        value={typed[side]}
        placeholder={greyScoreOf(side)?.toString()}
        aria-invalid={problemId !== undefined}
        aria-describedby={problemId}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => onChange(side, target.value.replace(/\D/g, '').slice(0, MAX_DIGITS))}
      />
    </label>
  ));
}

interface WinnerButtonsProps {
  sides: string[];
  typed: string[];
  onChoose: (scores: number[]) => void;
}

/** Takes the result of a deciding hand, which is 1 for its winner and 0 for the others. */
export function WinnerButtons({ sides, typed, onChoose }: WinnerButtonsProps): ReactNode {
  return sides.map((name, side) => (
    <button
      key={side}
      type="button"
      data-score
      className={typed[side] === '1' ? 'button primary' : 'button'}
      aria-pressed={typed[side] === '1'}
      onClick={() => onChoose(sides.map((_, each) => Number(each === side)))}
    >
      <bdi>{name}</bdi>
    </button>
  ));
}
