import { Refusal, unlessRefused } from '@gaigel/refusal';
import {
  codesOf,
  CORRECTABLE_WITH_REAL_CARDS_MS,
  MAX_PLAYERS,
  publicPartOf,
  resolveTournamentSettings,
  RESULTS_SENT_PER_TABLE,
  sendResult,
  type TournamentRequest,
} from '@gaigel/tournaments';
import { Evening, ORGANISER } from '../../../../test/support/tournament/evening';
import { RealEvening } from '../../../../test/support/tournament/real-evening';

const PAIRS = { kind: 'kreuzgaigel', scoring: 'handsWon', rounds: 2 } as const;
const entriesOf = ({ tournament }: Evening) => tournament.entrants.map(({ entry }) => entry);
const scoresOf = (evening: Evening) => evening.view().standings.map(({ score }) => score);

it.each<[TournamentRequest, string, RegExp]>([
  [{ partners: 'drawn' }, 'partners', /plays alone/],
  [{ scoring: 'stakes' }, 'scoring', /prizePoints or handsWon, not by stakes/],
  [{ kind: 'kreuzgaigel', scoring: 'prizePoints' }, 'scoring', /not by prizePoints/],
  [{ ...PAIRS, format: { kind: 'deckel', pool: 5 } }, 'format', /same number of hands/],
  [{ cards: 'real', nextRound: 'atOnce' }, 'nextRound', /organiser starts each round/],
  [{ playOff: 3 }, 'playOff', /2, 4, 8/],
])('refuses the settings %j, and says why', (request, field, message) => {
  expect(resolveTournamentSettings(request)).toMatchObject({
    message: expect.stringMatching(message),
    details: { field },
  });
});

describe('entering by name', () => {
  it('pairs names in a row only where partners are chosen', () => {
    expect(entriesOf(new RealEvening(5, PAIRS))).toEqual([1, 1, 2, 2, 3]);
    expect(entriesOf(new RealEvening(3, { ...PAIRS, partners: 'drawn' }))).toEqual([1, 2, 3]);
    const evening = new RealEvening(0, PAIRS);
    evening.arrive(4, { pairCount: 1 });
    evening.arrive(1, { partnerOf: 2 });
    expect(entriesOf(evening)).toEqual([1, 1, 2, 3, 2]);
    expect([evening.arrive(1, { partnerOf: 1 }), evening.arrive(3, { pairCount: 2 })]).toEqual([
      'SEAT_TAKEN',
      'INVALID_INPUT',
    ]);
  });

  it('enters a member of the club once', () => {
    const evening = new RealEvening(0);
    const tick = (...ids: string[]) =>
      evening.must(ORGANISER, {
        type: 'enterByName',
        people: ids.map((memberId) => ({ memberId, nameRef: 'name' })),
      });
    tick('a', 'b', 'a');
    tick('b', 'c');
    expect(evening.tournament.entrants.map(({ memberId }) => memberId)).toEqual(['a', 'b', 'c']);
  });

  it('is for the organiser, with real cards, within the limit and until the last draw', () => {
    const command = { type: 'enterByName', people: [{ nameRef: 'name' }] } as const;
    expect(new RealEvening(0).try('p1', { ...command, people: [...command.people] })).toBe('FORBIDDEN');
    expect(new Evening().try(ORGANISER, { ...command, people: [...command.people] })).toBe('FORBIDDEN');
    expect(new RealEvening(MAX_PLAYERS - 1).arrive(2)).toBe('LIMIT_EXCEEDED');
    expect(new RealEvening(3, { rounds: 1 }).startRound().arrive(1)).toBe('WRONG_PHASE');
  });

  it('keeps the settings from changing under those who have entered', () => {
    const evening = new RealEvening(4, PAIRS);
    const change = (request: TournamentRequest) =>
      evening.try(ORGANISER, {
        type: 'changeSettings',
        settings: unlessRefused(resolveTournamentSettings({ ...PAIRS, cards: 'real', ...request })),
      });
    expect([change({ cards: 'online' }), change({ partners: 'drawn' })]).toEqual([
      'INVALID_INPUT',
      'INVALID_INPUT',
    ]);
    // Nobody has a phone to agree with, so the round starts without that.
    change({ rounds: 4 });
    expect(evening.startRound().view().settings.rounds).toBe(4);
  });
});

