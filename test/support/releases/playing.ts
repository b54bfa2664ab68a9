import { type Caller, FAILURE, moveInput } from '../api';
import { botMove } from '../company';
import { until } from '../until';

/** Sends a mutation that is written out, and throws if it fails. */
export async function mutate(caller: Caller, call: string, success = '') {
  const { result } = await caller.query(`mutation { result: ${call} { ${FAILURE} ${success} } }`);
  if (result.code) throw new Error(`${call}: ${result.code}: ${result.message}`);
  return result;
}

type Turn = { player: Caller; id: string };

/** Cuts and plays as the club bot would, at whichever of their tables it is these players' turn. */
export async function playUntil(players: Caller[], isDone: () => unknown) {
  async function findTurn() {
    for (const player of players) {
      const { myTables } = await player.query('{ myTables { isMyTurn summary { id } } }');
      const id = myTables.find(({ isMyTurn }: any) => isMyTurn)?.summary.id;
      if (id) return { player, id };
    }
    return null;
  }

  for (let next: Turn | undefined; ;) {
    const turn: Turn | 'done' = await until(async () => ((await isDone()) ? 'done' : (next ?? findTurn())));
    if (turn === 'done') return;
    const { player, id } = turn;
    const view = await player.table(id);
    const move = botMove(view);
    // A house bot may have moved since the view; the next round sees that.
    if (view.phase === 'cutting') await player.send('cut', { tableId: id, lift: 17 });
    const { table } =
      move && view.phase !== 'cutting' ? await player.move(view, moveInput(move)) : { table: null };
    // Going straight to the player on turn saves half of the requests.
    const awaited = players.find((each) => each.id === table?.seats[table.awaitedSeat]?.occupant?.playerId);
    next = awaited && { player: awaited, id };
  }
}
