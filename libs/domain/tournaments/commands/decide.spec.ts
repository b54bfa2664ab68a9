import { Refusal } from '@gaigel/refusal';
import {
  ENTERINGS_PER_PLAYER,
  MAX_ADJUSTMENTS,
  MAX_ENTERINGS,
  MAX_PLAYERS,
  resolveTournamentSettings,
  TOURNAMENT_IDLE_MS,
  type TournamentCommand,
  type TournamentRequest,
} from '@gaigel/tournaments';
import { START, typesOf } from '../../../../test/support/table/scene';
import { Evening, ORGANISER } from '../../../../test/support/tournament/evening';

describe('settings', () => {
  it('default to three rounds of ten hands at tables of three', () => {
    expect(resolveTournamentSettings({})).toMatchObject({
      rounds: 3,
      format: { kind: 'hands', hands: 10 },
      rules: { preset: 'preisgaigel', options: { players: 3, firstTrickTrump: 'loses' } },
    });
  });

  it.each<[TournamentRequest, string]>([
    [{ rounds: 0 }, 'rounds'],
    [{ rounds: 13 }, 'rounds'],
    [{ clockSeconds: 1 }, 'clockSeconds'],
    [{ rules: { players: 4 } }, 'players'],
    [{ kind: 'kreuzgaigel', rules: { players: 3 } }, 'players'],
  ])('refuse %j, and name the field', (request, field) => {
    const outcome = resolveTournamentSettings(request);
    expect(outcome).toBeInstanceOf(Refusal);
    expect(outcome).toMatchObject({ code: 'INVALID_INPUT', details: { field } });
  });

  it('can be changed after the start only where the rounds stay equal', () => {
    const evening = Evening.of(3).startRound().finishRound().startRound();
    const change = (changes: object) =>
      typesOf(
        evening.try(ORGANISER, {
          type: 'changeSettings',
          settings: { ...evening.tournament.settings, ...changes },
        }),
      );

    expect(change({ format: { kind: 'hands', hands: 5 } })).toBe('INVALID_INPUT');
    expect(change({ rounds: 1 })).toBe('INVALID_INPUT');
    expect(change({ rounds: 2, clockSeconds: 20 })).toEqual(['TournamentSettingsChanged']);
    expect(evening.view().acceptsEntries).toBe(false);
  });
});

