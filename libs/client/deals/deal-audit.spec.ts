import { DealAuditor, type DealVerdict } from './deal-auditor';
import { memoryStorage } from '../common/storage';
import { type Move, viewHand } from '@gaigel/rules';
import { Scene } from '../../../test/support/table/scene';

const play: any = { giveSalt: () => new Promise(() => undefined) };

/** What p0 is sent, in the shape that the API gives it. */
function updateOf(scene: Scene, after?: ReturnType<Scene['position']>): [any[], any] {
  const events = after ? scene.history('p0', after) : [];
  const view = scene.view('p0');
  return [
    events.map((event: any) => ({ ...event, __typename: event.type, robbedCard: event.card })),
    { ...view, seats: view.seats.map((seat) => ({ ...seat, number: seat.seat })) },
  ];
}

/** The club bot never claims, so this claims or robs now and then. */
function step(scene: Scene, chance: () => number) {
  const state = scene.table.phase === 'playing' ? scene.table.hand!.state : null;
  const seat = state && viewHand(state, 'onlooker').turn;
  if (!state || seat === null) return scene.step();
  const { legalMoves } = viewHand(state, seat);
  const wanted = (move: Move) => move.verb === 'claim' || (move.verb === 'rob' && chance() < 0.2);
  const cards = legalMoves.filter((move) => 'card' in move);
  const move = legalMoves.find(wanted) ?? cards[Math.floor(chance() * cards.length)]!;
  return scene.move(seat, move);
}

describe('the deal check on an honest table', () => {
  it.each([2, 3, 4, 6])('raises no alarm with %i players, through outages and reloads', (players) => {
    const verdicts: DealVerdict[] = [];
    const robs = new Set<string>();
    for (let seed = 0; seed < 12; seed++) {
      const rules = { preset: seed % 4 < 2 ? 'wirtshaus' : 'wikipedia', players } as const;
      const scene = Scene.started(
        { rules, showPoints: seed % 2 === 0, format: { kind: 'hands', hands: 2 } },
        { seed },
      );
      const chance = () => scene.context.randomFraction();
      const storage = memoryStorage();
      let auditor = new DealAuditor(play, storage);
      let position: ReturnType<Scene['position']> | undefined;
      while (scene.table.phase !== 'ended') {
        if (position && seed % 3 > 0 && chance() < 0.2) {
          auditor = new DealAuditor(play, chance() < 0.8 ? storage : memoryStorage());
          position = undefined;
        }
        verdicts.push(...auditor.observe(...updateOf(scene, position)));
        position = scene.position('p0');
        const steps = chance() < 0.2 ? 4 * players : 1;
        for (let done = 0; done < steps && !scene.table.outcome; done++) step(scene, chance);
      }
      verdicts.push(...auditor.observe(...updateOf(scene, position)));
      for (const { automatic } of scene.ofType('TrumpRobbed')) robs.add(automatic ? 'automatic' : 'by hand');
    }

    expect(verdicts.filter(({ verified }) => !verified)).toEqual([]);
    expect(verdicts.length).toBeGreaterThan(12);
    expect(robs.size).toBe(2);
  });
});
