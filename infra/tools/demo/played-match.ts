import { MAX_CUT } from '@gaigel/fair-deal';
import { legalMoves, type Move, sideOf, suitOf, viewHand } from '@gaigel/rules';
import { awaitedSeat, type Signal } from '@gaigel/table';
import { Scene } from '../../../test/support/table/scene';
import { chanceOf, planMatch, type Rng } from './match-plans';

const KNOCKS = 0.1;
const SIGNALS = 0.05;
/** A side that is just short of winning miscounts in this share of its moves. */
const MISCOUNTS = 0.06;
const JUST_SHORT = 90;

/** Returns a signal that is true of the seat's cards. */
function signalOf(scene: Scene, seat: number): Signal {
  const { cards, trumps } = viewHand(scene.table.hand!.state, seat);
  if (cards.filter((card) => suitOf(card) === trumps).length > 2)
    return { kind: 'strongInTrumps', suit: null };
  const ace = cards.find((card) => card.endsWith('A'));
  return ace ? { kind: 'ace', suit: suitOf(ace) } : { kind: 'lead', suit: suitOf(cards[0]!) };
}

/** Returns the club bot's move, or a slip of the kind that people make. */
function withSlips(scene: Scene, seat: number, botMove: Move, carelessness: number, chance: Rng): Move {
  if (!('card' in botMove)) return botMove;
  const { state } = scene.table.hand!;
  const legal = legalMoves(state, seat);
  const { points } = state.sides[sideOf(seat, scene.table.seats.length)]!;
  const call = points >= JUST_SHORT && chance.is(MISCOUNTS) && legal.find(({ verb }) => verb === 'aus');
  return call || (chance.is(carelessness) ? chance.oneOf(legal.filter((move) => 'card' in move)) : botMove);
}

/** Plays a whole match under the real rules, from the table's creation to its closing. */
export function playMatch(number: number, startsAt: number) {
  const chance = chanceOf(number);
  const { settings, seats } = planMatch(number, chance);
  const { id: hostId, isBot } = seats[0]!;
  const scene = new Scene(settings, number, { hostId, startsAt, account: { isBot, isRegistered: true } });
  for (const [seat, player] of seats.entries()) {
    if (player) scene.join(player.id, seat);
    else scene.must(hostId, { type: 'seatBot', seat, level: 'club' });
  }
  scene.must(hostId, { type: 'start' });

  function cut() {
    const cutter = scene.playerAt(awaitedSeat(scene.table)!);
    if (!cutter) return scene.wait();
    return scene.must(cutter, { type: 'cut', cut: chance.is(KNOCKS) ? null : 1 + chance.below(MAX_CUT) });
  }

  function move() {
    const next = scene.nextBotMove();
    if (!next) return scene.wait();
    const { id, carelessness } = seats.find((player) => player?.id === scene.playerAt(next.seat))!;
    if (scene.table.settings.winken && 'card' in next.move && chance.is(SIGNALS))
      scene.must(id, { type: 'signal', signal: signalOf(scene, next.seat) });
    const made = withSlips(scene, next.seat, next.move, carelessness, chance);
    return scene.must(id, { type: 'move', move: made, seen: scene.position() });
  }

  while (scene.table.phase !== 'ended') {
    scene.now += 1500 + chance.below(6000);
    if (scene.table.phase === 'cutting') cut();
    else move();
  }
  scene.must(hostId, { type: 'close' });
  return scene;
}
