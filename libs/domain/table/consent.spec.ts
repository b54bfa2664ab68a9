import { unlessRefused } from '@gaigel/refusal';
import { Scene, typesOf } from '../../../test/support/table/scene';
import { digestOf } from './consent';
import { isStranger } from './history';
import { resolveSettings, type SettingsRequest } from './resolve-settings';

const FOR_TWO = { rules: { players: 2 }, visibility: 'private' } as const;

function change(scene: Scene, request: SettingsRequest, hostId = 'p0') {
  const settings = unlessRefused(resolveSettings({ ...FOR_TWO, ...request }));
  return scene.must(hostId, { type: 'changeSettings', settings });
}
const agree = (scene: Scene, playerId: string, settingsDigest = scene.table.settingsDigest) =>
  scene.reason(playerId, { type: 'agree', settingsDigest });
const mustAgree = (scene: Scene) => scene.view('p0').seats.map((seat) => seat.mustAgree);

function seated() {
  const scene = new Scene(FOR_TWO);
  scene.join('p1');
  return scene;
}

it.each<SettingsRequest>([
  { visibility: 'public' },
  { clockSeconds: 3 },
  { rules: { players: 2, meldDiss: true } },
  { format: { kind: 'striche', pool: 10 } },
  { seating: 'umschlagen' },
  { showPoints: true },
  { knocking: false },
  { noticeChance: 1 },
  { onLeave: 'concede' },
])('starts after a change to %j only once the seated player has agreed', (request) => {
  const scene = seated();
  const before = scene.table.settings;
  change(scene, request);
  expect([scene.view('p0').agreedSettings, scene.view('p1').agreedSettings]).toEqual([null, before]);
  expect(mustAgree(scene)).toEqual([false, true]);
  expect(scene.reason('p0', { type: 'start' })).toBe('NOT_AGREED');

  expect(typesOf(agree(scene, 'p1'))).toEqual(['SettingsAgreed']);
  expect([agree(scene, 'p1'), scene.view('p1').agreedSettings]).toEqual([[], null]);
  expect(typesOf(scene.reason('p0', { type: 'start' }))).toContain('MatchStarted');
});

it('refuses to seat a player, or take their agreement, under other settings than they were shown', () => {
  const scene = new Scene(FOR_TWO);
  const { settingsDigest, inviteCode } = scene.table;
  change(scene, { clockSeconds: 3 });
  const join = { type: 'join', seat: null, inviteCode } as const;
  expect(scene.reason('p1', { ...join, settingsDigest })).toBe('SETTINGS_CHANGED');
  const shown = scene.table.settingsDigest;
  scene.must('p1', { ...join, settingsDigest: shown });
  expect(mustAgree(scene)).toEqual([false, false]);

  change(scene, { clockSeconds: 4 });
  expect(agree(scene, 'p1', shown)).toBe('SETTINGS_CHANGED');
});

it('compares with what the player last agreed to, however often the host changes', () => {
  const scene = seated();
  const first = scene.table.settings;
  change(scene, { clockSeconds: 3 });
  change(scene, { clockSeconds: 4 });
  expect(scene.view('p1').agreedSettings).toEqual(first);
  change(scene, {});
  expect(mustAgree(scene)).toEqual([false, false]);

  change(scene, { clockSeconds: 3 });
  agree(scene, 'p1');
  change(scene, {});
  expect(scene.view('p1').agreedSettings).toMatchObject({ clockSeconds: 3 });
});

it('takes neither a move to another seat nor becoming host for an agreement, but sitting down again', () => {
  const scene = new Scene({ visibility: 'private' });
  for (const playerId of ['p1', 'p2']) scene.join(playerId);
  change(scene, { rules: { players: 4 }, clockSeconds: 3 });
  scene.join('p1', 3);
  scene.must('p2', { type: 'leave' });
  expect(scene.view('p2').agreedSettings).toBeNull();
  scene.join('p2', 2);
  scene.must('p0', { type: 'leave' });
  expect(scene.view('p1').seats.map((seat) => seat.mustAgree)).toEqual([false, false, false, true]);

  scene.must('p2', { type: 'leave' });
  for (const seat of [0, 1, 2]) scene.must('p1', { type: 'seatBot', seat, level: 'club' });
  expect(scene.reason('p1', { type: 'start' })).toBe('NOT_AGREED');
});

describe('a rematch whose settings have changed', () => {
  function changedOffer() {
    const ended = Scene.ended({ rules: { players: 3 } });
    const offer = ended.rematch('p0');
    offer.join('p1');
    change(offer, { rules: { players: 3 }, clockSeconds: 3 });
    return offer;
  }

  it('shows the change to a player whose seat is kept, and cannot be accepted blindly', () => {
    const offer = changedOffer();
    expect(offer.view('p2').agreedSettings).toMatchObject({ clockSeconds: null });
    expect(isStranger(offer.table, 'p2', offer.position())).toBe(false);
    expect(offer.reason('p2', { type: 'join', seat: null, inviteCode: null })).toBe('SETTINGS_CHANGED');
  });

  it('starts with the last agreement, and not with the last seat', () => {
    const offer = changedOffer();
    offer.must('p2', {
      type: 'join',
      seat: null,
      inviteCode: null,
      settingsDigest: offer.table.settingsDigest,
    });
    expect([offer.table.phase, mustAgree(offer)]).toEqual(['seating', [false, true, false]]);
    expect(typesOf(agree(offer, 'p1'))).toContain('MatchStarted');
  });

  it('does not start when the host fills it with a bot', () => {
    const offer = changedOffer();
    expect(typesOf(offer.must('p0', { type: 'seatBot', seat: 2, level: 'club' }))).toEqual(['SeatTaken']);
  });
});

it('gives the same digest whatever the order of the keys', () => {
  const settings = unlessRefused(resolveSettings({}));
  expect(digestOf(Object.fromEntries(Object.entries(settings).reverse()) as never)).toBe(digestOf(settings));
});
