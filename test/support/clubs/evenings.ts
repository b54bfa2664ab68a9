import type { Club, GaigelClient, TournamentSettingsInput } from '@gaigel/client';
import type { Slip } from './recount';

/** One round of twenty hands between pairs who have chosen each other. */
export const REAL_CARDS: TournamentSettingsInput = {
  kind: 'kreuzgaigel',
  cards: 'real',
  scoring: 'handsWon',
  rounds: 1,
  format: { hands: 20 },
};

export function memberIdOf({ members }: Club, name: string) {
  return members.find((member) => member.name === name)!.id;
}

/** Enters the result of a table of the latest round, and returns its slip. The first side wins `hands` of the 20. */
export async function enterResult(
  organiser: GaigelClient,
  id: string,
  tableNumber: number,
  hands: number,
): Promise<Slip> {
  const { standings, currentRound } = await organiser.tournaments.view(id);
  const scores = [hands, 20 - hands];
  await organiser.tournaments.recordResult(id, { round: currentRound!.number, tableNumber, scores });
  const namesOf = (entry: number | null) =>
    standings
      .find(({ number }) => number === entry)!
      .players.map(({ name }) => name)
      .join(' & ');
  return Object.fromEntries(
    currentRound!.tables[tableNumber - 1]!.sides.map(({ entry }, side) => [namesOf(entry), scores[side]!]),
  );
}

/** Plays an evening of `REAL_CARDS` to its end, with one number of hands for each table. */
export async function playWithRealCards(organiser: GaigelClient, id: string, hands: number[]) {
  await organiser.tournaments.startRound(id, 1);
  const slips: Slip[] = [];
  for (const [index, won] of hands.entries()) slips.push(await enterResult(organiser, id, index + 1, won));
  await organiser.tournaments.finish(id);
  return slips;
}
