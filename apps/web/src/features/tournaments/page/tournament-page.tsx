import { isFailure, type Tournament } from '@gaigel/client';
import { Presentation } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { Link } from 'wouter';
import { addressOf } from '../../../shared/address/use-address';
import { useFormats } from '../../../shared/language/formats';
import { defineTexts, useTexts } from '../../../shared/language/texts';
import { InvitationPanel } from '../../lobby/invitation';
import { ReportButton } from '../../moderation/report-button';
import { client } from '../../../shared/session/client';
import { useMe } from '../../../shared/session/session';
import { Empty, Loaded } from '../../../shared/ui/loaded';
import { Page } from '../../../shared/ui/page';
import { PlayerName } from '../../../shared/ui/player-name';
import { ClaimPanel, useClaimCode } from './claim-panel';
import { Corrections } from './corrections';
import { DrawPanel } from './draw-panel';
import { hasEnded, takesPart } from '../entries';
import { EntryList } from './entry-list';
import { hasRealCards } from '../formats';
import { NamesPanel } from '../names/names-panel';
import { slipPath } from '../paths';
import { ResultsPanel } from '../results/results-panel';
import { RoundTimer } from '../round-timer';
import { OrganiserPanel } from '../organiser/organiser-panel';
import { OwnPanel } from './own-panel';
import { Podium } from '../podium';
import { progressOf } from '../progress';
import { RoundsPanel } from './rounds-panel';
import { SettingsPanel } from './settings-panel';
import { Standings } from './standings';
import { PAUSE_TEXTS } from '../pause-sheet';
import styles from './tournament-page.module.css';
import { useEntryPath, useInviteCode, useTournament, useWholeLink } from '../use-tournament';
import { useTableRedirect } from '../table-redirect';
import { KIND_NAMES, titleOf, TOURNAMENT_WORDS } from '../../../game/tournaments/words';

const TEXTS = defineTexts({
  en: {
    wallDisplay: 'Projector view',
    organiser: 'Organiser:',
    cancelled: 'This tournament was cancelled, and has no result.',
    gone: 'There is no tournament at this address.',
    all: 'All tournaments',
    sendResult: 'Send your table’s result',
  },
  de: {
    wallDisplay: 'Beamer-Ansicht',
    organiser: 'Leitung:',
    cancelled: 'Dieses Turnier wurde abgesagt und hat kein Ergebnis.',
    gone: 'Unter dieser Adresse gibt es kein Turnier.',
    all: 'Alle Turniere',
    sendResult: 'Ergebnis deines Tischs senden',
  },
});

function Facts({ tournament }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const { date } = useFormats();
  const { name, settings, playerCount, endedAt, organiser, timerEndsAt } = tournament;
  const facts = [
    name !== null && KIND_NAMES[settings.kind],
    hasRealCards(settings) && words.cardsOf.real,
    endedAt && date(endedAt),
    words.players(playerCount),
  ];
  return (
    <div className={styles.facts}>
      <strong className="screen-only" role="status">
        {progressOf(tournament)}
      </strong>
      {timerEndsAt && <RoundTimer className="screen-only" endsAt={timerEndsAt} />}
      <p className="muted">{facts.filter(Boolean).join(' · ')}</p>
      <p className="muted">
        {texts.organiser} <PlayerName who={{ player: organiser }} linked={false} />
      </p>
    </div>
  );
}

function Notice({ tournament: { paused, phase } }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(TEXTS);
  const { meaning } = useTexts(PAUSE_TEXTS);
  const text = paused ? meaning : phase === 'cancelled' && texts.cancelled;
  return (
    text && (
      <p className={styles.notice} role="alert">
        {text}
      </p>
    )
  );
}

function Invitation({ path, isFirst }: { path: string; isFirst: boolean }): ReactNode {
  return <InvitationPanel link={useWholeLink(path)} className={isFirst && styles.first} />;
}

interface Slots {
  /** Shows the tournament's club, if it has one. */
  ClubPanel: ComponentType<{ tournament: Tournament }>;
}

interface OverviewProps extends Slots {
  tournament: Tournament;
  reload: () => unknown;
}

function Overview({ tournament, reload, ClubPanel }: OverviewProps): ReactNode {
  const texts = useTexts(TEXTS);
  const hasClaimCode = useClaimCode() !== null;
  const myId = useMe()?.id;
  const entryPath = useEntryPath(tournament);
  const { id, phase, rounds, acceptsEntries, canOrganise, closed, settings } = tournament;
  const isReal = hasRealCards(settings);
  const hasStarted = rounds.length > 0;
  const ticksMembers = isReal && canOrganise && phase === 'entering';
  const entersResults = isReal && canOrganise && hasStarted && !closed && phase !== 'cancelled';
  useTableRedirect(id, !isReal && takesPart(tournament, myId));
  const organiserPanel = canOrganise && <OrganiserPanel {...{ tournament, reload }} />;
  const invitation = acceptsEntries && entryPath && (
    <Invitation path={entryPath} isFirst={canOrganise && !hasStarted && !isReal} />
  );

  return (
    <>
      <Facts tournament={tournament} />
      <Notice tournament={tournament} />
      {phase === 'finished' && <Podium tournament={tournament} />}
      {hasClaimCode && <ClaimPanel tournament={tournament} />}
      {isReal && organiserPanel}
      {ticksMembers && <ClubPanel tournament={tournament} />}
      {isReal && canOrganise && acceptsEntries && <NamesPanel tournament={tournament} />}
      {entersResults && <ResultsPanel key={rounds.length} tournament={tournament} />}
      <div className={styles.columns}>
        <div className="stack">
          {!ticksMembers && <ClubPanel tournament={tournament} />}
          {!isReal && organiserPanel}
          <OwnPanel {...{ tournament, reload }} />
          {isReal && !canOrganise && phase === 'playing' && (
            <Link className="button" href={slipPath(id)}>
              {texts.sendResult}
            </Link>
          )}
          {!hasClaimCode && !canOrganise && <ClaimPanel tournament={tournament} />}
          {hasStarted ? (
            <Standings tournament={tournament} />
          ) : (
            !hasEnded(tournament) && <EntryList tournament={tournament} />
          )}
          <Corrections tournament={tournament} />
        </div>
        <div className="stack screen-only">
          {hasStarted && !entersResults && <RoundsPanel key={rounds.length} tournament={tournament} />}
          {invitation}
          <SettingsPanel tournament={tournament} />
          <DrawPanel tournament={tournament} />
          {!canOrganise && (
            <div>
              <ReportButton
                kind="tournament"
                quote={tournament.name}
                send={(comment) => client.moderation.reportTournament(id, { comment })}
              />
            </div>
          )}
        </div>
      </div>
    </>
  );
}

export default function TournamentPage(slots: Slots): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const invite = useInviteCode() ?? undefined;
  const followed = useTournament();
  const tournament = followed.data;
  return (
    <Page
      title={tournament ? titleOf(tournament) : words.tournament}
      actions={
        tournament && (
          <a
            className={`button small ${styles.wallDisplay}`}
            href={addressOf(`/tournament/${tournament.id}/projector`, { invite })}
            target="_blank"
          >
            <Presentation /> {texts.wallDisplay}
          </a>
        )
      }
    >
      {isFailure(followed.error, 'NOT_FOUND') ? (
        <Empty>
          <p>{texts.gone}</p>
          <Link className="button" href="/tournaments">
            {texts.all}
          </Link>
        </Empty>
      ) : (
        <Loaded from={followed}>
          {(found) => <Overview tournament={found} reload={followed.refetch} {...slots} />}
        </Loaded>
      )}
    </Page>
  );
}
