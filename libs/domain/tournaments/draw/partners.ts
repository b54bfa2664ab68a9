import { seededShuffle } from '@gaigel/fair-deal';
import type { PartnersDrawn } from '../events';
import { hasPairs } from '../settings';
import { type Entrant, hasTakenPart, type PublicTournament } from '../tournament';

/** Online, a player who chose no partner has chosen a house bot. */
function pairsByLot({ settings }: PublicTournament): boolean {
  return hasPairs(settings) && (settings.partners === 'drawn' || settings.cards === 'real');
}

/**
 * Finds partners for the players who are checked in and have none. Whoever has played keeps their entry and
 * its score, so two of those are never joined.
 */
export function drawPartners(tournament: PublicTournament, seed: string): PartnersDrawn['joiners'] {
  if (!pairsByLot(tournament)) return [];
  const sizes = new Map<number, number>();
  for (const { entry } of tournament.entrants) sizes.set(entry, (sizes.get(entry) ?? 0) + 1);
  const singles = seededShuffle(
    tournament.entrants.filter(({ entry, status }) => status === 'checkedIn' && sizes.get(entry) === 1),
    seed,
    'partners',
  );
  const veterans = singles.filter((single) => hasTakenPart(tournament, single));
  const newcomers = singles.filter((single) => !veterans.includes(single));
  const joiners: PartnersDrawn['joiners'] = [];
  for (
    let partner: Entrant | undefined;
    (partner = veterans.pop() ?? newcomers.pop()) && newcomers.length > 0;
  )
    joiners.push({ playerId: newcomers.pop()!.playerId, entry: partner.entry });
  return joiners;
}
