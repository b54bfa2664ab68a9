import type { Club } from '@gaigel/clubs';
import type { SharedPad } from '@gaigel/play';
import { Refusal, unlessRefused } from '@gaigel/refusal';
import { opaqueId } from '@gaigel/streams';
import { memberIds, parseCursor, positionOf, type Table } from '@gaigel/table';
import type { TournamentView } from '@gaigel/tournaments';
import type { ReportSubject } from './report';

export const CONTEXT_LINES = 20;
/** How many of the context lines may come after the reported line. */
const LINES_AFTER = 5;

export function tableKey(tableId: string): string {
  return `table ${tableId}`;
}

export function noSuchLine(): Refusal {
  return new Refusal('NOT_FOUND', 'You have received no such chat line, or it has been removed.');
}

function linesReceived(
  table: Table,
  playerId: string,
): { ref: string; authorId: string; entry: Table['journal'] }[] {
  return table.chat.flatMap((entry) =>
    entry.event.type === 'ChatPosted' && entry.event.recipientIds.includes(playerId)
      ? [{ ref: entry.event.textRef, authorId: entry.event.playerId, entry }]
      : [],
  );
}

/** Having received the line is enough, so a player who was driven from a private table can still report it. */
export function chatLineSubject(table: Table | null, reporterId: string, cursor: string): ReportSubject {
  const lines = table ? linesReceived(table, reporterId) : [];
  // The cursor is read only now, since its refusal would tell a stranger that the table exists.
  if (table === null || lines.length === 0) throw noSuchLine();
  const wanted = unlessRefused(parseCursor(table.id, cursor));
  const index = lines.findIndex(({ entry }) => {
    const { publicCount, privateCount } = positionOf(entry, reporterId);
    return publicCount === wanted.publicCount && privateCount === wanted.privateCount;
  });
  if (index < 0) throw noSuchLine();
  const { ref: textRef, authorId } = lines[index]!;
  const context = lines.slice(0, index + 1 + LINES_AFTER).slice(-CONTEXT_LINES);
  return {
    kind: 'chatLine',
    subjectKey: `line ${textRef}`,
    playerId: authorId,
    textRef,
    tableId: table.id,
    contextRefs: context.map(({ ref }) => ref),
    memberIds: memberIds(table),
  };
}

export function tableSubject(table: Table, reporterId: string): ReportSubject {
  const context = linesReceived(table, reporterId).slice(-CONTEXT_LINES);
  return {
    kind: 'table',
    subjectKey: tableKey(table.id),
    playerId: table.hostId ?? undefined,
    textRef: table.nameRef ?? undefined,
    tableId: table.id,
    contextRefs: context.map(({ ref }) => ref),
    memberIds: memberIds(table),
  };
}

/** A pad whose names have changed, or that was shared again, can be reported anew. */
export function scorePadSubject({ id, sharedAt, sheet: { names } }: SharedPad): ReportSubject {
  return {
    kind: 'scorePad',
    subjectKey: `pad ${opaqueId(id, sharedAt.toISOString(), ...names)}`,
    scorePadId: id,
    scorePadNames: names,
    contextRefs: [],
    memberIds: [],
  };
}

/** The context holds every name that was entered, since any of them may be what is reported. */
export function tournamentSubject(tournament: TournamentView): ReportSubject {
  const { id, organiserId, nameRef, corrections, standings } = tournament;
  const reasonRefs = [...new Set(corrections.flatMap(({ reasonRef }) => reasonRef ?? []))];
  const nameRefs = standings.flatMap(({ players }) => players.flatMap((player) => player.nameRef ?? []));
  return {
    kind: 'tournament',
    subjectKey: `tournament ${id}`,
    playerId: organiserId,
    textRef: nameRef ?? undefined,
    tournamentId: id,
    contextRefs: [...reasonRefs.slice(-CONTEXT_LINES), ...nameRefs],
    memberIds: [],
  };
}

/** The context holds all the club's names, so that moderators need not be given its link. */
export function clubSubject({ id, nameRef, seasons, members }: Club): ReportSubject {
  return {
    kind: 'club',
    subjectKey: `club ${id}`,
    textRef: nameRef,
    contextRefs: [...seasons, ...members].map((each) => each.nameRef),
    memberIds: [],
  };
}
