// Tables at which anybody tries anything, from the first seat taken to the rematch.
import { Refusal, unlessRefused } from '@gaigel/refusal';
import { isHandEvent, legalMoves, SUITS } from '@gaigel/rules';
import {
  awaitedSeat,
  callStandIn,
  planPractice,
  planRematch,
  playerIdOf,
  resolveSettings,
  seatedPlayerIds,
  type SettingsRequest,
  type TableCommand,
} from '@gaigel/table';
import { pick, type Random, seededRandom, upTo } from '../rules/random-hands';
import { Scene } from './scene';

/** No table of these takes nearly as many attempts. */
const MAX_ATTEMPTS = 2000;

const playersOf = ({ table }: Scene) => upTo(table.seats.length).map((index) => `p${index}`);

function randomSettings(rules: Record<string, unknown>, random: Random): SettingsRequest {
  const isPool = rules.players !== 3 && random(4) === 0;
  return {
    rules,
    format: isPool
      ? { kind: pick(['deckel', 'striche'] as const, random), pool: 1 }
      : { kind: 'hands', hands: pick([1, 1, 2], random) },
    seating: pick(['fixed', 'umschlagen', 'highestCard'] as const, random),
    showPoints: random(2) === 0,
    noticeChance: pick([0, 0.3], random),
    clockSeconds: pick([null, 30], random),
    onLeave: pick(['bot', 'bot', 'concede'] as const, random),
  };
}

/** Somebody does something other than play. A command that is refused changes nothing. */
function interrupt(scene: Scene, random: Random) {
  const { table } = scene;
  const [playerId, otherId] = [pick(playersOf(scene), random), pick(playersOf(scene).slice(0, 3), random)];
  const signal: TableCommand = { type: 'signal', signal: { kind: 'ace', suit: pick(SUITS, random) } };
  const commands: TableCommand[] = [
    signal,
    signal,
    { type: 'salt', commitment: table.nextSeed?.commitment ?? '', salt: '5a17'.repeat(8) },
    { type: 'chat', textRef: 'ref' },
    { type: 'mute', playerId: otherId, muted: random(3) > 0 },
    { type: 'takeSeatBack' },
    random(8) === 0 ? { type: 'leave' } : signal,
  ];
  scene.try(playerId, pick(commands, random));
  if (table.tournament && table.phase !== 'ended' && random(4) === 0)
    scene.applyOrder({ type: 'pause', pauseChanges: table.pauseChanges + 1 });
}

function arrangeSeats(scene: Scene, random: Random, settingsToTry: SettingsRequest[]) {
  const { hostId, seats, settingsDigest, inviteCode } = scene.table;
  const [playerId, seat] = [pick(playersOf(scene), random), random(seats.length)];
  const settings = unlessRefused(resolveSettings(pick(settingsToTry, random)));
  const rare: [string, TableCommand][] = [
    [hostId!, { type: 'changeSettings', settings }],
    [hostId!, { type: 'changeSettings', settings }],
    [hostId!, { type: 'seatBot', seat, level: 'beginner' }],
    [hostId!, { type: 'clearSeat', seat }],
    [playerId, { type: 'join', seat, inviteCode, settingsDigest }],
    [playerId, { type: 'declineRematch' }],
    [seatedPlayerIds(scene.table).length > 1 ? playerId : 'nobody', { type: 'leave' }],
  ];
  if (random(3) === 0) return scene.try(...pick(rare, random));
  scene.try(playerId, { type: 'join', seat: null, inviteCode, settingsDigest });
  scene.try(playerId, { type: 'agree', settingsDigest });
  if (random(12) === 0) scene.try(hostId!, { type: 'seatBot', seat: null, level: 'club' });
  return scene.try(hostId!, { type: 'start' });
}

