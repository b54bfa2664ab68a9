import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useFormats } from '../../../shared/language/formats';
import { defineTexts, useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { useBrief } from '../../../game/tournaments/brief';
import { titleOf } from '../../../game/tournaments/words';
import { BY_CURSOR } from '../../../shared/ui/paged';
import { Select } from '../../../shared/ui/select';
import { FILTER_TEXTS } from './filter-texts';

/** The value of the option that loads more tournaments. No tournament has this id. */
const MORE = 'more';

const TEXTS = defineTexts({ en: { more: 'Show more …' }, de: { more: 'Mehr anzeigen …' } });

interface TournamentPickerProps {
  label: string;
  tournamentId: string | undefined;
  onChange: (id: string | undefined) => void;
}

/** Offers the running and the latest tournaments. While there are more, its last option fetches them. */
export function TournamentPicker({ label, tournamentId, onChange }: TournamentPickerProps): ReactNode {
  const texts = useTexts(FILTER_TEXTS);
  const { date } = useFormats();
  const chosen = useBrief(tournamentId);
  const { more } = useTexts(TEXTS);
  const current = useInfiniteQuery({
    queryKey: ['tournaments', 'current', 'paged'],
    queryFn: ({ pageParam }) => client.tournaments.current({ after: pageParam }),
    ...BY_CURSOR,
  });
  const past = useInfiniteQuery({
    queryKey: ['tournaments', 'past'],
    queryFn: ({ pageParam }) => client.tournaments.past({ after: pageParam }),
    ...BY_CURSOR,
  });
  const offered = [current, past]
    .flatMap(({ data }) => data?.pages.flatMap(({ nodes }) => nodes) ?? [])
    .filter(({ phase }) => phase !== 'entering');
  const unfinished = [current, past].filter(({ hasNextPage }) => hasNextPage);
  const names = new Map<string | undefined, string>([[undefined, texts.all]]);
  if (tournamentId) names.set(tournamentId, texts.oneTournament);
  for (const each of chosen ? [chosen, ...offered] : offered)
    names.set(each.id, `${titleOf(each)}, ${date(each.endedAt ?? each.createdAt)}`);
  if (unfinished.length > 0) names.set(MORE, more);

  function choose(id: string | undefined): void {
    if (id !== MORE) onChange(id);
    else for (const list of unfinished) void list.fetchNextPage();
  }

  return (
    names.size > 1 && (
      <Select
        wide={tournamentId ? true : undefined}
        label={label}
        value={tournamentId}
        options={[...names]}
        onChange={choose}
      />
    )
  );
}
