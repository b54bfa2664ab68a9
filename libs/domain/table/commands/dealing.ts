import { deckOf, MAX_CUT, lotsOf, SALT_PATTERN } from '@gaigel/fair-deal';
import { invalidInput, Refusal } from '@gaigel/refusal';
import { dealHand, sideCount } from '@gaigel/rules';
import { cutterOf } from '../seats';
import type { Draft } from './draft';
import { ID_BYTES, sealSeed } from './match';
import { emitHandEvents, takeSeatBack } from './playing';

export function giveSalt(
  draft: Draft,
  playerId: string,
  commitment: string,
  salt: string,
): Refusal | undefined {
  if (!SALT_PATTERN.test(salt)) return invalidInput('salt', 'A salt is 32 lower-case hex digits.');
  const { nextSeed } = draft.table;
  if (nextSeed?.commitment !== commitment) {
    return new Refusal(
      'WRONG_PHASE',
      'This commitment is not the one for the next deal; its hand may be dealt already.',
      { reason: 'DEAL_PASSED' },
    );
  }
  // Each player gives only one salt, since a second device must not replace the salt that the first will look
  // for.
  if (playerId in nextSeed.salts)
    return new Refusal('LIMIT_EXCEEDED', 'You have already given a salt for this deal.', {
      reason: 'SALT_ALREADY_GIVEN',
    });
  draft.emit({ type: 'SaltGiven', handNumber: nextSeed.handNumber, playerId, salt });
  return undefined;
}

export function cutDeck(draft: Draft, seat: number, cut: number | null): Refusal | undefined {
  const { table } = draft;
  if (table.phase !== 'cutting')
    return new Refusal('WRONG_PHASE', 'There is no deck to cut now.', { reason: 'NO_CUT_DUE' });
  if (seat !== cutterOf(table))
    return new Refusal('FORBIDDEN', `Seat ${cutterOf(table)} must cut, and you have seat ${seat}.`, {
      reason: 'NOT_CUTTER',
    });
  if (cut === null && !table.settings.knocking)
    return invalidInput('knock', 'This table plays without knocking.');
  if (cut !== null && (cut < 1 || cut > MAX_CUT)) {
    return invalidInput('lift', `A cut lifts 1 to ${MAX_CUT} cards, not ${cut}.`);
  }
  takeSeatBack(draft, seat);
  deal(draft, cut, false);
  return undefined;
}

export function deal(draft: Draft, cut: number | null, byStandIn: boolean): void {
  const { settings, dealer, seats, nextSeed } = draft.table;
  const { handNumber } = nextSeed!;
  const handId = draft.context.randomHex(ID_BYTES);
  draft.emit({
    type: 'DeckCut',
    handId,
    handNumber,
    seat: cutterOf(draft.table),
    cut,
    ...(byStandIn && { standIn: true }),
  });

  const proof = draft.table.cutDeck!.proof!;
  const lots = lotsOf(proof.seed, sideCount(seats.length));
  const { events } = dealHand({ ...settings.rules, dealer, knock: cut === null, deck: deckOf(proof), lots });
  emitHandEvents(draft, events);
  if (draft.table.phase !== 'ended') sealSeed(draft, handNumber + 1);
}
