import type { Club, Season, SeasonRules, SeasonRulesInput } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import { Settings } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { defineTexts, useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { Choice } from '../../../shared/ui/choice';
import { Loaded } from '../../../shared/ui/loaded';
import { TextField } from '../../../shared/ui/text-field';
import { Toggle } from '../../../shared/ui/toggle';
import { ConfirmedButton } from '../confirmed-button';
import { FormDialog } from '../form-dialog';
import { changing } from '../use-club';
import { CLUB_WORDS } from '../words';

const MAX_SEASON_NAME_LENGTH = 60;
const MAX_BEST_OF = 60;
/** Whole numbers, with commas, semicolons or spaces between them. */
const POINTS_LIST = /^\s*\d{1,4}([\s,;]+\d{1,4})*[\s,;]*$/;

const TEXTS = defineTexts({
  en: {
    new: 'New season',
    create: 'Create the season',
    change: 'Season settings',
    name: 'Name of the season',
    scoring: 'An evening counts by',
    scoringHints: {
      places: 'This also suits evenings with different formats.',
      score: 'This is fair only if all evenings have the same format.',
    },
    placePoints: 'Points for place 1, 2, 3, …',
    placePointsHint: 'The last number holds for every later place. End with 0 to give those nothing.',
    notPoints: 'Give whole numbers, such as 10, 8, 6, 1.',
    bestOf: 'Count only the best evenings (optional)',
    bestOfHint: 'With 8, each person’s best eight evenings count. Leave it empty to count all.',
    ranksGuests: 'Guests get a place',
    ranksGuestsHint: 'A guest is anybody who is not on the roster.',
    delete: 'Delete the season',
    deleteText: 'Its evenings stay with the club, and count in no season.',
  },
  de: {
    new: 'Neue Saison',
    create: 'Saison anlegen',
    change: 'Saison einstellen',
    name: 'Name der Saison',
    scoring: 'Ein Abend zählt nach',
    scoringHints: {
      places: 'Das passt auch für Abende mit verschiedenem Modus.',
      score: 'Das ist nur gerecht, wenn alle Abende denselben Modus haben.',
    },
    placePoints: 'Punkte für Platz 1, 2, 3, …',
    placePointsHint: 'Die letzte Zahl gilt für alle weiteren Plätze. Mit 0 am Ende gehen sie leer aus.',
    notPoints: 'Gib ganze Zahlen an, etwa 10, 8, 6, 1.',
    bestOf: 'Nur die besten Abende zählen (freiwillig)',
    bestOfHint: 'Bei 8 zählen von jedem die besten acht Abende. Bleibt das Feld leer, zählen alle.',
    ranksGuests: 'Gäste bekommen einen Platz',
    ranksGuestsHint: 'Gast ist, wer nicht auf der Mitgliederliste steht.',
    delete: 'Saison löschen',
    deleteText: 'Ihre Abende bleiben beim Verein und zählen in keiner Saison.',
  },
});

interface SeasonFormProps {
  title: string;
  action: string;
  initial: Pick<Season, 'name' | 'rules'>;
  onSubmit: (name: string, rules: SeasonRulesInput) => Promise<unknown>;
  onClose: () => void;
  footer?: ReactNode;
}

function SeasonForm({ initial, onSubmit, ...dialog }: SeasonFormProps): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(CLUB_WORDS);
  const [name, setName] = useState(initial.name ?? '');
  const [scoring, setScoring] = useState(initial.rules.scoring);
  const [points, setPoints] = useState(initial.rules.placePoints.join(', '));
  const [bestOf, setBestOf] = useState(String(initial.rules.bestOf ?? ''));
  const [ranksGuests, setRanksGuests] = useState(initial.rules.ranksGuests);
  const byPlaces = scoring === 'places';
  const isReadable = !byPlaces || POINTS_LIST.test(points);

  async function submit(): Promise<unknown> {
    if (!isReadable) return false;
    const placePoints = byPlaces ? points.match(/\d+/g)!.map(Number) : initial.rules.placePoints;
    return changing(
      onSubmit(name, { scoring, placePoints, ranksGuests, bestOf: bestOf === '' ? null : Number(bestOf) }),
    );
  }

  return (
    <FormDialog {...dialog} onSubmit={submit}>
      <TextField
        label={texts.name}
        value={name}
        maxLength={MAX_SEASON_NAME_LENGTH}
        required
        autoComplete="off"
        onChange={setName}
      />
      <Choice
        label={texts.scoring}
        hint={texts.scoringHints[scoring]}
        value={scoring}
        options={(['places', 'score'] as const).map((each) => [each, words.scorings[each]])}
        onChange={setScoring}
      />
      {byPlaces && (
        <TextField
          label={texts.placePoints}
          hint={texts.placePointsHint}
          problem={isReadable ? undefined : texts.notPoints}
          value={points}
          autoComplete="off"
          onChange={setPoints}
        />
      )}
      <TextField
        label={texts.bestOf}
        hint={texts.bestOfHint}
        type="number"
        min={1}
        max={MAX_BEST_OF}
        value={bestOf}
        onChange={setBestOf}
      />
      <Toggle
        label={texts.ranksGuests}
        hint={texts.ranksGuestsHint}
        checked={ranksGuests}
        onChange={setRanksGuests}
      />
    </FormDialog>
  );
}

/** A new season starts from the rules of the latest one. */
export function NewSeasonDialog({ club, onClose }: { club: Club; onClose: () => void }): ReactNode {
  const texts = useTexts(TEXTS);
  const defaults = useQuery<SeasonRules>({
    queryKey: ['season defaults'],
    queryFn: () => client.clubs.resolveSeasonRules(),
  });
  return (
    <Loaded from={defaults}>
      {(rules) => (
        <SeasonForm
          title={texts.new}
          action={texts.create}
          initial={{ name: null, rules: club.seasons[0]?.rules ?? rules }}
          onSubmit={(...input) => client.clubs.createSeason(club.id, ...input)}
          onClose={onClose}
        />
      )}
    </Loaded>
  );
}

interface ChangeSeasonProps {
  club: Pick<Club, 'id' | 'link'>;
  season: Season;
}

export function ChangeSeasonButton({ club, season }: ChangeSeasonProps): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(CLUB_WORDS);
  const [, navigate] = useLocation();
  const [isOpen, setOpen] = useState(false);

  async function remove(): Promise<void> {
    await client.clubs.deleteSeason(club.id, season.id);
    navigate(club.link, { replace: true });
  }

  return (
    <>
      <button className="button small" onClick={() => setOpen(true)}>
        <Settings /> {texts.change}
      </button>
      {isOpen && (
        <SeasonForm
          title={texts.change}
          action={words.save}
          initial={season}
          onSubmit={(name, rules) => client.clubs.changeSeason(club.id, season.id, { name, rules })}
          onClose={() => setOpen(false)}
          footer={<ConfirmedButton label={texts.delete} question={texts.deleteText} onConfirm={remove} />}
        />
      )}
    </>
  );
}
