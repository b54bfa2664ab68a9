import type { Club } from '@gaigel/client';
import type { ReactNode } from 'react';
import { useTexts } from '../../../shared/language/texts';
import { Select } from '../../../shared/ui/select';
import { CLUB_WORDS, seasonNameOf } from '../words';

interface SeasonSelectProps {
  club: Club;
  value: string | null;
  onChange: (seasonId: string | null) => void;
}

export function SeasonSelect({ club, value, onChange }: SeasonSelectProps): ReactNode {
  const words = useTexts(CLUB_WORDS);
  const seasons = club.seasons.map((season) => [season.id, seasonNameOf(season)] as const);
  return (
    <Select<string | null>
      label={words.season}
      value={value}
      options={[...seasons, [null, words.noSeason]]}
      onChange={onChange}
    />
  );
}
