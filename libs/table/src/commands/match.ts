import { commitmentOf, SEAT_DRAWS, SEED_BYTES } from '@gaigel/fair-deal';
import type { HandResult } from '@gaigel/rules';
import type { Draft } from '../draft';
import type { TableClosed, TableEvent } from '../events';
import { isDecided, rankSides, standingAfter } from '../standing';

export const ID_BYTES = 10;

/** Seeds are sealed a hand ahead, so that every player has time to give a salt. */
export function sealSeed(draft: Draft, handNumber: number): void {
  const seed = draft.circumstances.randomHex(SEED_BYTES);
  draft.emit({ type: 'SeedCommitted', handNumber, seed, commitment: commitmentOf(seed) });
}

export function startMatch(draft: Draft): void {
  const { settings, seats, nextSeed } = draft.table;
  const drawn =
    settings.seating === 'fixed' ? null : SEAT_DRAWS[settings.seating](nextSeed!.seed, seats.length);
  if (drawn) draft.emit({ type: 'SeatsDrawn', cards: drawn.cards, order: drawn.order });
  emitStart(draft, drawn?.dealer ?? seats.length - 1);
}

/** Starts in the middle of a hand that was dealt elsewhere. */
export function takeUpHand(draft: Draft, events: TableEvent[]): void {
  emitStart(draft, events.find((event) => event.type === 'CardsDealt')!.dealer);
  draft.emit(...events);
}

function emitStart(draft: Draft, dealer: number): void {
  draft.emit({
    type: 'MatchStarted',
    matchId: draft.circumstances.randomHex(ID_BYTES),
    occupants: draft.table.seats.filter((occupant) => occupant !== null),
    dealer,
  });
}

export function scoreHand(draft: Draft, result: HandResult): void {
  const { id, number, proof } = draft.table.hand!;
  if (proof === null) {
    // A practice hand counts for nothing, and is the only one at its table.
    draft.emit({ type: 'MatchEnded', outcome: 'decided', ranking: result.ranking });
    return;
  }
  const standing = standingAfter(draft.table.standing!, result);
  draft.emit({ type: 'HandScored', handId: id, handNumber: number, standing, proof });
  const { settings, tournament } = draft.table;
  if (isDecided(settings.format, standing, number, tournament?.tiesStand)) {
    draft.emit({ type: 'MatchEnded', outcome: 'decided', ranking: rankSides(standing, result.ranking) });
  }
}

export function concedeMatch(draft: Draft, side: number): void {
  const others = rankSides(draft.table.standing!).filter((other) => other !== side);
  draft.emit({ type: 'MatchEnded', outcome: 'conceded', ranking: [...others, side] });
}

export function abortMatch(draft: Draft): void {
  if (draft.table.phase !== 'ended') draft.emit({ type: 'MatchEnded', outcome: 'aborted', ranking: [] });
}

export function closeTable(draft: Draft, cause: TableClosed['cause']): void {
  const { tournament, phase } = draft.table;
  abortMatch(draft);
  // A closed table is soon forgotten, so a tournament's stays until a node has had ample time to report it.
  const mustStay = tournament !== null && (phase !== 'ended' || cause !== 'expired');
  if (!mustStay) draft.emit({ type: 'TableClosed', cause });
}
