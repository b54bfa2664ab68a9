import type { FinishedHand, FinishedMatch } from '@gaigel/client';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { SuitMark } from '../cards/playing-card';
import { FILTER_TEXTS } from '../filters/filter-texts';
import { useFormats } from '../language/formats';
import { GAME_TERMS, PRESETS } from '../language/game-terms';
import { useTexts } from '../language/texts';
import { SETTING_WORDS } from '../lobby/setting-words';
import { useCountedResult } from '../tournament/use-counted-result';
import { ARCHIVE_TEXTS } from './archive-texts';
import styles from './archive.module.css';
import { ScoreLines } from './score-lines';
import { sideOfPlayer } from './sides';

interface ListProps<Item> {
  items: Item[];
  /** Whose wins and losses to mark. */
  playerId?: string;
}

interface HandListProps extends ListProps<FinishedHand> {
  /** A button below each hand. */
  action?: (hand: FinishedHand) => ReactNode;
}

export function HandList({ items, playerId, action }: HandListProps): ReactNode {
  const texts = useTexts(ARCHIVE_TEXTS);
  const terms = useTexts(GAME_TERMS);
  const { dateTime } = useFormats();
  return (
    <ul className={styles.results}>
      {items.map((hand) => (
        <li key={hand.id}>
          <Link href={`/replay/${hand.id}`}>
            <ScoreLines of={hand} ranking={hand.result.ranking} scores={hand.points} />
            <div className={styles.facts}>
              <Verdict side={sideOfPlayer(hand, playerId)} winner={hand.result.ranking[0]} />
              <SuitMark suit={hand.trumps} named />
              <span className={styles.next}>{terms.reasons[hand.result.reason]}</span>
              {hand.gigackel && <span className={`badge ${styles.gigackel}`}>Gigackel</span>}
              {hand.rules.preset !== 'standard' && (
                <span className={`badge ${styles.preset}`}>{PRESETS[hand.rules.preset]}</span>
              )}
              {hand.visibility === 'private' && <span className="badge">{texts.private}</span>}
              {hand.imported && <span className="badge">{texts.imported}</span>}
              <time dateTime={hand.endedAt}>{dateTime(hand.endedAt)}</time>
            </div>
          </Link>
          {action && <div className={styles.action}>{action(hand)}</div>}
        </li>
      ))}
    </ul>
  );
}

function MatchLine({ match, playerId }: { match: FinishedMatch; playerId?: string }): ReactNode {
  const texts = useTexts(ARCHIVE_TEXTS);
  const { outcomes } = useTexts(FILTER_TEXTS);
  const words = useTexts(SETTING_WORDS);
  const { dateTime } = useFormats();
  const { ranking, scores, cause } = useCountedResult(match);
  const { settings } = match;
  return (
    <Link href={`/match/${match.id}`}>
      <ScoreLines of={match} ranking={ranking} scores={scores} />
      <div className={styles.facts}>
        <Verdict side={sideOfPlayer(match, playerId)} winner={ranking[0]} />
        <span>{texts.hands(match.handCount)}</span>
        {settings.format.kind !== 'hands' && (
          <span className={styles.next}>{words.formatOf(settings.format)}</span>
        )}
        {match.outcome !== 'decided' && <span className="badge">{outcomes[match.outcome]}</span>}
        {cause && <span className="badge">{texts.counted[cause]}</span>}
        {settings.rated && <span className="badge">{texts.rated}</span>}
        {settings.visibility === 'private' && <span className="badge">{texts.private}</span>}
        <time dateTime={match.endedAt}>{dateTime(match.endedAt)}</time>
      </div>
    </Link>
  );
}

export function MatchList({ items, playerId }: ListProps<FinishedMatch>): ReactNode {
  return (
    <ul className={styles.results}>
      {items.map((match) => (
        <li key={match.id}>
          <MatchLine {...{ match, playerId }} />
        </li>
      ))}
    </ul>
  );
}

function Verdict({ side, winner }: { side: number | undefined; winner: number | undefined }): ReactNode {
  const texts = useTexts(ARCHIVE_TEXTS);
  if (side === undefined || winner === undefined) return null;
  const verdict = side === winner ? 'won' : 'lost';
  return <span className={`badge ${styles[verdict]}`}>{texts[verdict]}</span>;
}
