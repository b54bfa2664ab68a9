import { sideCount } from '@gaigel/rules';

/** For four or six players. Worths are in card points; docs/bots.md says how all were tuned. */
const IN_TEAMS = {
  // Keeping a card, by rank from Ass to Siebener: with all 101 points to go, and with none.
  trumpEarly: [34, 29, 17, 15, 13, 10],
  trumpLate: [26, 22, 12, 10, 8, 6],
  plainEarly: [7, 3, 0, 0, 0, 0],
  plainLate: [5, 2, 0, 0, 0, 0],
  perOtherTrump: -1.5,
  topTrump: 2,
  diss: 4,
  dissPerPoint: 0.8,
  perOtherOfSuit: 0,
  topOfSuit: 0,
  // With at most this many cards in the talon, the "late" pair counts instead.
  talonRunsLow: 4,
  perOtherOfSuitLate: 0,
  topOfSuitLate: 2,
  twenty: 18,
  forty: 35,
  hopeOfTwenty: 1,
  hopeOfTwentyEarly: 1.5,
  hopeOfForty: 2,
  hopeOfFortyEarly: 3,

  // What a trick brings.
  partnerAdds: 6,
  partnerYields: 3,
  opponentAdds: 6,
  opponentYields: 2,
  pointsLost: 1,
  firstTrick: 4,
  firstTrickWithPair: 10,
  theirFirstTrick: 3,
  winningTheHand: 40,
  losingTheHand: 40,
  doubtPerCard: 4,
  nextLead: -2,
  nextLeadUnderDuty: 0,
  trumpLead: -2,
  trumpLeadUnderDuty: 0,
  hoeherHat: 0,
  zweiteAlte: -3,

  // How likely the seats behind are to beat a card while the talon lasts.
  opponentBeatsInSuit: 0.9,
  opponentTrumps: 0.3,
  opponentTrumpsPerPoint: 0.04,
  trumpsForFirstTrick: 0.1,
  partnerBeatsInSuit: 0.6,
  partnerPlaysKnownCard: 0.9,
  partnerTrumps: 0.3,
  partnerTrumpsPerPoint: 0.04,
  strongPartnerHasTrump: 1.3,
  silentPartnerHasTrump: 0.8,
  partnerHolds: 0.7,
  partnerRescues: 0.4,

  // The same once it is empty.
  opponentMustBeat: 1,
  partnerMustBeat: 1,
  partnerRescuesUnderDuty: 0.4,
  overtakenUnderDuty: 0.5,

  // The chance of taking a face-down trick.
  ourHoeher: 0.45,
  aceOnOurHoeher: 0.65,
  theirHoeher: 0.35,
  aceOnTheirHoeher: 0.55,
  ourAlte: 0.8,
  theirAlte: 0.1,
  aceOnTheirAlte: 0.35,
};

export type Weights = typeof IN_TEAMS;

/** For two or three players, who have no partner. */
const ALONE: Weights = {
  ...IN_TEAMS,
};

export function weightsFor(players: number): Weights {
  return players > sideCount(players) ? IN_TEAMS : ALONE;
}
