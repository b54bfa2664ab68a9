import type { Tournament } from '@gaigel/client';
import { type ReactNode, useState } from 'react';
import { TOURNAMENT_WORDS } from '../../../game/tournaments/words';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { Dialog } from '../../../shared/ui/dialog';
import { Toggle } from '../../../shared/ui/toggle';
import { useAction } from '../../../shared/ui/use-action';
import { entryName } from '../entries';
import { ORGANISER_TEXTS } from './organiser-texts';
import { listOf } from './sentences';
import { PRIZE_PLACES, tieForPlayOff, tiesIn } from './ties';

export function TiesDialog({
  tournament,
  onClose,
}: {
  tournament: Tournament;
  onClose: () => void;
}): ReactNode {
  const texts = useTexts(ORGANISER_TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const [chosen, setChosen] = useState<Partial<Record<number, boolean>>>({});
  const { run, isBusy } = useAction();
  const { id, rounds, upcoming } = tournament;
  const ties = tiesIn(tournament);
  const matters = (place: number): boolean =>
    upcoming === 'playOff' ? place === tieForPlayOff(tournament)?.place : place <= PRIZE_PLACES;
  const places = ties.map(({ place }) => place).filter((place) => chosen[place] ?? matters(place));

  return (
    <Dialog title={texts.settleTies} onClose={onClose}>
      <p>{texts.tiesMeaning}</p>
      {ties.map(({ place, entries }) => (
        <Toggle
          key={place}
          label={words.place(place)}
          hint={listOf(entries.map(entryName))}
          checked={places.includes(place)}
          onChange={(isChosen) => setChosen({ ...chosen, [place]: isChosen })}
        />
      ))}
      <button
        className="button primary"
        disabled={places.length === 0}
        aria-disabled={isBusy}
        onClick={() => run(() => client.tournaments.settleTies(id, rounds.length + 1, places).then(onClose))}
      >
        {texts.startDeciding}
      </button>
    </Dialog>
  );
}
