import { type ReactNode, useEffect, useRef } from 'react';
import { type Lineup, sidesOf } from '../../game/board/lineup';
import { type ExplorerLink, ExplorerLinks } from '../explorer/explorer-links';
import { useTexts } from '../../shared/language/texts';
import { REPLAY_TEXTS } from './replay-texts';
import styles from './replay.module.css';
import type { Finding } from '../reviews/findings';
import { FlagSign } from '../reviews/flags';
import type { Playhead } from '../../game/replay/use-playhead';
import type { Moment } from '../../game/replay/use-replay';

interface MoveListProps {
  moments: Moment[];
  captions: string[];
  lineup: Lineup;
  playhead: Playhead;
  /** The review's finding for each moment, or null without a review. */
  findings: Finding[] | null;
  /** The explorer links for each moment. */
  explorerLinks: ExplorerLink[][];
}

/** Lists every step of the hand, with the running points wherever they change. */
export function MoveList(props: MoveListProps): ReactNode {
  const { moments, captions, lineup, playhead, findings, explorerLinks } = props;
  const list = useRef<HTMLOListElement>(null);
  const counts = moments.map(({ state }) =>
    sidesOf(lineup)
      .map((side) => state.points[side])
      .join(':'),
  );

  // This scrolls only the list. `scrollIntoView` would also scroll a phone's page away from the board.
  useEffect(() => {
    const line = list.current?.children[playhead.index] as HTMLElement;
    list.current?.scrollTo({ top: line.offsetTop - list.current.clientHeight / 2 });
  }, [playhead.index]);

  return (
    <ol ref={list} className={`panel ${styles.moves}`} aria-label={useTexts(REPLAY_TEXTS).moves}>
      {moments.map(({ state, event }, index) => (
        <li key={state.step} data-kind={event.__typename}>
          <button
            aria-current={index === playhead.index && 'step'}
            tabIndex={index === playhead.index ? 0 : -1}
            onClick={() => playhead.goTo(index)}
          >
            <span>
              {captions[index]} {findings?.[index]!.flag && <FlagSign flag={findings[index].flag} />}
            </span>
            {index > 0 && counts[index] !== counts[index - 1] && <b>{counts[index]}</b>}
          </button>
          <ExplorerLinks links={explorerLinks[index]!} />
        </li>
      ))}
    </ol>
  );
}
