import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useFormats } from '../language/formats';
import { useTexts } from '../language/texts';
import { client } from '../session/client';
import { useBrief } from '../tournament/use-brief';
import { titleOf } from '../tournament/words';
import { Select } from '../ui/select';
import { FILTER_TEXTS } from './filter-texts';

interface TournamentPickerProps {
  label: string;
  tournamentId: string | undefined;
  onChange: (id: string | undefined) => void;
}

/** Offers the running and the latest tournaments. Any other leads here from its own page. */
export function TournamentPicker({ label, tournamentId, onChange }: TournamentPickerProps): ReactNode {
  const texts = useTexts(FILTER_TEXTS);
  const { date } = useFormats();
  const chosen = useBrief(tournamentId);
  const { data: offered = [] } = useQuery({
    queryKey: ['tournaments', 'to search'],
    queryFn: async () => {
      const [current, past] = await Promise.all([client.tournaments.current(), client.tournaments.past()]);
      return [...current.nodes.filter(({ phase }) => phase !== 'entering'), ...past.nodes];
    },
  });
  const names = new Map<string | undefined, string>([[undefined, texts.all]]);
  if (tournamentId) names.set(tournamentId, texts.oneTournament);
  for (const each of chosen ? [chosen, ...offered] : offered)
    names.set(each.id, `${titleOf(each)}, ${date(each.endedAt ?? each.createdAt)}`);
  return (
    names.size > 1 && (
      <Select
        wide={tournamentId ? true : undefined}
        label={label}
        value={tournamentId}
        options={[...names]}
        onChange={onChange}
      />
    )
  );
}
