import { Refusal } from '@gaigel/refusal';
import {
  CHECK_OUTS_PER_PLAYER,
  MAX_AGREEMENTS,
  MAX_CHECK_OUTS,
  TOURNAMENT_IDLE_MS,
  type TournamentSettings,
} from '@gaigel/tournaments';
import { START, typesOf } from '../../../test/support/table/scene';
import { Evening, ORGANISER } from '../../../test/support/tournament/evening';

const change = (evening: Evening, changes: Partial<TournamentSettings>) =>
  evening.try(ORGANISER, {
    type: 'changeSettings',
    settings: { ...evening.tournament.settings, ...changes },
  });
const checkIn = (evening: Evening, playerId: string, settingsVersion?: number) =>
  typesOf(evening.try(playerId, { type: 'checkIn', playerId, settingsVersion }));
const checkOut = (evening: Evening, by: string, playerId: string) =>
  typesOf(evening.try(by, { type: 'checkOut', playerId }));
const undecided = (evening: Evening) =>
  evening
    .view()
    .standings.flatMap(({ players }) =>
      players.flatMap(({ playerId, mustAgree }) => (mustAgree ? playerId : [])),
    );

function start(evening: Evening) {
  const outcome = evening.decide(ORGANISER, {
    type: 'startRound',
    round: evening.tournament.rounds.length + 1,
  });
  return outcome instanceof Refusal ? outcome.details.reason : 'possible';
}

describe('changed settings', () => {
  it.each<Partial<TournamentSettings>>([
    { clockSeconds: 3 },
    { rounds: 12 },
    { format: { kind: 'hands', hands: 50 } },
    { showPoints: true },
    { botLevel: 'random' },
  ])('seat nobody until they have agreed: %j', (changes) => {
    const evening = Evening.of(3);
    const before = evening.tournament.settings;
    change(evening, changes);
    expect(evening.view('p1').myAgreedSettings).toEqual(before);

    for (const playerId of ['p1', 'p2', 'p3']) {
      expect(start(evening)).toBe('ENTRANTS_NOT_AGREED');
      expect(checkIn(evening, playerId)).toEqual(['TournamentSettingsAgreed']);
    }
    expect([start(evening), evening.view('p1').myAgreedSettings]).toEqual(['possible', null]);
  });

  it('need no agreement if they bear on nobody’s play, unless they open the field before the start', () => {
    const evening = new Evening({ access: 'invitation' });
    const players = ['p1', 'p2', 'p3'];
    for (const playerId of players) evening.enter(playerId, { inviteCode: evening.tournament.inviteCode });
    change(evening, { access: 'public' });
    expect(undecided(evening)).toEqual(players);

    change(evening, { access: 'invitation', nextRound: 'atOnce' });
    evening.startRound().finishRound();
    change(evening, { access: 'public', nextRound: 'onWord' });
    expect([undecided(evening), start(evening)]).toEqual([[], 'possible']);
  });

  it('are agreed to neither by the organiser for a player, nor by changing pairs', () => {
    const evening = Evening.of(1, { kind: 'kreuzgaigel' });
    for (const playerId of [ORGANISER, 'ann']) evening.enter(playerId, { checkIn: false });
    change(evening, { clockSeconds: 3 });
    evening.must(ORGANISER, { type: 'checkIn', playerId: 'ann' });
    evening.enter('ann', { partnerOf: 2, checkIn: false });
    evening.enter('late');
    expect(undecided(evening)).toEqual(['p1', 'partner1', 'ann']);
  });

  it('are not agreed to by a player who saw earlier ones', () => {
    const evening = Evening.of(3);
    change(evening, { clockSeconds: 30 });
    const seen = evening.view('p1').settingsVersion!;
    change(evening, { clockSeconds: 3 });

    expect(checkIn(evening, 'p1', seen)).toBe('WRONG_PHASE');
    expect(evening.enter('late', { settingsVersion: seen })).toBe('WRONG_PHASE');
    expect(evening.view('p1').myAgreedSettings).toMatchObject({ clockSeconds: 60 });
    expect(checkIn(evening, 'p1', seen + 1)).toEqual(['TournamentSettingsAgreed']);
  });

  it('need no agreement once they are changed back', () => {
    const evening = Evening.of(3);
    change(evening, { clockSeconds: 3 });
    checkIn(evening, 'p1');
    change(evening, { clockSeconds: 60 });
    expect(undecided(evening)).toEqual(['p1']);
  });

  it('hold up a round that follows at once, until all have agreed or are checked out', () => {
    const evening = Evening.of(4, { nextRound: 'atOnce' }).startRound();
    change(evening, { clockSeconds: 3 });
    evening.finishRound();
    for (const playerId of ['p1', 'p2', 'p3']) checkIn(evening, playerId);
    expect(evening.action!.dueAt).toBe(START + TOURNAMENT_IDLE_MS);

    checkOut(evening, ORGANISER, 'p4');
    evening.wait();
    expect(evening.seating.flat().sort()).toEqual([1, 2, 3]);
  });

  it('cost nobody a tie, and hold up a deciding hand only for its clock and its players', () => {
    const evening = Evening.of(3)
      .startRound()
      .finishRound((entry) => (entry < 3 ? 9 : 0));
    change(evening, { rounds: 1 });
    expect([evening.view().upcoming, start(evening)]).toEqual(['decidingRound', 'possible']);

    change(evening, { clockSeconds: 3 });
    checkIn(evening, 'p1');
    expect([evening.view().upcoming, start(evening)]).toEqual(['decidingRound', 'ENTRANTS_NOT_AGREED']);
    checkIn(evening, 'p2');
    expect(start(evening)).toBe('possible');
  });

  it('stay as they are once players have agreed too often', () => {
    const evening = Evening.of(1);
    evening.apply(new Array(MAX_AGREEMENTS - 1).fill({ type: 'TournamentSettingsAgreed', playerId: 'p1' }));
    expect(change(evening, { rounds: 4 })).toHaveLength(1);
    checkIn(evening, 'p1');
    expect(change(evening, { rounds: 5 })).toBe('LIMIT_EXCEEDED');
  });
});

