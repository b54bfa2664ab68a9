import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useFormats } from '../../shared/language/formats';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { client } from '../../shared/session/client';
import { Problem } from '../../shared/ui/text-field';

const TEXTS = defineTexts({
  en: {
    unnamed: 'a club',
    erased: (clubs: string): string =>
      `Only you organise ${clubs}. The roster and the seasons are erased too, unless you invite another organiser first.`,
    lost: (clubs: string): string =>
      `Only you organise ${clubs}. Nobody can do so any more, unless you register or invite another organiser first.`,
  },
  de: {
    unnamed: 'einen Verein',
    erased: (clubs) =>
      `Nur du leitest ${clubs}. Mitglieder und Saisons werden mit gelöscht, wenn du nicht vorher jemanden in die Leitung einlädst.`,
    lost: (clubs) =>
      `Nur du leitest ${clubs}. Das kann dann niemand mehr, wenn du dich nicht vorher registrierst oder jemanden in die Leitung einlädst.`,
  },
});

/** Names the clubs that would lose their last organiser with this account. */
export function OwnClubsWarning({ isSigningOut = false }: { isSigningOut?: boolean }): ReactNode {
  const texts = useTexts(TEXTS);
  const { list } = useFormats();
  const { data = [] } = useQuery({ queryKey: ['own clubs'], queryFn: () => client.clubs.mine(), gcTime: 0 });
  const names = data.flatMap(({ club, isOnlyOrganiser }) =>
    isOnlyOrganiser ? (club.name ?? texts.unnamed) : [],
  );
  return names.length > 0 && <Problem>{texts[isSigningOut ? 'lost' : 'erased'](list(names))}</Problem>;
}
