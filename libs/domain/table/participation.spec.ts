import { unlessRefused } from '@gaigel/refusal';
import { Scene, typesOf } from '../../../test/support/table/scene';
import { closeByModerator } from './commands/interventions';
import { abortingPlayerIds, noShowIds } from './participation';
import { resolveSettings, type SettingsRequest } from './resolve-settings';

const ONE_HAND = { rules: { players: 2 }, format: { kind: 'hands', hands: 1 } } as const;
const LEAVE = { type: 'leave' } as const;
const cardsPlayed = (scene: Scene, count: number) =>
  scene.playUntil(() => scene.ofType('CardPlayed').length === count);

/** Makes a table that is full from the start, with seat 0 as forehand. */
function tableOf(request: SettingsRequest, hostId: string | null = 'p0', more = {}) {
  const settings = unlessRefused(resolveSettings({ ...ONE_HAND, ...request }));
  const occupants = Array.from({ length: settings.rules.options.players }, (_, seat) => ({
    kind: 'player' as const,
    playerId: `p${seat}`,
    isBot: false,
  }));
  return Scene.planned({ hostId, settings, occupants, ...more });
}

/** Only seat 0 plays, and the server does the rest. */
function playAlone(scene: Scene) {
  while (scene.table.phase !== 'ended') {
    const choice = scene.table.phase === 'playing' && scene.botMoves().find(({ seat }) => seat === 0);
    if (choice) scene.move(0, choice.move);
    else if (scene.view(null).awaitedSeat === 0) scene.step();
    else scene.wait();
  }
  return scene;
}

describe.each<[string, (request?: SettingsRequest) => Scene]>([
  ['rated', (request) => tableOf({ rated: true, ...request })],
  ['quick-play', (request) => tableOf({ clockSeconds: 30, ...request }, null)],
])('a %s match', (_, start) => {
  it.each([
    [0, 'p1'],
    [1, 'p1'],
    [1, 'p0'],
  ])('is aborted after %i cards when %s leaves', (cards, playerId) => {
    const scene = cardsPlayed(start(), cards);
    expect(scene.view(playerId).leavingAborts).toBe(true);
    scene.must(playerId, LEAVE);
    expect(scene.table.outcome).toMatchObject({ outcome: 'aborted', ranking: [] });
    expect(abortingPlayerIds(scene.table)).toEqual([playerId]);
  });

  it('is aborted when the clock runs out for the first cut, or for a first card', () => {
    expect(start().wait()).toEqual([{ type: 'MatchEnded', outcome: 'aborted', ranking: [], abortedBy: [0] }]);
    expect(cardsPlayed(start(), 1).wait()).toMatchObject([{ outcome: 'aborted', abortedBy: [1] }]);
  });

  it('counts once each side has played, if not each partner', () => {
    const scene = cardsPlayed(start({ rules: { players: 4 } }), 2);
    expect(scene.view('p0').leavingAborts).toBe(false);
    expect(typesOf(scene.wait())).toContain('StandInTookOver');
    scene.must('p3', LEAVE);
    expect(scene.table.outcome?.outcome).toBe(scene.table.settings.rated ? 'conceded' : undefined);
    expect(abortingPlayerIds(scene.table)).toEqual([]);
  });

  it('needs all of three players', () => {
    const scene = cardsPlayed(start({ rules: { players: 3 } }), 2);
    expect(scene.must('p0', LEAVE)[0]).toMatchObject({ outcome: 'aborted', abortedBy: [0] });
  });
});

it.each([
  [null, 0, 29_999, 'p1', 'p1'],
  [null, 0, 30_000, 'p1', 'p0'],
  [null, 1, 30_000, 'p0', 'p1'],
  [120, 1, 30_000, 'p0', 'p0'],
])(
  'with a clock of %s, %i cards and a wait of %i ms, blames the leaving of %s on %s',
  (clockSeconds, cards, ms, leaver, blamed) => {
    const scene = cardsPlayed(tableOf({ clockSeconds, onLeave: 'concede' }), cards);
    scene.now = scene.table.lastMove.at + ms;
    scene.must(leaver, LEAVE);
    expect(abortingPlayerIds(scene.table)).toEqual([blamed]);
  },
);

describe('a friendly match', () => {
  it('is aborted rather than conceded before a side has played, and a cut is no move', () => {
    const scene = tableOf({ onLeave: 'concede' });
    scene.step();
    expect(scene.table.movedSeats).toEqual([]);
    expect(scene.must('p1', LEAVE)[0]).toMatchObject({ outcome: 'aborted', abortedBy: [1] });
  });

  it('is aborted at its end if a stand-in made all moves of a side', () => {
    const { table } = playAlone(tableOf({ clockSeconds: 30 }));
    expect(table).toMatchObject({
      movedSeats: [0],
      missedSeats: [1],
      outcome: { outcome: 'aborted', abortedBy: [1] },
    });
  });

  it('is aborted at its end if the bot that took over did', () => {
    const scene = tableOf({});
    scene.must('p1', LEAVE);
    expect(abortingPlayerIds(playAlone(scene).table)).toEqual(['p1']);
  });

  it('is decided if the player made one move, and against a house bot', () => {
    const late = cardsPlayed(tableOf({ clockSeconds: 30 }), 2);
    const againstBot = Scene.started(ONE_HAND, { bots: [1] });
    expect([late, againstBot].map((scene) => playAlone(scene).table.outcome!.outcome)).toEqual([
      'decided',
      'decided',
    ]);
  });

  it('blames the absent player, and not whoever then gives up on them', () => {
    const scene = cardsPlayed(tableOf({ clockSeconds: 30, onLeave: 'concede' }), 1);
    scene.wait();
    expect(scene.must('p0', LEAVE)[0]).toMatchObject({ outcome: 'aborted', abortedBy: [1] });
  });

  it('blames the host who closes it, the seat that lets it expire, and nobody for a moderator', () => {
    const begun = () => cardsPlayed(tableOf({}), 1);
    const ends = [
      begun().must('p0', { type: 'close' }),
      begun().wait(),
      unlessRefused(closeByModerator(begun().table, null, begun().context)),
    ];
    expect(ends.map(([ended]) => ended)).toMatchObject([
      { abortedBy: [0] },
      { abortedBy: [1] },
      { abortedBy: [] },
    ]);
    expect(cardsPlayed(tableOf({}), 2).must('p0', { type: 'close' })[0]).not.toHaveProperty('abortedBy');
  });
});

it("leaves absent players at a tournament's table to the tournament", () => {
  const tournament = { tournamentId: 't', round: 1, table: 1, tiesStand: true };
  const { table } = playAlone(tableOf({ clockSeconds: 30 }, null, { tournament }));
  expect([table.outcome!.outcome, noShowIds(table)]).toEqual(['decided', ['p1']]);
  expect(
    noShowIds(playAlone(cardsPlayed(tableOf({ clockSeconds: 30 }, null, { tournament }), 2)).table),
  ).toEqual([]);
});