describe('checking out', () => {
  it('is for the player and the organiser, and keeps the entry out of the draw until it checks in', () => {
    const evening = Evening.of(5);
    expect(checkOut(evening, 'p1', 'p2')).toBe('FORBIDDEN');
    expect(checkOut(evening, ORGANISER, 'stranger')).toBe('NOT_ENTERED');
    checkOut(evening, 'p1', 'p1');
    checkOut(evening, ORGANISER, 'p2');
    expect(checkOut(evening, ORGANISER, 'p2')).toEqual([]);
    expect(['p1', 'p2'].map((playerId) => evening.view(playerId).myEntrant)).toMatchObject([
      { status: 'entered', checkOutCause: 'self' },
      { status: 'entered', checkOutCause: 'organiser' },
    ]);
    expect(evening.startRound().seating.flat().sort()).toEqual([3, 4, 5]);

    checkIn(evening, 'p2');
    expect(evening.view('p2').myEntrant!.checkOutCause).toBeUndefined();
    expect(evening.finishRound().startRound().seating.flat()).toContain(2);
  });

  it('leaves a player their seat, and cannot forfeit a tie after the last draw', () => {
    const evening = Evening.of(3, { rounds: 2 }).startRound();
    checkOut(evening, ORGANISER, 'p1');
    expect(evening.view('p1').myTable).toMatchObject({ round: 1 });
    evening.finishRound().startRound().finishRound();
    expect(checkOut(evening, ORGANISER, 'p2')).toBe('WRONG_PHASE');
  });

  it('cannot be repeated without end, and a player cannot use up the organiser’s share', () => {
    const evening = Evening.of(1);
    for (let time = 0; time < CHECK_OUTS_PER_PLAYER; time++) {
      checkOut(evening, 'p1', 'p1');
      checkIn(evening, 'p1');
    }
    expect(checkOut(evening, 'p1', 'p1')).toBe('LIMIT_EXCEEDED');
    for (let time = CHECK_OUTS_PER_PLAYER; time < MAX_CHECK_OUTS; time++) {
      evening.must(ORGANISER, { type: 'checkOut', playerId: 'p1' });
      checkIn(evening, 'p1');
    }
    expect(checkOut(evening, ORGANISER, 'p1')).toBe('LIMIT_EXCEEDED');
  });
});
