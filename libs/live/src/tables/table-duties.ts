import { askBot } from '@gaigel/bots';
import { type Bot, nextDuty, type Table } from '@gaigel/table';
import { DutyScheduler } from '../duty-scheduler';
import type { LiveNode } from '../live-node';
import { circumstancesAt, tableKind } from './table-kind';

export interface HouseRules {
  botPauseMs: number;
  idleMs: number;
  askBot?: Bot['ask'];
}

/** Plays the house bots and the stand-ins, runs the clocks, and closes idle tables. */
export function scheduleTableDuties(node: LiveNode, house: HouseRules): DutyScheduler<Table> {
  return new DutyScheduler(node, tableKind, (stream, table) => {
    const bot: Bot = {
      ask: house.askBot ?? askBot,
      onFault: () => node.logger.warn({ stream }, 'A bot failed to choose a legal move'),
    };
    const duty = nextDuty(table, { ...house, bot, awakeSince: node.pulse.awakeSince });
    return (
      duty && {
        dueAt: duty.dueAt,
        perform: () =>
          node.executor.executeOnce(tableKind, {
            stream,
            decide: (current, now) => (current === table ? duty.perform(circumstancesAt(now)) : []),
          }),
      }
    );
  });
}
