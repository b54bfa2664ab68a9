// People read these codes from paper. They are secret: only organisers may list them.
import { invalidInput, type Refusal } from '@gaigel/refusal';
import type { CommandContext } from '@gaigel/table';
import { hasLeft, type Tournament } from './tournament';

const CODE_BYTES = 6;

export interface TournamentCodes {
  slips: { round: number; tableNumber: number; code: string }[];
  claims: { playerId: string; code: string }[];
}

export function newCode(context: CommandContext): string {
  return context.randomHex(CODE_BYTES);
}

/** Drops what people add when they type a code, and mends the letters that they take for digits. */
export function normalisedCode(typed: string): string {
  return typed.toLowerCase().replace(/[\s-]/g, '').replace(/o/g, '0').replace(/[il]/g, '1');
}

export function unknownCode(message: string): Refusal {
  return invalidInput('code', message, 'CODE_UNKNOWN');
}

export function codesOf({ rounds, slipCodes, entrants, claimCodes }: Tournament): TournamentCodes {
  return {
    slips: slipCodes.map((code, index) => ({ round: rounds.length, tableNumber: index + 1, code })),
    claims: entrants
      .filter(
        (entrant) => entrant.nameRef !== undefined && entrant.accountId === undefined && !hasLeft(entrant),
      )
      .map(({ playerId }) => ({ playerId, code: claimCodes[playerId]! })),
  };
}

/** Returns the number of the latest round's table whose slip has this code. */
export function tableOfSlip({ slipCodes }: Tournament, code: string): number | Refusal {
  const index = slipCodes.indexOf(normalisedCode(code));
  return index < 0 ? unknownCode('No slip of the current round has this code.') : index + 1;
}
