import { ChevronLeft, ChevronRight, LineChart } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import type { Lineup } from '../../game/board/lineup';
import { useTexts } from '../../shared/language/texts';
import { useKeys } from '../../shared/ui/use-keys';
import type { Playhead } from '../../game/replay/use-playhead';
import { ChanceCurve } from './chance-curve';
import { DecisionView } from './decision-view';
import type { Finding } from './findings';
import { ProgressBar } from './progress-bar';
import { REVIEW_TEXTS } from './review-texts';
import styles from './review.module.css';
import type { Reviewing } from './use-review';

interface ReviewedProps {
  findings: Finding[];
  lineup: Lineup;
  playhead: Playhead;
}

interface ReviewPanelProps extends Omit<ReviewedProps, 'findings'> {
  reviewing: Reviewing;
  findings: Finding[] | null;
  children: ReactNode;
  ref: Ref<HTMLElement>;
}

export function ReviewPanel({
  reviewing,
  findings,
  lineup,
  playhead,
  children,
  ref,
}: ReviewPanelProps): ReactNode {
  return (
    <section ref={ref} className={`panel ${styles.panel}`} aria-label={useTexts(REVIEW_TEXTS).title}>
      {findings && <Reviewed {...{ findings, lineup, playhead }} />}
      {(!findings || reviewing.review?.isOutdated) && <Request {...reviewing} />}
      {children}
    </section>
  );
}

function Request({ review, progress, problem, ask }: Reviewing): ReactNode {
  const texts = useTexts(REVIEW_TEXTS);
  return (
    <>
      <button
        className="button primary"
        aria-disabled={review === undefined || progress !== null}
        onClick={ask}
      >
        <LineChart /> {review ? texts.askAgain : texts.ask}
      </button>
      {progress && <ProgressBar {...progress} />}
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}

function Reviewed({ findings, lineup, playhead }: ReviewedProps): ReactNode {
  const texts = useTexts(REVIEW_TEXTS);
  const { index, goTo } = playhead;
  const flagged = [...findings.keys()].filter((place) => findings[place]!.flag);
  const previous = flagged.findLast((place) => place < index) ?? index;
  const next = flagged.find((place) => place > index) ?? index;
  useKeys({ p: () => goTo(previous), P: () => goTo(previous), n: () => goTo(next), N: () => goTo(next) });
  const jump = (label: string, key: string, target: number, content: ReactNode): ReactNode => (
    <button
      className="button small"
      aria-label={label}
      title={`${label} (${key})`}
      aria-disabled={target === index}
      onClick={() => goTo(target)}
    >
      {content}
    </button>
  );

  return (
    <>
      <div className={styles.head}>
        <h2>{texts.title}</h2>
        {jump(texts.previous, 'P', previous, <ChevronLeft />)}
        {jump(
          texts.next,
          'N',
          next,
          <>
            {texts.next} <ChevronRight />
          </>,
        )}
      </div>
      <ChanceCurve {...{ findings, lineup, playhead }} />
      <DecisionView
        finding={findings[index]!}
        lineup={lineup}
        otherwise={flagged.length > 0 ? texts.pickAMove : texts.noMistakes}
      />
    </>
  );
}
