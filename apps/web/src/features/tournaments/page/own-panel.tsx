import type { Entry, Tournament, TournamentTable } from '@gaigel/client';
import { Check, LocateFixed, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { currentTexts, useTexts } from '../../../shared/language/texts';
import { useSettled } from '../../lobby/use-settled';
import { client } from '../../../shared/session/client';
import { useMe } from '../../../shared/session/session';
import { ConfirmDialog } from '../../../shared/ui/confirm-dialog';
import { splitNumber } from '../../../shared/ui/namesakes';
import { useAction } from '../../../shared/ui/use-action';
import {
  type Entrant,
  entrantIn,
  entrantName,
  hasEnded,
  hasLeft,
  isCorrected,
  isHere,
  nameOfSide,
} from '../entries';
import { hasRealCards, sumsScores } from '../formats';
import { OwnClaim } from './own-claim';
import { EntryForm } from './entry-form';
import { OWN_TEXTS } from './own-texts';
import { Pairing } from './pairing';
import styles from '../panels.module.css';
import { SettingsChanges } from './settings-changes';
import { OWN_ROW } from './standings-table';
import { useEntryPath } from '../use-tournament';
import { TOURNAMENT_WORDS } from '../../../game/tournaments/words';

const PANEL = `panel stack screen-only ${styles.own}`;

interface ParticipationProps {
  tournament: Tournament;
  entry: Entry;
  entrant: Entrant;
}

/** A player who has played can still check in for a deciding hand, until that is drawn. */
function mayCheckIn(tournament: Tournament, { results }: Entry): boolean {
  const { acceptsEntries, rounds, settings } = tournament;
  return (
    acceptsEntries ||
    (!hasEnded(tournament) &&
      results.length > 0 &&
      (hasRealCards(settings) || !rounds.some(({ deciding }) => deciding)))
  );
}

/** Returns the table in the hall at which the player is to play now. */
function realTableOf({ tournament, entrant }: ParticipationProps): TournamentTable | undefined {
  if (!hasRealCards(tournament.settings) || hasEnded(tournament) || hasLeft(entrant)) return undefined;
  return tournament.currentRound?.tables.find(
    ({ finished, sides }) => !finished && sides.some(({ playerIds }) => playerIds.includes(entrant.playerId)),
  );
}

/** Returns a heading for the player's situation, and its explanation. */
function situationOf(props: ParticipationProps): [string, string?] {
  const { tournament, entry, entrant } = props;
  const texts = currentTexts(OWN_TEXTS);
  const { myTable, currentRound, phase, acceptsEntries, settings } = tournament;
  const isReal = hasRealCards(settings);
  const table = myTable ?? realTableOf(props);
  const { status, checkOutCause, mustAgree, sharesPlace } = entrant;
  if (status === 'removed') return [texts.removed];
  if (phase === 'finished' && sharesPlace) return [texts.result];
  if (status === 'withdrawn') return [texts.withdrawn];
  if (table) return [texts.playing(table.number)];
  if (checkOutCause === 'missedRound')
    return [texts.noMove, mayCheckIn(tournament, entry) ? texts.noMoveCheckIn : texts.noMoveMeaning];
  if (mustAgree && status === 'checkedIn') return [texts.mustAgree, texts.mustAgreeMeaning];
  if (phase === 'playing' && currentRound?.byes.includes(entry.number))
    return [texts.bye, sumsScores(settings) && !currentRound.deciding ? texts.byeAverage : texts.byeMeaning];
  const outlook = isReal || settings.playOff > 0 ? texts.doneForNow : texts.doneMeaning;
  if (!acceptsEntries) return sharesPlace ? [texts.done, outlook] : [texts.missed];
  if (checkOutCause === 'organiser') return [texts.checkedOut, texts.enteredMeaning];
  return status === 'entered'
    ? [texts.entered, texts.enteredMeaning]
    : [texts.checkedIn, isReal ? texts.waitingInHall : texts.waiting];
}

function showOwnRow(): void {
  const row = document.getElementById(OWN_ROW);
  row?.scrollIntoView({ block: 'center' });
  row?.focus({ preventScroll: true });
}

function Withdrawal({ tournament, entry }: ParticipationProps): ReactNode {
  const texts = useTexts(OWN_TEXTS);
  const [isAsking, setAsking] = useState(false);
  const { run } = useAction();
  const stage = tournament.myTable ? 'seated' : entry.results.length > 0 ? 'later' : 'early';
  return (
    <>
      <button className={`button small ${styles.withdraw}`} onClick={() => setAsking(true)}>
        {texts.withdraw}
      </button>
      {isAsking && (
        <ConfirmDialog
          title={texts.withdrawTitle}
          action={texts.withdraw}
          onConfirm={() => run(() => client.tournaments.withdraw(tournament.id))}
          onClose={() => setAsking(false)}
        >
          {texts.withdrawMeanings[stage]} {tournament.acceptsEntries ? texts.mayReturn : texts.noReturn}
        </ConfirmDialog>
      )}
    </>
  );
}

/**
 * Shows the one button that checks in, re-enters or agrees. Each of these sends the version of the settings on the
 * screen.
 */
function CheckIn({ tournament, entry, entrant: { status, mustAgree } }: ParticipationProps): ReactNode {
  const texts = useTexts(OWN_TEXTS);
  const { run, isBusy } = useAction();
  const { id, acceptsEntries, settings, settingsVersion, myAgreedSettings } = tournament;
  const isSettled = useSettled(String(settingsVersion));
  const labels = {
    entered: mayCheckIn(tournament, entry) && (mustAgree ? texts.agreeAndCheckIn : texts.checkIn),
    checkedIn: mustAgree && texts.agree,
    withdrawn: acceptsEntries && texts.comeBack,
    removed: false,
  };
  if (!labels[status]) return null;

  const send = (): Promise<unknown> =>
    status === 'withdrawn'
      ? client.tournaments.enter(id, { checkIn: true, settingsVersion })
      : client.tournaments.agree(id, settingsVersion!);
  return (
    <>
      {myAgreedSettings && <SettingsChanges from={myAgreedSettings} to={settings} />}
      <button
        className="button primary"
        aria-disabled={isBusy || !isSettled}
        onClick={() => isSettled && run(send)}
      >
        <Check /> {labels[status]}
      </button>
    </>
  );
}

function Participation({ reload, ...props }: ParticipationProps & { reload: () => unknown }): ReactNode {
  const { tournament, entry, entrant } = props;
  const texts = useTexts(OWN_TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const { run, isBusy } = useAction();
  const { id, myTable, acceptsEntries, settings } = tournament;
  const [title, meaning] = situationOf(props);
  const name = entrantName(entrant);
  const realTable = realTableOf(props);
  const hasNamesake = splitNumber(name)[1] !== '';

  return (
    <section className={PANEL}>
      <h2 aria-live="polite">{title}</h2>
      {entry.place !== null && entrant.sharesPlace && (
        <strong>
          {words.place(entry.place)} · {words.score(settings.scoring, entry.score)}
          {isCorrected(entry) && '*'}
        </strong>
      )}
      {meaning && <p className="muted">{meaning}</p>}
      {realTable && (
        <ul className={styles.lines}>
          {realTable.sides.map((side) => (
            <li key={side.entry}>
              <bdi>{nameOfSide(tournament, side)}</bdi>
            </li>
          ))}
        </ul>
      )}
      {(hasNamesake || entrant.enteredByName) && (
        <p>
          {hasNamesake ? texts.namesake : texts.listedAs}{' '}
          <strong>
            <bdi>{name}</bdi>
          </strong>
        </p>
      )}
      {myTable && (
        <Link className="button primary" href={`/table/${myTable.tableId!}`}>
          <Play /> {texts.toTable}
        </Link>
      )}
      <CheckIn {...props} />
      <Pairing {...{ tournament, entry }} />
      <div className="row">
        {entry.place !== null && (
          <button className="button small" onClick={showOwnRow}>
            <LocateFixed /> {texts.showRow}
          </button>
        )}
        {isHere(entrant) && acceptsEntries && !myTable && (
          <button
            className="button small"
            aria-disabled={isBusy}
            onClick={() => run(() => client.tournaments.checkOut(id))}
          >
            {texts.checkOut}
          </button>
        )}
        {entrant.enteredByName ? (
          <OwnClaim {...{ tournament, entrant, reload }} />
        ) : (
          !hasLeft(entrant) && !hasEnded(tournament) && <Withdrawal {...props} />
        )}
      </div>
    </section>
  );
}

/** Shows the viewer's standing as a player, and what they can do. */
export function OwnPanel({
  tournament,
  reload,
}: {
  tournament: Tournament;
  reload: () => unknown;
}): ReactNode {
  const texts = useTexts(OWN_TEXTS);
  const myId = useMe()?.id;
  const isInvited = useEntryPath(tournament) !== null;
  const { myEntry: entry, phase, acceptsEntries, canOrganise, settings } = tournament;
  const entrant = entrantIn(entry, myId);

  if (phase === 'cancelled') return null;
  if (entry && entrant) return <Participation {...{ tournament, entry, entrant, reload }} />;
  if (!acceptsEntries) return null;
  // In a hall, an organiser who plays is on the list like everybody else, and so are most visitors of this page.
  if (hasRealCards(settings) && (canOrganise || !isInvited)) return null;
  if (canOrganise) {
    return (
      <details className={`panel fold screen-only ${styles.fold}`}>
        <summary>{texts.joinToo}</summary>
        <EntryForm tournament={tournament} />
      </details>
    );
  }
  return (
    <section className={PANEL}>
      <h2>{texts.join}</h2>
      {isInvited ? <EntryForm tournament={tournament} /> : <p className="muted">{texts.needsInvitation}</p>}
    </section>
  );
}