describe('entering', () => {
  it('is refused a second time', () => {
    expect(Evening.of(1).enter('p1')).toBe('ALREADY_ENTERED');
  });

  it('needs the code if it is by invitation, which only the organiser and the players are shown', () => {
    const evening = new Evening({ access: 'invitation' });
    const { inviteCode } = evening.tournament;
    expect(evening.enter('p1')).toBe('FORBIDDEN');
    expect(evening.enter('p1', { inviteCode: 'guess' })).toBe('FORBIDDEN');
    evening.enter('p1', { inviteCode });

    const shown = [ORGANISER, 'p1', 'stranger', null].map((viewer) => evening.view(viewer).inviteCode);
    expect(shown).toEqual([inviteCode, inviteCode, null, null]);
  });

  it('is possible until the last round is drawn', () => {
    const evening = Evening.of(3, { rounds: 2 }).startRound();
    expect(typesOf(evening.enter('late'))).toEqual(['PlayerEntered', 'PlayerCheckedIn']);
    expect(evening.view('late').myTable).toBeNull();
    evening.finishRound().startRound();
    expect(evening.view('late').myTable).toMatchObject({ round: 2 });
    expect(evening.enter('later')).toBe('WRONG_PHASE');
  });

  it('is open again to who withdrew, under the same entry, but not to who was removed', () => {
    const evening = Evening.of(4)
      .startRound()
      .finishRound(() => 5);
    evening.must('p1', { type: 'withdraw' });
    evening.must(ORGANISER, { type: 'remove', playerId: 'p2' });
    evening.enter('p1');

    expect(evening.view('p1').myEntry).toMatchObject({
      entry: 1,
      score: 5,
      players: [{ status: 'checkedIn' }],
    });
    expect(evening.enter('p2')).toBe('FORBIDDEN');
  });

  it('has a limit', () => {
    expect(Evening.of(MAX_PLAYERS).enter('one more')).toBe('LIMIT_EXCEEDED');
  });

  it('makes pairs of two, which are fixed once they have played', () => {
    const evening = Evening.of(2, { kind: 'kreuzgaigel' });
    evening.enter('ann');
    evening.enter('ben');
    expect(evening.enter('ben', { partnerOf: 1 })).toBe('SEAT_TAKEN');
    expect(evening.enter('ben', { partnerOf: 9 })).toBe('INVALID_INPUT');
    evening.enter('ben', { partnerOf: 3 });
    expect(evening.view().standings.map(({ players }) => players.length)).toEqual([2, 2, 2]);

    evening.startRound().enter('cem');
    expect(evening.enter('ben', { partnerOf: 5 })).toBe('ALREADY_ENTERED');
    expect(Evening.of(1).enter('p2', { partnerOf: 1 })).toBe('INVALID_INPUT');
  });

  it('frees the place of a partner who never played, for another', () => {
    const evening = Evening.of(1, { kind: 'kreuzgaigel' });
    evening.enter('ann');
    evening.enter('ill', { partnerOf: 2, checkIn: false });
    evening.startRound().finishRound();
    const partners = () => evening.view('ann').myEntry!.players.map(({ playerId }) => playerId);

    evening.must('ill', { type: 'withdraw' });
    evening.enter('unwanted', { partnerOf: 2 });
    expect(partners()).toEqual(['ann', 'unwanted']);
    evening.must(ORGANISER, { type: 'remove', playerId: 'unwanted' });
    evening.enter('mistaken', { partnerOf: 2 });
    evening.enter('ben');
    evening.enter('mistaken', { partnerOf: 3 });
    expect(partners()).toEqual(['ann']);
  });

  it('keeps a score that only a correction or a bye gave, through a withdrawal', () => {
    const evening = Evening.of(3).startRound().finishRound();
    evening.enter('late');
    evening.correct(1, 4, 20);
    evening.must('late', { type: 'withdraw' });
    expect(evening.view('late').myEntry).toMatchObject({ entry: 4, score: 20 });

    const pairs = Evening.of(3, { kind: 'kreuzgaigel' }).startRound();
    const resting = `p${pairs.round.bye}`;
    pairs.must(resting, { type: 'withdraw' });
    expect(pairs.view(resting).myEntry).toMatchObject({ score: 1 });
  });

  it('cannot be repeated without end, by one player or by many', () => {
    const evening = new Evening();
    const comeAndGo = (playerId: string) => {
      for (let time = 0; time < ENTERINGS_PER_PLAYER; time++) {
        evening.enter(playerId, { checkIn: false });
        evening.must(playerId, { type: 'withdraw' });
      }
    };
    comeAndGo('p0');
    expect(evening.enter('p0')).toBe('LIMIT_EXCEEDED');
    for (let player = 1; player < MAX_ENTERINGS / ENTERINGS_PER_PLAYER; player++) comeAndGo(`p${player}`);
    expect(evening.enter('one more')).toBe('LIMIT_EXCEEDED');
  });
});

