import {
  cloneHand,
  compileRules,
  dealIds,
  type Hand,
  idOf,
  idsIn,
  PACK,
  playableCards,
  STANDARD_OPTIONS,
  talonLasts,
  trickSize,
  turnOf,
} from '@gaigel/rules';
import { upTo } from '../../../../test/support/rules/random-hands';
import { CardScorer } from '../club/card-scorer';
import { weightsFor } from '../club/weights';
import { meanOf } from '../common/statistics';
import { Playout, Rng } from '../index';
import { LearnedScorer, SCORER_INPUTS } from './learned-scorer';
import { networksFor } from './networks';
import { ValueNetwork, valueNetworkInputs } from './value-network';

describe.each([2, 3, 4, 6])('the networks for %i players', (players) => {
  const networks = networksFor(players);
  const rules = compileRules({ ...STANDARD_OPTIONS, players: players as 4 });
  const scorer = new LearnedScorer(players, networks.scorer);
  const club = new CardScorer(weightsFor(players));
  const playout = new Playout(players, players > rules.sides, [scorer, club, club]);
  const deals = (count: number) =>
    upTo(count).map((seed) => dealIds(rules, seed % players, new Rng(7, seed).shuffle(PACK.map(idOf))));
  const isWon = ({ result }: Hand) => Number(result!.ranking[0] === 0);

  it('have a row for each input', () => {
    expect([networks.valueNetwork.shape.inputs, networks.scorer.shape.inputs]).toEqual([
      valueNetworkInputs(players),
      SCORER_INPUTS,
    ]);
  });

  it('win more hands than a club player, without any search', () => {
    const clubs = new Playout(players, players > rules.sides);
    const gains = deals(1500).map(
      (hand) => isWon(playout.finish(cloneHand(hand))) - isWon(clubs.finish(hand)),
    );
    expect(meanOf(gains)).toBeGreaterThan(0.01);
  });

  it('tell good prospects from bad ones, at about the right odds', () => {
    const valueNetwork = new ValueNetwork(networks.valueNetwork);
    const forecasts = deals(2400).flatMap((hand) => {
      playout.finishTrick(playout.draw(playout.finishTrick(hand)));
      if (hand.result !== null || !talonLasts(hand)) return [];
      return [{ chance: valueNetwork.chanceOfWin(hand, 0), won: isWon(playout.finish(playout.draw(hand))) }];
    });
    const sorted = forecasts.toSorted((a, b) => a.chance - b.chance);
    const [bad, good] = [sorted.slice(0, 1000), sorted.slice(-1000)].map((part) => ({
      chance: meanOf(part.map(({ chance }) => chance)),
      won: meanOf(part.map(({ won }) => won)),
    }));
    expect(good!.won - bad!.won).toBeGreaterThan(0.3);
    for (const { chance, won } of [bad!, good!]) expect(Math.abs(chance - won)).toBeLessThan(0.05);
  });

  it("judge a card without a look at the others' cards or the talon, though a playout has them", () => {
    for (const hand of deals(20)) {
      while (hand.result === null && (hand.trickWinners.length < 1 || trickSize(hand) < 1))
        playout.move(hand);
      const seat = turnOf(hand);
      if (seat === null) continue;
      const blind = cloneHand(hand);
      blind.talon.fill(0, 1);
      for (const other of upTo(players)) if (other !== seat) blind.seats[other]!.held = { once: 0, twice: 0 };
      const scoresIn = (each: Hand) => {
        scorer.lookAt(each, seat, new Array(players).fill(0));
        return idsIn(playableCards(hand, seat)).map((card) => scorer.scoreOfCard(card));
      };
      expect(scoresIn(blind)).toEqual(scoresIn(hand));
    }
  });
});
