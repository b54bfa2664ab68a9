import { ActionScheduler, type LiveNode, type PendingAction } from '@gaigel/streams';
import { tableStream } from '@gaigel/table';
import {
  giveUpOn,
  nextTournamentAction,
  planTables,
  type Tournament,
  type TournamentEvent,
  type TournamentTimerContext,
} from '@gaigel/tournaments';
import type { TableCommands } from '../tables/table-commands';
import type { TableDirectory } from '../tables/table-directory';
import { contextAt } from '../tables/table-kind';
import { tournamentKind } from './tournament-kind';

export interface TournamentParts {
  node: LiveNode;
  directory: TableDirectory;
  tables: TableCommands;
  players: TournamentTimerContext;
}

/** Creates a round's tables. The draw names their ids, so any node can do this, any number of times. */
async function openRound(
  { node, tables }: TournamentParts,
  stream: string,
  drawn: Tournament,
): Promise<void> {
  // A table that cannot be read must not hold up the round. The organiser can close it.
  const plans = planTables(drawn).filter(({ id }) => !node.streams.isBroken(tableStream(id)));
  await Promise.all(plans.map(({ id, plan }) => tables.ensure(id, plan)));
  const round = drawn.rounds.length;
  await node.execute(tournamentKind, {
    stream,
    decide: (current): TournamentEvent[] =>
      current!.rounds[round - 1]!.opened ? [] : [{ type: 'RoundOpened', round }],
  });
}

/** Finishes a table that is to end but whose history cannot be read, since it will never report. */
function giveUpOnLostTable(
  { node, directory }: TournamentParts,
  stream: string,
  { rounds, ending }: Tournament,
): PendingAction | null {
  const tables = rounds.at(-1)?.tables ?? [];
  const index = tables.findIndex(
    ({ id, finished, calledOff }) => !finished && (calledOff || ending) && !directory.getIfReadable(id),
  );
  if (index < 0) return null;
  const { id } = tables[index]!;
  const place = { round: rounds.length, table: index + 1 };
  return {
    dueAt: 0,
    perform: async () => {
      await node.follower.barrier(tableStream(id));
      await node.executor.executeOnce(tournamentKind, {
        stream,
        decide: (current) => (directory.getIfReadable(id) ? [] : giveUpOn(current!, place)),
      });
    },
  };
}

/**
 * Creates each round's tables, draws the rounds that do not wait for the organiser, and ends and closes
 * tournaments.
 */
export function scheduleTournamentActions(parts: TournamentParts): ActionScheduler<Tournament> {
  const { node, players } = parts;
  return new ActionScheduler(node, tournamentKind, (stream, tournament) => {
    if (tournament.rounds.at(-1)?.opened === false)
      return { dueAt: 0, perform: () => openRound(parts, stream, tournament) };
    const action = nextTournamentAction(tournament, players);
    return (
      giveUpOnLostTable(parts, stream, tournament) ??
      (action && {
        dueAt: action.dueAt,
        perform: () =>
          node.executor.executeOnce(tournamentKind, {
            stream,
            decide: (current, now) => (current === tournament ? action.perform(contextAt(now)) : []),
          }),
      })
    );
  });
}
