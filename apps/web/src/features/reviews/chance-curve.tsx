import type { PointerEvent, ReactNode } from 'react';
import { type Lineup, namesOfSide, sidesOf } from '../../game/board/lineup';
import { SideMark } from '../../game/board/side-mark';
import { useFormats } from '../../shared/language/formats';
import { useTexts } from '../../shared/language/texts';
import type { Playhead } from '../../game/replay/use-playhead';
import type { Finding } from './findings';
import { REVIEW_TEXTS } from './review-texts';
import styles from './review.module.css';

interface ChanceCurveProps {
  findings: Finding[];
  lineup: Lineup;
  playhead: Playhead;
}

/**
 * Plots the sides' chances as stacked bands, with the viewpoint's side at the bottom. Keyboard users seek with the
 * replay's slider.
 */
export function ChanceCurve({ findings, lineup, playhead }: ChanceCurveProps): ReactNode {
  const texts = useTexts(REVIEW_TEXTS);
  const { percent } = useFormats();
  const sides = sidesOf(lineup);
  const last = findings.length - 1;
  const x = (index: number): number => (100 * index) / last;
  /** Returns the upper edge of the band at that place in the stack. */
  const y = ({ chances }: Finding, place: number): number =>
    100 - 100 * sides.slice(0, place + 1).reduce((sum, side) => sum + chances[side]!, 0);
  const edgeOf = (place: number): string =>
    findings.map((finding, index) => `${x(index)},${y(finding, place)}`).join(' ');

  /** The bands' edges are rounded rather than the chances, so that the sides add up to 100%. */
  const shownChance = (place: number): number => {
    const edge = (at: number): number => Math.round(100 - y(findings[playhead.index]!, at));
    return (edge(place) - edge(place - 1)) / 100;
  };

  function seek({ currentTarget, clientX }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    playhead.goTo(Math.round(((clientX - left) / width) * last));
  }

  return (
    <>
      <div
        className={styles.curve}
        role="img"
        aria-label={texts.curve}
        title={texts.curve}
        onPointerUp={seek}
        onPointerMove={(event) => event.buttons === 1 && seek(event)}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          {[...sides.keys()].reverse().map((place) => (
            <polygon key={place} data-place={place} points={`0,100 ${edgeOf(place)} 100,100`} />
          ))}
          {sides.slice(1).map((side, place) => (
            <polyline key={side} points={edgeOf(place)} />
          ))}
          <line x2={100} y1={50} y2={50} strokeDasharray="2 3" />
          <line x1={x(playhead.index)} x2={x(playhead.index)} y2={100} strokeWidth={2} />
        </svg>
        {findings.map(
          (finding, index) =>
            finding.flag && (
              <i
                key={index}
                data-flag={finding.flag}
                style={{ left: `${x(index)}%`, top: `${y(finding, 0)}%` }}
              />
            ),
        )}
      </div>
      <ul className={styles.legend}>
        {sides.map((side, place) => (
          <li key={side}>
            <SideMark lineup={lineup} side={side} />
            <span>{namesOfSide(lineup, side)}</span>
            <b>{percent(shownChance(place))}</b>
          </li>
        ))}
      </ul>
    </>
  );
}
