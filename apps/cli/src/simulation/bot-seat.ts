import { randomInt } from 'node:crypto';
import { type BotView, chooseMove } from '@gaigel/bots';
import { type FollowedTable, type HandView, isFailure, type TableView } from '@gaigel/client';
import { MAX_CUT } from '@gaigel/fair-deal';
import type { Move } from '@gaigel/rules';
import { legalMovesIn } from '../bots/seat-messages';
import type { Tally } from './tally';

const KNOCKS_ONE_IN = 10;

/**
 * Plays one seat until the match ends. As the cutter it calls `closeTable` once no hand is left to deal.
 * It awaits `hesitate` before each cut and move.
 */
export async function playSeat(
  table: FollowedTable,
  tally: Tally,
  closeTable: () => Promise<unknown>,
  hesitate?: (view: TableView) => Promise<void>,
): Promise<void> {
  while (table.view.phase !== 'ended') {
    const { view } = table;
    const mustCut = view.phase === 'cutting' && view.awaitedSeat === view.mySeat;
    const move = view.hand && chooseMove(botViewOf(view, view.hand));
    if (hesitate && (mustCut || move)) await hesitate(view);
    if (table.view !== view) continue;
    if (mustCut && tally.takeHand()) {
      const knocks = randomInt(KNOCKS_ONE_IN) === 0;
      await table.reach(await (knocks ? table.knock() : table.cut(1 + randomInt(MAX_CUT))));
    } else if (mustCut) {
      await closeTable();
      await table.until(({ closed }) => closed);
    } else if (move && (await isAccepted(table, move))) {
      tally.moves++;
    } else {
      await table.until((latest) => latest !== view);
    }
  }
}

/** Seats meld and call out of turn, so a move can lose a race. The view that explains it is then on its way. */
async function isAccepted(table: FollowedTable, move: Move): Promise<boolean> {
  try {
    await table.reach(await table.move(move));
    return true;
  } catch (error) {
    if (isFailure(error, 'STALE_MOVE', 'ILLEGAL_MOVE', 'WRONG_PHASE')) return false;
    throw error;
  }
}

/** The table shows points. */
function botViewOf({ mySeat, settings }: TableView, hand: HandView): BotView {
  const options = settings.rules.options as BotView['options'];
  return { ...hand, seat: mySeat, options, points: hand.points!, legalMoves: legalMovesIn(hand) };
}