describe('a claim', () => {
  const codeOf = ({ tournament }: Evening, index: number) => codesOf(tournament).claims[index]!.code;

  it('takes the code as people type it, once, and gives the account the entry', () => {
    const evening = new RealEvening(3);
    const [code, other] = [codeOf(evening, 1), codeOf(evening, 2)];
    evening.must('ann', {
      type: 'claim',
      code: ` ${code.toUpperCase().replace(/..../g, '$&-').replace(/0/g, 'O')}`,
    });
    expect(evening.view('ann')).toMatchObject({
      myEntry: { entry: 2 },
      myEntrant: { playerId: 'named-2', claimed: true },
    });
    expect(evening.try('ann', { type: 'claim', code })).toEqual([]);
    expect(evening.try('ben', { type: 'claim', code })).toBe('INVALID_INPUT');
    expect(evening.try('ben', { type: 'claim', code: '' })).toBe('INVALID_INPUT');
    expect([evening.try('ann', { type: 'claim', code: other }), evening.enter('ann')]).toEqual([
      'ALREADY_ENTERED',
      'ALREADY_ENTERED',
    ]);
    evening.must('ann', { type: 'withdraw' });
    expect(evening.view('ann').myEntrant!.status).toBe('entered');
  });

  it('can be released, which spends its code', () => {
    const evening = new RealEvening(3);
    const code = codeOf(evening, 0);
    evening.must('ann', { type: 'claim', code });
    expect(evening.try('ben', { type: 'releaseClaim', playerId: 'named-1' })).toBe('FORBIDDEN');
    evening.must(ORGANISER, { type: 'releaseClaim', playerId: 'named-1' });
    expect([evening.view('ann').myEntry, evening.try('ann', { type: 'claim', code })]).toEqual([
      null,
      'INVALID_INPUT',
    ]);
    evening.must('ben', { type: 'claim', code: codeOf(evening, 0) });
  });

  it('leaves the person at their table if the account is banned', () => {
    const evening = new RealEvening(3);
    evening.must('ann', { type: 'claim', code: codeOf(evening, 0) });
    evening.gone.add('ann');
    expect(evening.action!.dueAt).toBeGreaterThan(evening.now);
  });
});

it('shows no code in any view, nor to the archive', () => {
  const evening = new RealEvening(6).startRound();
  const { slips, claims } = codesOf(evening.tournament);
  const shown = JSON.stringify([evening.view(), evening.view(ORGANISER), publicPartOf(evening.tournament)]);
  expect([...slips, ...claims].map(({ code }) => shown.includes(code))).toEqual(new Array(8).fill(false));
});

describe('an entered result', () => {
  it('counts, is marked, and makes no table on the server', () => {
    const evening = new RealEvening(4, PAIRS).startRound();
    expect(evening.view().currentRound!.tables).toMatchObject([{ tableId: null, entered: false }]);
    expect(
      evening.try('p1', { type: 'recordResult', round: 1, table: 1, scores: [6, 4], cutShort: false }),
    ).toBe('FORBIDDEN');
    expect([evening.record(2, [6, 4]), evening.record(1, [6, 4], { round: 2 })]).toEqual([
      'INVALID_INPUT',
      'INVALID_INPUT',
    ]);
    evening.record(1, [6, 4]);
    expect(evening.view()).toMatchObject({
      phase: 'betweenRounds',
      standings: [6, 4].map((score) => ({
        score,
        results: [{ entered: true, corrected: false, matchId: null }],
      })),
    });
    expect(
      Evening.of(3)
        .startRound()
        .try(ORGANISER, { type: 'recordResult', round: 1, table: 1, scores: [30, 30, 30], cutShort: false }),
    ).toBe('FORBIDDEN');
  });

  it('leaves a trace when it is replaced, and none when it is repeated', () => {
    const evening = new RealEvening(4, { ...PAIRS, partners: 'redrawn' })
      .startRound()
      .recordAll(() => [3, 7]);
    expect(evening.record(1, [3, 7])).toEqual([]);
    evening.record(1, [7, 3]);
    const { corrections, currentRound } = evening.view();
    expect(corrections.map(({ entry, from, to, reasonRef }) => [entry, from, to, reasonRef])).toEqual(
      currentRound!.tables[0]!.sides.flatMap(({ entries, score }) =>
        entries.map((entry) => [entry, 10 - score, score, null]),
      ),
    );
    expect(scoresOf(evening)).toEqual([7, 7, 3, 3]);
  });

  it('replaces a correction, and the other way round', () => {
    const evening = new RealEvening(4, { kind: 'kreuzgaigel' }).startRound().recordAll(() => [0, 3]);
    const sides = () => evening.view().currentRound!.tables[0]!.sides.map(({ score, won }) => [score, won]);
    evening.correctTable(1, 1, [2, 0]);
    expect(sides()).toEqual([
      [2, false],
      [0, true],
    ]);
    evening.record(1, [0, 3]);
    expect(sides()).toEqual([
      [0, true],
      [3, false],
    ]);
  });

  it('gives those who sit out the average of the round, which follows a replacement', () => {
    const evening = new RealEvening(10, { ...PAIRS, scoring: 'stakes', rounds: 1 })
      .startRound()
      .recordAll(() => [8, 4]);
    const ofBye = () => evening.view().standings.find(({ entry }) => entry === evening.round.bye)!;
    expect(ofBye().score).toBe(6);
    evening.record(1, [14, 6]);
    expect(evening.startRound().view().phase).toBe('finished');
    expect(ofBye()).toMatchObject({ score: 8, place: 2 });
  });

  it('never ends the tournament by itself, and can be replaced for thirty days', () => {
    const evening = new RealEvening(4, { ...PAIRS, rounds: 1 }).startRound().recordAll(() => [6, 4]);
    expect(evening.view()).toMatchObject({ upcoming: 'end', endNeedsConfirmation: true });
    expect(evening.startRound().action!.dueAt).toBe(evening.now + CORRECTABLE_WITH_REAL_CARDS_MS);
    evening.record(1, [1, 9]);
    evening.wait();
    expect([scoresOf(evening), evening.record(1, [6, 4])]).toEqual([[9, 1], 'WRONG_PHASE']);
  });

  it('is not lost if the organiser forgets a tie for first place', () => {
    const evening = new RealEvening(4, { ...PAIRS, rounds: 1 }).startRound().recordAll(() => [5, 5]);
    expect(evening.wait()).toMatchObject([{ outcome: 'finished' }]);
  });
});

