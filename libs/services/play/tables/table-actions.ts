import { askBot } from '@gaigel/bots';
import { ActionScheduler, type LiveNode, type PendingAction } from '@gaigel/streams';
import { type Bot, hasPerson, hasServerSeat, nextAction, type Table } from '@gaigel/table';
import { ExpertSearches, type Search } from './expert-searches';
import { contextAt, tableKind } from './table-kind';

export interface TableTiming {
  botPauseMs: number;
  idleMs: number;
  search: Search;
  /**
   * Runs a move at a table without a person once people's moves leave time for it. By default the move runs
   * at once.
   */
  runInBackground?: (table: Table, move: () => Promise<void>) => Promise<void>;
  askBot?: Bot['ask'];
}

/** Plays the house bots and the stand-ins, runs the clocks, and closes idle tables. */
export function scheduleTableActions(node: LiveNode, timing: TableTiming): ActionScheduler<Table> {
  const searches = new ExpertSearches(timing.search);

  function actionAt(stream: string, table: Table): PendingAction | null {
    const bot: Bot = {
      ask: timing.askBot ?? askBot,
      onFault: () => node.logger.warn({ stream }, 'A bot failed to choose a legal move'),
    };
    const caughtUpSince = node.readiness.caughtUpSinceBy(node.streams.timeOf(stream));
    const action = nextAction(table, { ...timing, bot, caughtUpSince });
    if (action === null) return null;

    const { dueAt, search } = action;
    // Search during the bot's pause, so that its thinking time reveals nothing. Other nodes search only if
    // they have to step in.
    if (search && node.streams.hasOwnHead(stream)) void searches.answer(table, search);
    return {
      dueAt,
      async perform(isCurrent) {
        const found = search && (await searches.answer(table, search));
        const move = async (): Promise<void> => {
          if (!isCurrent()) return;
          await node.executor.executeOnce(tableKind, {
            stream,
            decide: (current, now) => (current === table ? action.perform(contextAt(now), found) : []),
          });
        };
        await (timing.runInBackground && !hasPerson(table) ? timing.runInBackground(table, move) : move());
      },
    };
  }

  return new ActionScheduler(node, tableKind, (stream, table) => {
    searches.dropIfOutdated(table);
    // Asking the bots is expensive, and only one node's answer is used.
    return hasServerSeat(table) ? () => actionAt(stream, table) : actionAt(stream, table);
  });
}
