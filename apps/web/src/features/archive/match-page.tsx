import { type FinishedHand, type FinishedMatch, isFailure } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import { Crown, Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'wouter';
import { SuitMark } from '../../game/cards/playing-card';
import { FILTER_TEXTS } from './filters/filter-texts';
import { useFormats } from '../../shared/language/formats';
import { GAME_TERMS } from '../../shared/language/game-terms';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { SETTING_WORDS } from '../../game/settings/setting-words';
import { RulesSummary, SettingsSummary } from '../../game/settings/settings-summary';
import { client } from '../../shared/session/client';
import { TournamentLink } from '../../game/tournaments/brief';
import { useCountedResult } from './use-counted-result';
import { Empty, Loaded } from '../../shared/ui/loaded';
import { Page } from '../../shared/ui/page';
import { nameOf, PlayerName, withDistinctNames } from '../../shared/ui/player-name';
import { ARCHIVE_TEXTS, type ScoreUnit } from './archive-texts';
import styles from './archive.module.css';
import { ExportButtons } from '../exports/export-buttons';
import { loadMatchHands } from './match-hands';
import { useLessonQuestion } from '../reviews/lesson-question';
import { useMe } from '../../shared/session/session';
import { ScoreLines } from './score-lines';
import { membersOf, type Seating, sidesIn } from './sides';

const RUNNING_REFRESH_MS = 10_000;

const TEXTS = defineTexts({
  en: {
    title: 'Match',
    running: 'Still being played',
    hands: 'Hands',
    hand: 'Hand',
    settings: 'Settings',
    noHands: 'No hand was finished.',
    sheet: (score: string): string => `${score} after each hand, and the hand's points below.`,
    points: 'points',
    left: (names: string): string => `Left before the end: ${names}`,
  },
  de: {
    title: 'Partie',
    running: 'Läuft noch',
    hands: 'Spiele',
    hand: 'Spiel',
    settings: 'Einstellungen',
    noHands: 'Kein Spiel wurde beendet.',
    sheet: (score) => `${score} nach jedem Spiel, darunter die Augen des Spiels.`,
    points: 'Augen',
    left: (names) => `Vor dem Ende gegangen: ${names}`,
  },
});

interface MatchWithHands {
  /** This is null while the match is still being played. `hands` then has at least one entry. */
  match: FinishedMatch | null;
  /** The finished hands, in playing order. */
  hands: FinishedHand[];
}

async function loadMatch(matchId: string): Promise<MatchWithHands> {
  const hands = await loadMatchHands(matchId);
  try {
    return { match: await client.archive.match(matchId, { wait: hands.length === 0 }), hands };
  } catch (error) {
    if (hands.length > 0 && isFailure(error, 'NOT_FOUND')) return { match: null, hands };
    throw error;
  }
}

function unitOf({ match, hands }: MatchWithHands): Exclude<ScoreUnit, 'points'> {
  return match?.settings.format.kind ?? (hands[0]!.standing?.pool === null ? 'hands' : 'pool');
}

export default function MatchPage(): ReactNode {
  const texts = useTexts(TEXTS);
  const { id } = useParams<{ id: string }>();
  const loaded = useQuery({
    queryKey: ['match-story', id],
    queryFn: () => loadMatch(id),
    refetchInterval: ({ state: { data } }) =>
      data && (!data.match || data.match.handCount > data.hands.length) ? RUNNING_REFRESH_MS : false,
  });
  return (
    <Page title={texts.title}>
      <Loaded from={loaded}>
        {({ match, hands }) => (
          <div className={styles.match}>
            <div className="stack">
              <Outcome match={match} hands={hands} />
              <section className="panel stack">
                <h2>{texts.hands}</h2>
                {hands.length === 0 ? <Empty>{texts.noHands}</Empty> : <Sheet match={match} hands={hands} />}
                {hands.length > 0 && <ExportButtons search={{ matchId: id }} />}
              </section>
            </div>
            <section className="panel stack">
              <h2>{texts.settings}</h2>
              {match ? (
                <SettingsSummary settings={match.settings} />
              ) : (
                <RulesSummary rules={hands[0]!.rules} />
              )}
            </section>
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function Outcome({ match, hands }: MatchWithHands): ReactNode {
  const texts = useTexts(TEXTS);
  const { outcomes } = useTexts(FILTER_TEXTS);
  const { scores, playedFor, drawn, hands: countOfHands, counted, asCounted } = useTexts(ARCHIVE_TEXTS);
  const { formatOf } = useTexts(SETTING_WORDS);
  const unit = unitOf({ match, hands });
  const result = useCountedResult(match);
  const { dateTime, list } = useFormats();
  const latest = match ?? hands.at(-1)!;
  const leavers = match?.leftSeats.map((seat) => nameOf(withDistinctNames(match.occupants)[seat]!)) ?? [];
  return (
    <section className="panel stack">
      <div className="row spread">
        <h2>{match ? outcomes[match.outcome] : texts.running}</h2>
        {result.ranking.length > 0 && result.winners.length === 0 && <span className="badge">{drawn}</span>}
        {unit !== 'hands' && (
          <span className="muted">{match ? playedFor(formatOf(match.settings.format)) : scores[unit]}</span>
        )}
      </div>
      <div className={styles.final}>
        <ScoreLines
          of={latest}
          ranking={result.ranking}
          winners={result.winners}
          unit={result.unit ?? unit}
          scores={result.scores ?? latest.standing?.scores}
          linked
        />
      </div>
      {result.cause && (
        <p>
          <span className="badge">{counted[result.cause]}</span> {asCounted}
        </p>
      )}
      {leavers.length > 0 && <p>{texts.left(list(leavers))}</p>}
      <p className="muted">
        {countOfHands(match?.handCount ?? hands.length)} · {dateTime(latest.endedAt)}
      </p>
      {match && hands.length > 0 && <LessonLink match={match} />}
      {latest.tournamentId && <TournamentLink id={latest.tournamentId} />}
    </section>
  );
}

function LessonLink({ match }: { match: FinishedMatch }): ReactNode {
  const myId = useMe()?.id;
  const seat = match.occupants.findIndex(({ playerId }) => playerId === myId);
  const question = useLessonQuestion(match.ranking[0] === match.sides[seat]);
  if (seat < 0) return null;
  return (
    <Link className="button" href={`/match/${match.id}/lesson`}>
      <Lightbulb /> {question}
    </Link>
  );
}

/** Shows the score sheet, with a row for each hand and a column for each side. */
function Sheet({ match, hands }: MatchWithHands): ReactNode {
  const texts = useTexts(TEXTS);
  const { scores, winner } = useTexts(ARCHIVE_TEXTS);
  const terms = useTexts(GAME_TERMS);
  const seating: Seating = match ?? hands[0]!;
  return (
    <>
      <p className="muted">{texts.sheet(scores[unitOf({ match, hands })])}</p>
      <table className={`data-table ${styles.sheet}`}>
        <thead>
          <tr>
            <th>{texts.hand}</th>
            {sidesIn(seating).map((side) => (
              <th key={side} className="number">
                {membersOf(seating, side).map((who, index) => (
                  <div key={index}>
                    <PlayerName who={who} linked={false} />
                  </div>
                ))}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {hands.map(({ id, number, trumps, result, gigackel, points, standing }) => (
            <tr key={id}>
              <th scope="row">
                <Link href={`/replay/${id}`}>
                  {texts.hand} {number}
                </Link>{' '}
                <SuitMark suit={trumps} />
                <small>
                  {terms.reasons[result.reason]}
                  {gigackel && ', Gigackel'}
                </small>
              </th>
              {points.map((count, side) => (
                <td key={side} className="number">
                  <b>{standing?.scores[side]}</b>
                  <small>
                    {side === result.ranking[0] && <Crown role="img" aria-label={winner} />} {count}{' '}
                    {texts.points}
                  </small>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
