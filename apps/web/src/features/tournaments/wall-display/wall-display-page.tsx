import type { Tournament } from '@gaigel/client';
import { ArrowLeft, Maximize } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { defineTexts, useTexts } from '../../../shared/language/texts';
import { INVITATION_TEXTS, isOnlyForThisComputer } from '../../lobby/invitation';
import { Loaded } from '../../../shared/ui/loaded';
import { Page, useTitle } from '../../../shared/ui/page';
import { QrCode } from '../../../shared/ui/qr-code';
import { showFailure } from '../../../shared/ui/toasts';
import { hasRealCards } from '../formats';
import { RoundTimer } from '../round-timer';
import { Podium } from '../podium';
import { progressOf } from '../progress';
import { useEntryPath, useTournament, useWholeLink } from '../use-tournament';
import { titleOf, TOURNAMENT_WORDS } from '../../../game/tournaments/words';
import { EntriesOnScreen, SeatsAndStandings, StandingsOnScreen, TablesOnScreen } from './lists';
import styles from './wall-display.module.css';

const TEXTS = defineTexts({
  en: {
    scan: 'Scan to take part',
    late: 'Join the next round',
    follow: 'Follow it on your phone',
    followCode: 'QR code of the tournament’s page',
    back: 'To the tournament’s page',
    fullScreen: 'Full screen',
  },
  de: {
    scan: 'Scannen und mitspielen',
    late: 'Zur nächsten Runde einsteigen',
    follow: 'Am Handy mitverfolgen',
    followCode: 'QR-Code der Turnierseite',
    back: 'Zur Turnierseite',
    fullScreen: 'Vollbild',
  },
});

function toggleFullScreen(): void {
  (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen()
  ).catch(showFailure);
}

function Code({ path, isLate }: { path: string; isLate: boolean }): ReactNode {
  const texts = useTexts(TEXTS);
  const invitationTexts = useTexts(INVITATION_TEXTS);
  return (
    <div className={isLate ? styles.lateCode : styles.code}>
      <Loaded from={useWholeLink(path)}>
        {(url) => (
          <>
            <QrCode text={url} label={invitationTexts.code} />
            <strong>{isLate ? texts.late : texts.scan}</strong>
            {!isLate && <small>{isOnlyForThisComputer(url) ? invitationTexts.onlyHere : url}</small>}
          </>
        )}
      </Loaded>
    </div>
  );
}

/** Leads to the tournament's page without its invite code. An address that no phone can reach is not shown. */
function FollowCode({ id }: { id: string }): ReactNode {
  const texts = useTexts(TEXTS);
  const url = useWholeLink(`/tournament/${id}`).data;
  if (!url || isOnlyForThisComputer(url)) return null;
  return (
    <div className={styles.lateCode}>
      <QrCode text={url} label={texts.followCode} />
      <strong>{texts.follow}</strong>
    </div>
  );
}

function Screen({ tournament }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const entryPath = useEntryPath(tournament);
  const { id, phase, paused, rounds, acceptsEntries, link, settings, timerEndsAt } = tournament;
  const hasStarted = rounds.length > 0;
  const isReal = hasRealCards(settings);
  const showsSeats = isReal && phase === 'playing';
  const code = !isReal && acceptsEntries && entryPath && <Code path={entryPath} isLate={hasStarted} />;
  useTitle(titleOf(tournament));

  return (
    <div className={styles.screen}>
      <div className={styles.top}>
        <div>
          <h1>
            <bdi>{titleOf(tournament)}</bdi>
          </h1>
          <p role="status">
            {paused && <strong className={styles.paused}>{words.paused}</strong>} {progressOf(tournament)}
          </p>
        </div>
        {timerEndsAt && <RoundTimer className={styles.timer} endsAt={timerEndsAt} />}
        {hasStarted && code}
        {isReal && <FollowCode id={id} />}
        <div className={styles.controls}>
          <Link
            className="button quiet icon"
            href={entryPath ?? link}
            aria-label={texts.back}
            title={texts.back}
          >
            <ArrowLeft />
          </Link>
          {document.fullscreenEnabled && (
            <button
              className="button quiet icon"
              aria-label={texts.fullScreen}
              title={texts.fullScreen}
              onClick={toggleFullScreen}
            >
              <Maximize />
            </button>
          )}
        </div>
      </div>
      {phase === 'finished' && <Podium tournament={tournament} />}
      <div className={styles.parts}>
        {!hasStarted && code}
        {phase === 'entering' && <EntriesOnScreen tournament={tournament} />}
        {phase === 'playing' && <TablesOnScreen key={rounds.length} tournament={tournament} />}
        {showsSeats && <SeatsAndStandings key={`seats ${rounds.length}`} tournament={tournament} />}
        {hasStarted && !showsSeats && <StandingsOnScreen key={phase} tournament={tournament} />}
      </div>
    </div>
  );
}

/** Shows a tournament on the hall's wall. The page fills the screen, and nobody has to operate it. */
export default function WallDisplayPage(): ReactNode {
  const words = useTexts(TOURNAMENT_WORDS);
  const followed = useTournament();
  if (followed.data && !followed.error) return <Screen tournament={followed.data} />;
  return (
    <Page title={words.tournament}>
      <Loaded from={followed}>{() => null}</Loaded>
    </Page>
  );
}
