import type { FinishedHand, FinishedMatch } from '@gaigel/client';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { SuitMark } from '../../game/cards/playing-card';
import { FILTER_TEXTS } from './filters/filter-texts';
import { useFormats } from '../../shared/language/formats';
import { GAME_TERMS, PRESETS } from '../../shared/language/game-terms';
import { useTexts } from '../../shared/language/texts';
import { SETTING_WORDS } from '../../game/settings/setting-words';
import { useCountedResult } from './use-counted-result';
import { ARCHIVE_TEXTS } from './archive-texts';
import styles from './archive.module.css';
import { type Verdict, verdictOf } from './match-result';
import { ScoreLines } from './score-lines';
import { sideOfPlayer } from './sides';

interface ListProps<Item> {
  items: Item[];
  /** The player whose wins and losses are marked. */
  playerId?: string;
}

interface HandListProps extends ListProps<FinishedHand> {
  /** Renders a button below each hand. */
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
            <ScoreLines
              of={hand}
              ranking={hand.result.ranking}
              winners={hand.result.ranking.slice(0, 1)}
              scores={hand.points}
              unit="points"
            />
            <div className={styles.facts}>
              <VerdictBadge verdict={verdictOfHand(hand, playerId)} />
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
  const { cause, ...result } = useCountedResult(match);
  const { settings } = match;
  const isDrawn = result.ranking.length > 0 && result.winners.length === 0;
  return (
    <Link href={`/match/${match.id}`}>
      <ScoreLines of={match} {...result} unit={result.unit ?? settings.format.kind} />
      <div className={styles.facts}>
        <VerdictBadge verdict={verdictOf(match, result, playerId) ?? (isDrawn ? 'drawn' : null)} />
        <span>{texts.hands(match.handCount)}</span>
        {settings.format.kind !== 'hands' && (
          <span className={styles.next}>{texts.playedFor(words.formatOf(settings.format))}</span>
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

function verdictOfHand(hand: FinishedHand, playerId: string | undefined): Verdict | null {
  const side = sideOfPlayer(hand, playerId);
  if (side === undefined) return null;
  return side === hand.result.ranking[0] ? 'won' : 'lost';
}

function VerdictBadge({ verdict }: { verdict: Verdict | null }): ReactNode {
  const texts = useTexts(ARCHIVE_TEXTS);
  return verdict && <span className={clsx('badge', styles[verdict])}>{texts[verdict]}</span>;
}
