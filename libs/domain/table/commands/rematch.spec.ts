import { unlessRefused } from '@gaigel/refusal';
import { Scene, typesOf } from '../../../../test/support/table/scene';
import { resolveSettings } from '../resolve-settings';
import { declinesToPassOn, passOnDeclines, planRematch } from './rematch';

const DECLINE = { type: 'declineRematch' } as const;
const endedFor = (players: number) => Scene.ended({ rules: { players }, visibility: 'private' });
const missing = (offer: Scene) => offer.view(null).seats.flatMap(({ reservedForId }) => reservedForId ?? []);

it('is planned with the same bots and a seat kept for each player', () => {
  const scene = Scene.started({ format: { kind: 'hands', hands: 1 } }, { bots: [3] });
  expect(planRematch(scene.table, 'p1')).toMatchObject({ code: 'WRONG_PHASE' });
  scene.playUntil(({ phase }) => phase === 'ended');
  expect(planRematch(scene.table, 'stranger')).toMatchObject({ code: 'NOT_SEATED' });
  expect(planRematch(scene.table, 'p1')).toMatchObject({
    hostId: 'p1',
    occupants: [null, { playerId: 'p1' }, null, { kind: 'houseBot' }],
    reservations: ['p0', 'p1', 'p2', null],
  });
});

describe('the first deal', () => {
  it.each([2, 3, 4, 6])(
    'goes round a table of %i, whoever asks and however long the match was',
    (players) => {
      let scene = Scene.ended({ rules: { players }, format: { kind: 'hands', hands: 2 } });
      const dealers = [];
      for (let match = 0; match <= players; match++) {
        scene = scene.rematch(`p${match % 2}`);
        for (const playerId of missing(scene)) scene.join(playerId);
        dealers.push(scene.table.dealer);
        scene.playUntil(({ phase }) => phase === 'ended');
      }
      expect(dealers).toEqual([...Array(players).keys(), 0]);
    },
  );

  it('stays at a table that is made smaller', () => {
    const offer = Scene.planned({ ...unlessRefused(planRematch(endedFor(4).table, 'p0')), firstDealer: 3 });
    offer.must('p0', {
      type: 'changeSettings',
      settings: unlessRefused(resolveSettings({ rules: { players: 2 } })),
    });
    offer.must('p0', { type: 'seatBot', seat: 1, level: 'club' });
    expect(offer.table).toMatchObject({ phase: 'cutting', dealer: 1 });
  });
});

describe('an offer', () => {
  it.each([DECLINE, { type: 'leave' } as const])(
    'frees a kept seat on %j, for a bot or a friend',
    (command) => {
      const offer = endedFor(3).rematch('p0');
      offer.must('p1', command);
      expect([missing(offer), offer.must('p1', DECLINE)]).toEqual([['p2'], []]);
      expect(offer.view('p0').rematchDeclines).toEqual([{ playerId: 'p1', cause: 'declined' }]);
      offer.join('friend');
      expect(typesOf(offer.join('p2'))).toContain('MatchStarted');
      expect(offer.reason('p2', DECLINE)).toBe('TABLE_STARTED');
    },
  );

  it('lets a player who declined change their mind', () => {
    const offer = endedFor(3).rematch('p0');
    offer.must('p1', DECLINE);
    offer.must('p1', { type: 'join', seat: null, inviteCode: null });
    expect(offer.view('p1')).toMatchObject({ mySeat: 1, rematchDeclines: [] });
  });

  it('keeps no seat for a player who withdraws, is removed, or sits elsewhere', () => {
    const offer = endedFor(6).rematch('p0');
    for (const playerId of ['p1', 'p2']) offer.join(playerId);
    offer.must('p0', DECLINE);
    offer.must('p1', { type: 'clearSeat', seat: 2 });
    offer.join('p3', 0);
    expect(missing(offer)).toEqual(['p4', 'p5']);
    expect(offer.view('p1')).toMatchObject({
      hostId: 'p1',
      rematchDeclines: [{ playerId: 'p0', cause: 'left' }],
    });
  });

  it('closes when it is withdrawn, or only its asker is left', () => {
    const ended = endedFor(2);
    expect(ended.rematch('p0').must('p0', DECLINE).at(-1)).toEqual({
      type: 'TableClosed',
      cause: 'deserted',
    });
    const offer = ended.rematch('p0');
    expect(offer.must('p1', DECLINE).at(-1)).toEqual({ type: 'TableClosed', cause: 'declined' });
    expect(offer.must('p1', DECLINE)).toEqual([]);
  });

  it('waits five minutes for an answer', () => {
    const offer = endedFor(3).rematch('p0');
    offer.join('p1');
    const asked = offer.now;
    expect(offer.wait()).toEqual([{ type: 'RematchDeclined', playerId: 'p2', cause: 'lapsed' }]);
    expect(offer.now - asked).toBe(300_000);
  });

  it('is not for a stranger to decline', () => {
    expect(Scene.ended().rematch('p0').reason('stranger', DECLINE)).toBe('NOT_SEATED');
  });
});

describe('whoever has left the ended table, or declined there,', () => {
  it('gets no seat kept, and is not asked again', () => {
    const ended = endedFor(3);
    ended.must('p1', { type: 'leave' });
    expect(missing(ended.rematch('p0'))).toEqual(['p2']);
    ended.must('p2', DECLINE);
    expect(planRematch(ended.table, 'p0')).toMatchObject({ details: { reason: 'NOBODY_FOR_REMATCH' } });

    expect(missing(ended.rematch('p2'))).toEqual(['p0']);
    ended.must('p2', { type: 'offerRematch', tableId: 'next' });
    expect(ended.table.rematchDeclines).toEqual([]);
  });

  it('loses a seat that is kept for them, but none that they have taken', () => {
    const ended = endedFor(4);
    const offer = ended.rematch('p0');
    for (const playerId of ['p0', 'p1']) ended.must(playerId, { type: 'leave' });
    ended.must('p2', DECLINE);
    expect(passOnDeclines(offer.table, declinesToPassOn(ended.table, offer.table), offer.context)).toEqual([
      { type: 'RematchDeclined', playerId: 'p1', cause: 'left' },
      { type: 'RematchDeclined', playerId: 'p2', cause: 'declined' },
    ]);
  });
});