it('takes a result by the code on a slip, for the organiser to confirm', () => {
  const evening = new RealEvening(8, PAIRS).startRound();
  const { code } = codesOf(evening.tournament).slips[1]!;
  const send = (won: number, typed = code) => {
    const outcome = sendResult(evening.tournament, typed, { scores: [won, 10 - won], cutShort: false });
    return outcome instanceof Refusal ? outcome.details.reason : evening.apply(outcome).length;
  };
  expect([send(6, 'abc'), send(11), send(6), send(6)]).toEqual(['CODE_UNKNOWN', 'SCORE_OUT_OF_RANGE', 1, 0]);
  expect(evening.view().currentRound!.tables).toMatchObject([
    { sentResult: null },
    { sentResult: { scores: [6, 4] }, finished: false },
  ]);
  expect(scoresOf(evening)).toEqual([0, 0, 0, 0]);
  for (let count = 1; count < RESULTS_SENT_PER_TABLE; count++) send(count % 2);
  expect(send(7)).toBe('TOO_MANY_RESULTS_SENT');
  evening.recordAll(() => [6, 4]);
  expect([send(7), evening.view().currentRound!.tables[1]!.sentResult]).toEqual(['RESULT_ENTERED', null]);
  evening.startRound();
  expect(send(7)).toBe('CODE_UNKNOWN');
});

it('keeps a timer for the running round only', () => {
  const evening = new RealEvening(4, PAIRS);
  const set = (minutes: number | null) => evening.try(ORGANISER, { type: 'setTimer', minutes });
  expect(set(45)).toBe('WRONG_PHASE');
  evening.startRound();
  expect(set(0)).toBe('INVALID_INPUT');
  set(45);
  expect(evening.view().timerEndsAt).toEqual(new Date(evening.now + 45 * 60_000));
  expect(evening.recordAll(() => [6, 4]).view().timerEndsAt).toBeNull();
  expect(evening.startRound().view().timerEndsAt).toBeNull();
});

it.each(['handsWon', 'stakes'] as const)(
  'sums the %s of each player online, under redrawn partners',
  (scoring) => {
    const evening = new Evening({
      kind: 'kreuzgaigel',
      partners: 'redrawn',
      scoring,
      rounds: 2,
      format: { kind: 'hands', hands: 4 },
    });
    for (let player = 1; player <= 7; player++) evening.enter(`p${player}`);
    const recount: Record<string, number> = {};
    for (const scene of [1, 2].flatMap(() => evening.startRound().playOut())) {
      const results = scene.events.flatMap((event) => (event.type === 'HandEnded' ? event.result : []));
      expect(results).toHaveLength(4);
      scene.table.seats.forEach((occupant, seat) => {
        if (occupant?.kind !== 'player') return;
        for (const { ranking, stake } of results)
          recount[occupant.playerId] =
            (recount[occupant.playerId] ?? 0) +
            (ranking[0] !== seat % 2 ? 0 : scoring === 'stakes' ? stake! : 1);
      });
    }
    expect(
      Object.fromEntries(evening.view().standings.map(({ players, score }) => [players[0]!.playerId, score])),
    ).toEqual(recount);
  },
);
