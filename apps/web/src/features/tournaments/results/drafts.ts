import { isFailure, type Tournament, type TournamentTable } from '@gaigel/client';
import { client, queries } from '../../../shared/session/client';
import { createSavedStore, useStore } from '../../../shared/store';
import { type Refusal, refusalOf } from './refusals';
import type { Match } from './scores';

const RETRY_MS = 2000;
/** An accepted draft covers the moment until the tournament's update shows its scores. */
const ACCEPTED_SHOWN_MS = 5000;

export interface Place {
  tournamentId: string;
  round: number;
  tableNumber: number;
}

/** What the organiser has typed for a table. It is kept in the browser until the server has it. */
export interface Draft extends Place {
  typed: string[];
  state: 'typing' | 'sending' | 'accepted';
  cutShort?: boolean;
  refusal?: Refusal;
}

const drafts = createSavedStore<Record<string, Draft>>('gaigel.results');
const underWay = new Set<string>();

function keyOf({ tournamentId, round, tableNumber }: Place): string {
  return `${tournamentId} ${round} ${tableNumber}`;
}

function isCurrent(draft: Draft): boolean {
  return JSON.stringify(drafts.get()?.[keyOf(draft)]) === JSON.stringify(draft);
}

/** Returns a table's scores as its fields show them without a draft. */
export function savedScoresOf({ finished, sides }: TournamentTable): string[] {
  return sides.map(({ score }) => (finished ? String(score) : ''));
}

/** Whether the draft says nothing that the table does not. */
export function isObsolete({ state, typed }: Draft, table: TournamentTable): boolean {
  return state !== 'sending' && typed.join() === savedScoresOf(table).join();
}

export function useDrafts(tournamentId: string): Draft[] {
  return Object.values(useStore(drafts) ?? {}).filter((draft) => draft.tournamentId === tournamentId);
}

export function keepDraft(draft: Draft): void {
  drafts.set({ ...drafts.get(), [keyOf(draft)]: draft });
}

export function dropDraft(place: Place): void {
  drafts.set(Object.fromEntries(Object.entries(drafts.get() ?? {}).filter(([key]) => key !== keyOf(place))));
}

async function sendOnce(draft: Draft, match: Match): Promise<void> {
  const { tournamentId, round, tableNumber, cutShort } = draft;
  const scores = draft.typed.map(Number);
  try {
    await client.tournaments.recordResult(tournamentId, { round, tableNumber, scores, cutShort });
    void queries.invalidateQueries({ queryKey: ['tournament tables', tournamentId] });
    const accepted: Draft = { ...draft, state: 'accepted' };
    if (isCurrent(draft)) keepDraft(accepted);
    setTimeout(() => isCurrent(accepted) && dropDraft(accepted), ACCEPTED_SHOWN_MS);
  } catch (error) {
    if (isFailure(error, 'NO_CONNECTION', 'UNAVAILABLE', 'RATE_LIMITED'))
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    else if (isCurrent(draft))
      keepDraft({ ...draft, state: 'typing', refusal: refusalOf(error, match, scores) });
  }
}

/** Sends a table's draft for as long as it takes. One request at a time keeps a later draft from being overtaken. */
async function keepSending(key: string, match: Match): Promise<void> {
  if (underWay.has(key)) return;
  underWay.add(key);
  while (drafts.get()?.[key]?.state === 'sending') await sendOnce(drafts.get()![key]!, match);
  underWay.delete(key);
}

export function sendDraft(place: Place, match: Match, scores: number[], cutShort = false): void {
  keepDraft({ ...place, typed: scores.map(String), state: 'sending', cutShort });
  void keepSending(keyOf(place), match);
}

/**
 * Takes up what an earlier page left unsent. It replaces no result by itself, since somebody else may have entered
 * that meanwhile.
 */
export function resumeDrafts({ id, rounds, currentRound }: Tournament): void {
  for (const [key, draft] of Object.entries(drafts.get() ?? {})) {
    if (draft.tournamentId !== id || draft.state === 'typing' || underWay.has(key)) continue;
    const isMissing = draft.round === rounds.length && !currentRound!.tables[draft.tableNumber - 1]!.finished;
    if (draft.state === 'accepted') dropDraft(draft);
    else if (isMissing) void keepSending(key, rounds.at(-1)!);
    else keepDraft({ ...draft, state: 'typing' });
  }
}
