import { invalidInput, Refusal } from '@gaigel/refusal';
import type { CommandContext } from '@gaigel/table';
import { drawTies } from '../draw/draw-round';
import { roundEvents } from '../draw/rounds';
import type { TournamentEvent } from '../events';
import { MAX_DECIDING_ROUNDS } from '../limits';
import { standingsOf } from '../standings';
import { endEvent, hasRoundsLeft, isDecidingHand, presentEntries, type Tournament } from '../tournament';
import { nextRoundRefusal } from './organising';
import { needsRealCards } from './roles';

type Decision = TournamentEvent[] | Refusal;

function roundsLeft(message: string): Refusal {
  return new Refusal('WRONG_PHASE', message, { reason: 'ROUNDS_LEFT' });
}

/** Draws a deciding hand among the entries that share each of these places. Whoever is not checked in forfeits. */
export function settleTies(
  tournament: Tournament,
  round: number,
  places: number[],
  context: CommandContext,
): Decision {
  const { settings, rounds } = tournament;
  if (settings.cards !== 'real') return needsRealCards('Online, only a tie for first place is played off.');
  const refusal = nextRoundRefusal(tournament, round);
  if (refusal) return refusal;
  if (hasRoundsLeft(tournament)) return roundsLeft('A tie is settled after the last round.');
  if (places.length === 0) return invalidInput('places', 'Give at least one place.');
  if (rounds.filter(isDecidingHand).length >= MAX_DECIDING_ROUNDS)
    return new Refusal(
      'LIMIT_EXCEEDED',
      `A tournament has at most ${MAX_DECIDING_ROUNDS} rounds of deciding hands.`,
      {
        reason: 'TOO_MANY_DECIDING_HANDS',
      },
    );

  const standings = standingsOf(tournament);
  const present = presentEntries(tournament);
  const tiedEntries: number[] = [];
  const ties: number[][] = [];
  for (const place of new Set(places)) {
    const tied = standings.filter((standing) => standing.place === place).map(({ entry }) => entry);
    tiedEntries.push(...tied);
    ties.push(tied.filter((entry) => present.includes(entry)));
    if (ties.at(-1)!.length < 2)
      return invalidInput('places', `No two entries that are checked in share place ${place}.`, 'NO_TIE');
  }
  const draw = drawTies(tournament, tournament.nextDraw!.seed, ties);
  return roundEvents(tournament, draw, { deciding: true, tiedEntries }, context);
}

/** Ends the tournament with the standings as they are, for an evening that has run late or a tie that may stand. */
export function finish(tournament: Tournament): Decision {
  const { settings, rounds } = tournament;
  if (settings.cards !== 'real') return needsRealCards('Online, the players must agree to fewer rounds.');
  if (rounds.length === 0) return roundsLeft('No round has been played. Cancel the tournament instead.');
  return nextRoundRefusal(tournament, rounds.length + 1) ?? [endEvent('finished')];
}
