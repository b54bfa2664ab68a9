import type { Entry, Tournament } from '@gaigel/client';
import { UserRoundPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { ConfirmDialog } from '../../../shared/ui/confirm-dialog';
import { useAction } from '../../../shared/ui/use-action';
import { entryName, singlesIn } from '../entries';
import { hasRealCards } from '../formats';
import { OWN_TEXTS } from './own-texts';
import styles from '../panels.module.css';

/** Offers partners to a player in a Kreuzgaigel who has none. Once they have played, only a newcomer can join them. */
export function Pairing({ tournament, entry }: { tournament: Tournament; entry: Entry }): ReactNode {
  const texts = useTexts(OWN_TEXTS);
  const [asked, setAsked] = useState<Entry | null>(null);
  const { run } = useAction();
  const singles = singlesIn(tournament);
  const others = entry.results.length > 0 ? [] : singles.filter(({ number }) => number !== entry.number);
  // Only the organiser moves somebody who was entered by name.
  if (entry.players[0]!.enteredByName) return null;
  if (!tournament.acceptsEntries || !singles.some(({ number }) => number === entry.number)) return null;

  return (
    <>
      <p>
        {hasRealCards(tournament.settings) ? texts.singleInHall : texts.single}{' '}
        {others.length > 0 && texts.pairUp}
      </p>
      {others.length > 0 && (
        <div className={`row ${styles.names}`}>
          {others.map((other) => (
            <button key={other.number} className="button small" onClick={() => setAsked(other)}>
              <UserRoundPlus /> <bdi>{entryName(other)}</bdi>
            </button>
          ))}
        </div>
      )}
      {asked && (
        <ConfirmDialog
          title={texts.pairTitle(entryName(asked))}
          action={texts.pair}
          isHarmless
          onConfirm={() => run(() => client.tournaments.enter(tournament.id, { partnerOf: asked.number }))}
          onClose={() => setAsked(null)}
        >
          {texts.pairMeaning}
        </ConfirmDialog>
      )}
    </>
  );
}
