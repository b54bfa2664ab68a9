import type { Entry, Tournament } from '@gaigel/client';
import { Check, LocateFixed, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { currentTexts, useTexts } from '../language/texts';
import { client } from '../session/client';
import { useMe } from '../session/session';
import { ConfirmDialog } from '../ui/confirm-dialog';
import { useAction } from '../ui/use-action';
import { type Entrant, entrantIn, hasEnded, hasLeft } from './entries';
import { EntryForm, showEntryFailure } from './entry-form';
import { OWN_TEXTS } from './own-texts';
import { Pairing } from './pairing';
import styles from './panels.module.css';
import { OWN_ROW } from './standings';
import { useEntryPath } from './use-tournament';
import { TOURNAMENT_WORDS } from './words';

const PANEL = `panel stack screen-only ${styles.own}`;

interface Taking {
  tournament: Tournament;
  entry: Entry;
  entrant: Entrant;
}

/** A heading, and what it means. */
function situationOf({ tournament, entry, entrant: { status } }: Taking): [string, string?] {
  const texts = currentTexts(OWN_TEXTS);
  const { myTable, currentRound, phase, acceptsEntries } = tournament;
  if (status === 'removed') return [texts.removed];
  if (phase === 'finished' && entry.place !== null) return [texts.result];
  if (status === 'withdrawn') return [texts.withdrawn];
  if (myTable) return [texts.playing(myTable.number)];
  if (phase === 'playing' && currentRound?.bye === entry.number) return [texts.bye, texts.byeMeaning];
  if (!acceptsEntries) return entry.place === null ? [texts.missed] : [texts.done, texts.doneMeaning];
  return status === 'entered' ? [texts.entered, texts.enteredMeaning] : [texts.checkedIn, texts.waiting];
}

function showOwnRow(): void {
  const row = document.getElementById(OWN_ROW);
  row?.scrollIntoView({ block: 'center' });
  row?.focus({ preventScroll: true });
}

function Withdrawal({ tournament, entry }: Taking): ReactNode {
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

function Participation(taking: Taking): ReactNode {
  const { tournament, entry, entrant } = taking;
  const texts = useTexts(OWN_TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const { run, isBusy } = useAction(showEntryFailure);
  const { id, myTable, acceptsEntries, settings } = tournament;
  const [title, meaning] = situationOf(taking);
  const offer = (label: string, work: () => Promise<unknown>): ReactNode =>
    acceptsEntries && (
      <button className="button primary" aria-disabled={isBusy} onClick={() => run(work)}>
        <Check /> {label}
      </button>
    );

  return (
    <section className={PANEL}>
      <h2 aria-live="polite">{title}</h2>
      {entry.place !== null && (
        <strong>
          {words.place(entry.place)} · {words.score(settings.kind, entry.score)}
        </strong>
      )}
      {meaning && <p className="muted">{meaning}</p>}
      {myTable && (
        <Link className="button primary" href={`/table/${myTable.tableId!}`}>
          <Play /> {texts.toTable}
        </Link>
      )}
      {entrant.status === 'entered' && offer(texts.checkIn, () => client.tournaments.checkIn(id))}
      {entrant.status === 'withdrawn' &&
        offer(texts.comeBack, () => client.tournaments.enter(id, { checkIn: true }))}
      <Pairing {...{ tournament, entry }} />
      <div className="row">
        {entry.place !== null && (
          <button className="button small" onClick={showOwnRow}>
            <LocateFixed /> {texts.showRow}
          </button>
        )}
        {!hasLeft(entrant) && !hasEnded(tournament) && <Withdrawal {...taking} />}
      </div>
    </section>
  );
}

/** What the viewer can do as a player, and how they stand. */
export function OwnPanel({ tournament }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(OWN_TEXTS);
  const myId = useMe()?.id;
  const isInvited = useEntryPath(tournament) !== null;
  const { myEntry: entry, phase, acceptsEntries, organiserId } = tournament;
  const entrant = entrantIn(entry, myId);

  if (phase === 'cancelled') return null;
  if (entry && entrant) return <Participation {...{ tournament, entry, entrant }} />;
  if (!acceptsEntries) return null;
  if (organiserId === myId) {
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
