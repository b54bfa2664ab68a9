import { isFailure, type Tournament } from '@gaigel/client';
import { Presentation } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { Link, useSearch } from 'wouter';
import { useFormats } from '../../../shared/language/formats';
import { defineTexts, useTexts } from '../../../shared/language/texts';
import { InvitationPanel } from '../../lobby/invitation';
import { ReportButton } from '../../moderation/report-button';
import { client } from '../../../shared/session/client';
import { useMe } from '../../../shared/session/session';
import { Empty, Loaded } from '../../../shared/ui/loaded';
import { Page } from '../../../shared/ui/page';
import { PlayerName } from '../../../shared/ui/player-name';
import { Corrections } from './corrections';
import { DrawPanel } from './draw-panel';
import { hasEnded, takesPart } from '../entries';
import { EntryList } from './entry-list';
import { OrganiserPanel } from '../organiser/organiser-panel';
import { OwnPanel } from './own-panel';
import { Podium } from '../podium';
import { progressOf } from '../progress';
import { RoundsPanel } from './rounds-panel';
import { SettingsPanel } from './settings-panel';
import { Standings } from './standings';
import { PAUSE_TEXTS } from '../pause-sheet';
import styles from './tournament-page.module.css';
import { useEntryPath, useTournament, useWholeLink } from '../use-tournament';
import { useTableRedirect } from '../table-redirect';
import { KIND_NAMES, titleOf, TOURNAMENT_WORDS } from '../../../game/tournaments/words';

const TEXTS = defineTexts({
  en: {
    wallDisplay: 'Projector view',
    organiser: 'Organiser:',
    cancelled: 'This tournament was cancelled, and has no result.',
    gone: 'There is no tournament at this address.',
    all: 'All tournaments',
  },
  de: {
    wallDisplay: 'Beamer-Ansicht',
    organiser: 'Leitung:',
    cancelled: 'Dieses Turnier wurde abgesagt und hat kein Ergebnis.',
    gone: 'Unter dieser Adresse gibt es kein Turnier.',
    all: 'Alle Turniere',
  },
});

function Facts({ tournament }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const { date } = useFormats();
  const { name, settings, playerCount, endedAt, organiser } = tournament;
  const facts = [
    name !== null && KIND_NAMES[settings.kind],
    endedAt && date(endedAt),
    words.players(playerCount),
  ];
  return (
    <div className={styles.facts}>
      <strong className="screen-only" role="status">
        {progressOf(tournament)}
      </strong>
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

function Overview({ tournament, ClubPanel }: { tournament: Tournament } & Slots): ReactNode {
  const myId = useMe()?.id;
  const entryPath = useEntryPath(tournament);
  const { id, phase, rounds, acceptsEntries } = tournament;
  const isOrganiser = tournament.organiserId === myId;
  const hasStarted = rounds.length > 0;
  useTableRedirect(id, takesPart(tournament, myId));
  const invitation = acceptsEntries && entryPath && (
    <Invitation path={entryPath} isFirst={isOrganiser && !hasStarted} />
  );

  return (
    <>
      <Facts tournament={tournament} />
      <Notice tournament={tournament} />
      {phase === 'finished' && <Podium tournament={tournament} />}
      <div className={styles.columns}>
        <div className="stack">
          <ClubPanel tournament={tournament} />
          {isOrganiser && <OrganiserPanel tournament={tournament} />}
          <OwnPanel tournament={tournament} />
          {hasStarted ? (
            <Standings tournament={tournament} />
          ) : (
            !hasEnded(tournament) && <EntryList tournament={tournament} />
          )}
          <Corrections tournament={tournament} />
        </div>
        <div className="stack screen-only">
          {hasStarted && <RoundsPanel key={rounds.length} {...{ tournament, isOrganiser }} />}
          {invitation}
          <SettingsPanel {...{ tournament, isOrganiser }} />
          <DrawPanel tournament={tournament} />
          {!isOrganiser && (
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
  const search = useSearch();
  const followed = useTournament();
  const tournament = followed.data;
  return (
    <Page
      title={tournament ? titleOf(tournament) : words.tournament}
      actions={
        tournament && (
          <a
            className={`button small ${styles.wallDisplay}`}
            href={`/tournament/${tournament.id}/projector${search && `?${search}`}`}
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
        <Loaded from={followed}>{(found) => <Overview tournament={found} {...slots} />}</Loaded>
      )}
    </Page>
  );
}