function play(scene: Scene, random: Random) {
  const { table } = scene;
  const seat = awaitedSeat(table);
  if (seat === null) return scene.applyOrder({ type: 'pause', pauseChanges: table.pauseChanges + 1 });
  const playerId = playerIdOf(table.seats[seat]);
  if (playerId === null || table.away.includes(seat)) return scene.wait();
  if (random(25) === 0) {
    if (table.clock) return scene.wait();
    const caller = { playerId: pick(playersOf(scene), random), seat };
    const called = callStandIn(
      table,
      caller,
      { standInAfterMs: 0, disconnectedForMs: () => 0 },
      scene.context,
    );
    return called instanceof Refusal || scene.apply(called);
  }
  if (table.phase === 'cutting') return scene.must(playerId, { type: 'cut', cut: random(48) || null });

  // Calls are rare, so that most hands get far. Announcing is not, since few cards allow it.
  const mayCall = random(40) === 0;
  const moves = upTo(table.seats.length)
    .filter((each) => scene.playerAt(each))
    .flatMap((each) => legalMoves(table.hand!.state, each).map((move) => ({ seat: each, move })))
    .filter(({ move }) => mayCall || (move.verb !== 'aus' && move.verb !== 'challenge'));
  const preferred = moves.filter(({ move }) =>
    ['aufSiebener', 'aufFarbe', 'aus', 'challenge'].includes(move.verb),
  );
  const chosen = pick(preferred.length > 0 ? preferred : moves, random);
  return scene.move(chosen.seat, chosen.move);
}

function playUntil(scene: Scene, random: Random, settingsToTry: SettingsRequest[], isDone: () => boolean) {
  for (let attempts = 0; scene.table.phase !== 'ended' && !isDone(); attempts++) {
    if (attempts === MAX_ATTEMPTS) throw new Error('The table does not end.');
    scene.now += random(900);
    if (random(4) === 0) interrupt(scene, random);
    else if (scene.table.phase === 'seating') arrangeSeats(scene, random, settingsToTry);
    else play(scene, random);
  }
  return scene;
}

/** Plays a match, and gives its table with those that follow from it: the start of a rematch, or a practice hand. */
export function randomTables(rules: Record<string, unknown>, seed: number): Scene[] {
  const random = seededRandom(seed);
  const settings = randomSettings(rules, random);
  const toTry = [
    settings,
    settings,
    { ...settings, showPoints: !settings.showPoints },
    randomSettings({ players: 2 }, random),
  ];
  const isInTournament = random(5) === 0;
  const tournament = { tournamentId: 'evening', round: 1, table: 1, tiesStand: true };
  const match = new Scene(settings, seed, { planned: isInTournament ? { tournament } : {} });
  const scenes = [playUntil(match, random, toTry, () => (match.table.hand?.number ?? 0) > 2)];

  const [asker, other] = seatedPlayerIds(match.table);
  const rematch = asker ? planRematch(match.table, asker) : null;
  if (rematch && !(rematch instanceof Refusal)) {
    for (const playerId of [asker!, other ?? asker!]) match.try(playerId, { type: 'declineRematch' });
    match.try(asker!, { type: 'offerRematch', tableId: 'rematch' });
    const offer = Scene.planned(rematch);
    scenes.push(
      playUntil(offer, random, toTry, () => offer.table.phase !== 'seating' || offer.events.length > 25),
    );
  }

  const firstHand = match.events
    .slice(0, match.events.findIndex(({ type }) => type === 'HandEnded') + 1)
    .filter(isHandEvent);
  if (firstHand.length > 20 && random(4) === 0) {
    const request = { handId: 'hand', step: firstHand.length - 15, seat: 0, level: 'beginner' } as const;
    const practice = Scene.planned(
      unlessRefused(planPractice({ playerId: 'p0', isBot: false }, request, firstHand)),
    );
    scenes.push(playUntil(practice, random, toTry, () => false));
  }
  for (const scene of scenes) scene.try(scene.table.hostId ?? 'nobody', { type: 'close' });
  return scenes;
}