describe('starting a round', () => {
  const start = (evening: Evening, round: number) =>
    typesOf(evening.try(ORGANISER, { type: 'startRound', round }));

  it('draws only those who have checked in, and needs a table of them', () => {
    const evening = Evening.of(2);
    for (const playerId of ['p3', 'p4']) evening.enter(playerId, { checkIn: false });
    expect(start(evening, 1)).toBe('TOO_FEW_PLAYERS');

    expect(evening.try('p1', { type: 'checkIn', playerId: 'p3' })).toBe('FORBIDDEN');
    expect(evening.try('stranger', { type: 'checkIn', playerId: 'stranger' })).toBe('NOT_ENTERED');
    evening.must(ORGANISER, { type: 'checkIn', playerId: 'p3' });
    expect(evening.startRound().seating.flat().sort()).toEqual([1, 2, 3]);
  });

  it('happens once, in order, and not during a round or a pause', () => {
    const evening = Evening.of(3).startRound();
    expect([1, 2, 3].map((round) => start(evening, round))).toEqual([
      'WRONG_PHASE',
      'WRONG_PHASE',
      'INVALID_INPUT',
    ]);
    evening.finishRound().must(ORGANISER, { type: 'pause', paused: true });
    expect(start(evening, 2)).toBe('WRONG_PHASE');
    evening.must(ORGANISER, { type: 'pause', paused: false });
    expect(start(evening, 2)).toEqual(['RoundDrawn', 'DrawCommitted']);
    expect(start(evening.finishRound(), 2)).toBe('WRONG_PHASE');
  });

  it('waits for the word, unless it is to follow at once', () => {
    expect(Evening.of(3).startRound().finishRound().action!.dueAt).toBe(START + TOURNAMENT_IDLE_MS);

    const evening = Evening.of(3, { nextRound: 'atOnce' });
    expect(evening.action!.dueAt).toBe(START + TOURNAMENT_IDLE_MS);
    evening.startRound().finishRound();
    expect(typesOf(evening.wait())).toEqual(['RoundDrawn', 'DrawCommitted']);
    expect(evening.now).toBe(START);
  });
});

describe('the organiser', () => {
  it('alone gives orders', () => {
    const evening = Evening.of(3).startRound().finishRound();
    const orders: TournamentCommand[] = [
      { type: 'correctScore', round: 1, entry: 1, to: 9, reasonRef: 'reason' },
      { type: 'correctResult', round: 1, table: 1, scores: [1, 2, 3], reasonRef: 'reason' },
      { type: 'startRound', round: 2 },
      { type: 'changeSettings', settings: { ...evening.tournament.settings, rounds: 4 } },
      { type: 'checkOut', playerId: 'p3' },
      { type: 'pause', paused: true },
      { type: 'remove', playerId: 'p2' },
      { type: 'callOffTable', round: 2, table: 1 },
      { type: 'cancel' },
    ];
    for (const order of orders) {
      expect([evening.try('p1', order), evening.try('stranger', order)]).toEqual(['FORBIDDEN', 'FORBIDDEN']);
      expect(evening.must(ORGANISER, order)).not.toEqual([]);
    }
    expect(evening.view().phase).toBe('cancelled');
    expect(evening.enter('late')).toBe('WRONG_PHASE');
  });

  it('cannot pause and change settings without end, but can always resume', () => {
    const evening = new Evening();
    const pause = (paused: boolean) => typesOf(evening.try(ORGANISER, { type: 'pause', paused }));
    const setClock = (clockSeconds: number) =>
      evening.try(ORGANISER, {
        type: 'changeSettings',
        settings: { ...evening.tournament.settings, clockSeconds },
      });
    for (let change = 1; change < MAX_ADJUSTMENTS; change++) setClock(100 + change);

    expect([true, false, true].map(pause)).toEqual([
      ['TournamentPauseChanged'],
      ['TournamentPauseChanged'],
      'LIMIT_EXCEEDED',
    ]);
    expect(setClock(30)).toBe('LIMIT_EXCEEDED');
  });

  it('takes the tournament along when banned or erased, where a player only withdraws', () => {
    const evening = Evening.of(3);
    evening.gone.add('p2');
    expect(evening.wait()).toEqual([{ type: 'PlayerLeft', playerId: 'p2', cause: 'withdrawn' }]);
    evening.gone.add(ORGANISER);
    expect(evening.wait()).toMatchObject([{ type: 'TournamentEnded', outcome: 'cancelled' }]);
  });
});
