import type { Tournament } from '@gaigel/client';
import { CheckCheck, Square, SquareCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { showFailure } from '../../../shared/ui/toasts';
import { useAction } from '../../../shared/ui/use-action';
import { byName, type Entrant, entrantName, entrantsOf, hasEnded, isHere } from '../entries';
import { hasRealCards } from '../formats';
import styles from '../panels.module.css';
import { TOURNAMENT_WORDS } from '../../../game/tournaments/words';
import { ORGANISER_TEXTS } from './organiser-texts';

/** Shows a button for each player, which checks them in, or out if they are in. */
function Ticks({ tournamentId, entrants }: { tournamentId: string; entrants: Entrant[] }): ReactNode {
  const texts = useTexts(ORGANISER_TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const toggle = (entrant: Entrant): Promise<unknown> =>
    isHere(entrant)
      ? client.tournaments.checkOut(tournamentId, entrant.playerId!)
      : client.tournaments.checkIn(tournamentId, entrant.playerId!);
  return byName(entrants, entrantName).map((entrant) => (
    <button
      key={entrant.playerId}
      className="button small"
      aria-label={(isHere(entrant) ? texts.checkOut : texts.checkIn)(entrantName(entrant))}
      onClick={() => void toggle(entrant).catch(showFailure)}
    >
      {isHere(entrant) ? <SquareCheck /> : <Square />} <bdi>{entrantName(entrant)}</bdi>
      {entrant.checkOutCause === 'missedRound' && <span className="badge">{words.noMove}</span>}
    </button>
  ));
}

/** Lists who will be drawn and who will not, for the organiser to tick off. */
export function RollCall({ tournament }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(ORGANISER_TEXTS);
  const { run, isBusy } = useAction();
  const { id, acceptsEntries, settings } = tournament;
  const isReal = hasRealCards(settings);
  // In a hall, whoever has gone home must also stay out of a play-off or a deciding hand.
  if (isReal ? hasEnded(tournament) : !acceptsEntries) return null;

  const entrants = entrantsOf(tournament).filter(({ playerId }) => playerId !== null);
  const absent = entrants.filter(({ status }) => status === 'entered');
  const undecided = entrants.filter((entrant) => isHere(entrant) && entrant.mustAgree);
  const ready = entrants.filter((entrant) => isHere(entrant) && !entrant.mustAgree);
  // "Check in all" skips players who were checked out, since there was a reason for that.
  const expected = absent.filter(({ checkOutCause }) => checkOutCause === null);
  async function checkInAll(): Promise<void> {
    for (const { playerId } of expected) await client.tournaments.checkIn(id, playerId!);
  }

  return (
    <>
      {absent.length > 0 && (
        <div className={`row ${styles.names}`}>
          <p>{texts.absent}</p>
          <Ticks tournamentId={id} entrants={absent} />
          {expected.length > 1 && (
            <button className="button small quiet" aria-disabled={isBusy} onClick={() => run(checkInAll)}>
              <CheckCheck /> {expected.length < absent.length ? texts.checkInNew : texts.checkInAll}
            </button>
          )}
        </div>
      )}
      {undecided.length > 0 && (
        <div className={`row ${styles.names}`}>
          <p>{texts.undecided}</p>
          <Ticks tournamentId={id} entrants={undecided} />
        </div>
      )}
      {ready.length > 0 && (
        <details className="fold">
          <summary>{texts.present(ready.length)}</summary>
          <div className={`row ${styles.names}`}>
            <p>{isReal ? texts.leaverHint : texts.checkOutHint}</p>
            <Ticks tournamentId={id} entrants={ready} />
          </div>
        </details>
      )}
    </>
  );
}
