import type { Tournament } from '@gaigel/client';
import { CheckCheck, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTexts } from '../../language/texts';
import { client } from '../../session/client';
import { nameOf } from '../../ui/player-name';
import { showFailure } from '../../ui/toasts';
import { useAction } from '../../ui/use-action';
import { byName, type Entrant, entrantsOf } from '../entries';
import styles from '../panels.module.css';
import { ORGANISER_TEXTS } from './organiser-texts';

/** Those who have entered but not checked in, for the organiser to tick off. */
export function RollCall({ tournament }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(ORGANISER_TEXTS);
  const { run, isBusy } = useAction();
  const absent = entrantsOf(tournament).filter(
    ({ status, playerId }) => status === 'entered' && playerId !== null,
  );
  if (absent.length === 0 || !tournament.acceptsEntries) return null;

  const checkIn = ({ playerId }: Entrant): Promise<unknown> =>
    client.tournaments.checkIn(tournament.id, playerId!);
  async function checkInAll(): Promise<void> {
    for (const entrant of absent) await checkIn(entrant);
  }

  return (
    <div className={`row ${styles.names}`}>
      <p>{texts.absent}</p>
      {byName(absent, nameOf).map((entrant) => (
        <button
          key={entrant.playerId}
          className="button small"
          aria-label={texts.checkIn(nameOf(entrant))}
          onClick={() => void checkIn(entrant).catch(showFailure)}
        >
          <Square /> <bdi>{nameOf(entrant)}</bdi>
        </button>
      ))}
      {absent.length > 1 && (
        <button className="button small quiet" aria-disabled={isBusy} onClick={() => run(checkInAll)}>
          <CheckCheck /> {texts.checkInAll}
        </button>
      )}
    </div>
  );
}
