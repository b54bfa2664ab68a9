// Written by `npm run client:generate`. Edit the .graphql files instead.
import type { Operation } from './operation';

/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** What is reported. */
export type AbuseReportKind =
  /** A line in a table's chat. */
  | 'chatLine'
  /** A club: its name, or those of its seasons and members. */
  | 'club'
  /** A player's name. */
  | 'name'
  /** A shared score pad: the names on it. */
  | 'scorePad'
  /** A table: its name, or what goes on there. */
  | 'table'
  /** A tournament: its name, or what its organiser typed. */
  | 'tournament';

/** A way of playing for five, which is an attempt to win by holding five sevens or five cards of a suit. */
export type AnnouncementKind =
  /** The player tries to collect five sevens, and must take no trick. */
  | 'aufDissle'
  /** The player holds four cards of a suit and hopes to draw the fifth. */
  | 'aufFarbe'
  /** The player holds four sevens and hopes to draw the fifth. */
  | 'aufSiebener';

/** How far a player is with a deal. */
export type AttemptState =
  /** They have played it to its end. */
  | 'finished'
  /** They left it, or the time ran out. It counts as lost. */
  | 'left'
  /** They have not begun it. */
  | 'open'
  /** They have begun it, and its table waits for them. */
  | 'running';

/** What a bonus is for. */
export type Bonus =
  /** The side took the last trick. */
  | 'lastTrick'
  /** The side beat a Zweite Alte, under rules where that wins the hand. */
  | 'zweiteAlte';

/** How well a house bot plays. */
export type BotLevel =
  | 'beginner'
  | 'club'
  | 'expert'
  | 'random';

/** A card, named by its suit and rank. The two copies of a card have the same name. */
export type Card =
  /** Blatt-Siebener */
  | 'B7'
  /** Blatt-Ass */
  | 'BA'
  /** Blatt-König */
  | 'BK'
  /** Blatt-Ober */
  | 'BO'
  /** Blatt-Zehner */
  | 'BT'
  /** Blatt-Unter */
  | 'BU'
  /** Eichel-Siebener */
  | 'E7'
  /** Eichel-Ass */
  | 'EA'
  /** Eichel-König */
  | 'EK'
  /** Eichel-Ober */
  | 'EO'
  /** Eichel-Zehner */
  | 'ET'
  /** Eichel-Unter */
  | 'EU'
  /** Herz-Siebener */
  | 'H7'
  /** Herz-Ass */
  | 'HA'
  /** Herz-König */
  | 'HK'
  /** Herz-Ober */
  | 'HO'
  /** Herz-Zehner */
  | 'HT'
  /** Herz-Unter */
  | 'HU'
  /** Schellen-Siebener */
  | 'S7'
  /** Schellen-Ass */
  | 'SA'
  /** Schellen-König */
  | 'SK'
  /** Schellen-Ober */
  | 'SO'
  /** Schellen-Zehner */
  | 'ST'
  /** Schellen-Unter */
  | 'SU';

/** The kind of card that opened a hand. */
export type CardKind =
  /** A plain Ass. */
  | 'ace'
  /** A plain König. */
  | 'koenig'
  /** A plain Ober. */
  | 'ober'
  /** A plain Siebener. */
  | 'seven'
  /** A plain Zehner. */
  | 'ten'
  /** Any trump. */
  | 'trump'
  /** A plain Unter. */
  | 'unter';

/** Why a player is no longer checked in. */
export type CheckOutCause =
  /** The player made no move of their own in a round. */
  | 'missedRound'
  /** The organiser checked the player out. */
  | 'organiser'
  /** The player checked out. */
  | 'self';

/** Why a table closed. */
export type ClosingCause =
  /** It was a rematch, and only one player was left who wanted it. */
  | 'declined'
  /** Its last player left. */
  | 'deserted'
  /** Nothing happened for too long. */
  | 'expired'
  /** Its host closed it. */
  | 'host'
  /** A moderator closed it. */
  | 'moderator';

/** Who chose a cut. */
export type CutBy =
  /** The player at the cutter's seat chose the cut. */
  | 'player'
  /** The cut was derived from the seed, as it is for a house bot or a stand-in. */
  | 'seed';

/** What standings add up. */
export type DailyPeriod =
  /** One day. */
  | 'day'
  /** The week from Monday to Sunday that holds the day. */
  | 'week';

/** What a set of deals is. */
export type DealSetKind =
  /** Deals that a player has passed on by a link. */
  | 'challenge'
  /** The deals of a day, which are the same for everybody. */
  | 'day';

/** Who made a decision. */
export type Decider =
  /** A house bot, or a program with a bot account. */
  | 'bots'
  /** A person. */
  | 'people';

/** What a seat chose. */
export type DecisionChoice =
  /** The seat reserved the face-up card, and left it there. */
  | 'claim'
  /** The seat cut the deck. */
  | 'cut'
  /** The seat opened with Ge-Elfen. */
  | 'geElfen'
  /** The seat opened with Höher hat. */
  | 'hoeherHat'
  /** The seat knocked. */
  | 'knock'
  /** The seat melded before its next card. */
  | 'meld'
  /** The seat opened face up, as in any trick. */
  | 'openLead'
  /** The seat swapped the Diß for the face-up card. */
  | 'rob'
  /** The seat opened with a trump, from a hand of trumps only. */
  | 'trumpLead'
  /** The seat played a card first, and robbed or melded later or never. */
  | 'wait'
  /** The seat opened with Zweite Alte. */
  | 'zweiteAlte';

/** Narrows the decisions that are counted. */
export type DecisionFilter = {
  /** The exact number of aces that the seat held, including those of trumps. It is refused for `cut`. */
  acesHeld?: number | null | undefined;
  /** The values that rule options must have, whether they come from the preset or were set at the table. */
  options?: OptionsFilter | null | undefined;
  /** The number of players. It is short for `options.players`. */
  players?: number | null | undefined;
  /** The preset that the rules must have started from. */
  preset?: PresetName | null | undefined;
  /** The exact number of trumps that the seat held when the chance arose. It is refused for `cut`. */
  trumpsHeld?: number | null | undefined;
};

/** A decision that the explorer knows. A seat has at most one of each kind in a hand. Robs and melds do not count once a side has 101, nor does a meld that reaches 101. */
export type DecisionKind =
  /** Whether the cutter cut or knocked, at a table that allows knocking. House bots have no such choice. */
  | 'cut'
  /** Whether a seat that could first meld the pair of trumps did so before its next card. */
  | 'meldForty'
  /** Whether a seat that could first meld a plain pair did so before its next card. */
  | 'meldTwenty'
  /** Which opening forehand chose, and with which kind of card, if it had a choice. */
  | 'opening'
  /** Whether a seat robbed, claimed or waited on the first turn on which it could rob. */
  | 'rob';

/** Why a player will not come to a rematch. */
export type DeclineCause =
  /** The player declined the rematch. */
  | 'declined'
  /** The player did not answer in time. */
  | 'lapsed'
  /** The player withdrew from the rematch, left the table whose match has ended, or is no longer connected. */
  | 'left';

/** What an insight is split by. Times are those of the filter's `timeZone`. */
export type Dimension =
  /** The number of aces that a player was dealt. */
  | 'acesDealt'
  /** The day on which the hand ended: `2025-03-01`. */
  | 'day'
  /** The hour of the day in which the hand ended: `00` to `23`. */
  | 'hour'
  /** The month in which the hand ended: `2025-03`. */
  | 'month'
  /** The hand's opening, whoever made it; `none` if it ended before the first card. */
  | 'opening'
  /** The place in the order of play: `0` is forehand, and the highest is the dealer. */
  | 'position'
  /** The preset that the rules started from. */
  | 'preset'
  /** The number of players. */
  | 'tableSize'
  /** The trump suit. */
  | 'trumps'
  /** The number of trumps that a player was dealt. */
  | 'trumpsDealt'
  /** The ISO week in which the hand ended, from Monday to Sunday: `2025-W09`. */
  | 'week'
  /** The day of the week on which the hand ended: `1` is Monday, and `7` is Sunday. */
  | 'weekday';

/** Why a hand ended. */
export type EndReason =
  /** The seat that played auf Dissle got its five sevens. */
  | 'aufDissle'
  /** The seat that played auf Farbe got its fifth card of the suit. */
  | 'aufFarbe'
  /** The seat that played auf Siebener got its fifth seven. */
  | 'aufSiebener'
  /** A side with 101 called Aus, or reached 101 under `autoAus`. */
  | 'aus'
  /** Forehand played auf Dissle, took a trick, and forfeits. */
  | 'dissleFailed'
  /** A side called Aus with less than 101, and forfeits. */
  | 'falseAus'
  /** A challenge was wrong, and the challenger forfeits. */
  | 'falseChallenge'
  /** A side played a trump in the first trick where that forfeits. */
  | 'firstTrickTrump'
  /** A seat held five sevens. */
  | 'fiveSevens'
  /** The last card was played. */
  | 'playedOut'
  /** A side played on with 101, was challenged, and forfeits. */
  | 'uebergaigelt'
  /** The opening Zweite Alte won the hand, under `zweiteAlteWinsHand`. */
  | 'zweiteAlte';

/** Whether a player takes part. */
export type EntrantStatus =
  /** The player has checked in, and is drawn. */
  | 'checkedIn'
  /** The player has entered, but is not drawn until they check in. */
  | 'entered'
  /** The organiser removed the player for good. */
  | 'removed'
  /** The player has left, and keeps their score. They may enter again. */
  | 'withdrawn';

/** One of the learner's actions in an exercise. */
export type ExerciseActionInput =
  {   /** Make a move. */
  move: MoveInput; signal?: never; }
  |  { move?: never;   /** Send a signal, if the exercise has `winken`. */
  signal: SignalInput; };

/** A prepared position with one thing to do. Later releases may add values. */
export type ExerciseId =
  /** Take the trick and count it. Call Aus as soon as you have 101. */
  | 'callAus'
  /** Your opponent has played on with 101. Challenge. */
  | 'challenge'
  /** Add as many points as you can to your partner's trick. */
  | 'feedPartner'
  /** The talon is empty. Follow suit, and beat the best card. */
  | 'followSuit'
  /** Open so that nobody can take the trick from you. */
  | 'geElfen'
  /** Take the trick with a higher card of the suit led. */
  | 'higherCard'
  /** Open with Höher hat, and take the trick. */
  | 'hoeherHat'
  /** Meld your pair before you lead. */
  | 'meld'
  /** Take a trick without breaking your pair of trumps, and then meld it. */
  | 'meldForty'
  /** The talon is empty and you cannot follow suit. Trump, even over your partner. */
  | 'mustTrump'
  /** Count the trick that you have just taken. Call Aus if you have 101, and otherwise play on. */
  | 'notYet'
  /** Take a trick that is trumped already. */
  | 'overtrump'
  /** Lead the suit that your partner asks for. */
  | 'readSignal'
  /** Rob the turned ace. */
  | 'rob'
  /** Rob the card that completes your pair of trumps, and meld it. */
  | 'robAndMeld'
  /** Ask your partner to lead the suit of your ace. */
  | 'sendSignal'
  /** Take the ace with a trump. */
  | 'trump'
  /** Take a Zweite Alte with its twin. */
  | 'zweiteAlte';

/** How a try at an exercise ended. All but `solved` are misses. */
export type ExerciseVerdict =
  /** The learner laid the Diß under the talon instead of robbing. */
  | 'claimed'
  /** The same card was played earlier, and took the trick. */
  | 'equalCard'
  /** The learner challenged a side that had not übergaigelt. */
  | 'falseChallenge'
  /** Another card would have brought the side more points. */
  | 'fewPoints'
  /** A higher card of the same suit took the trick. */
  | 'lowerCard'
  /** The learner played on, although the other side had übergaigelt. */
  | 'notChallenged'
  /** The learner played on without melding. */
  | 'notMelded'
  /** The learner played on without robbing. */
  | 'notRobbed'
  /** Only the twin takes a Zweite Alte. */
  | 'notTheTwin'
  /** The learner led another suit than the partner had asked for. */
  | 'otherLead'
  /** The task was another opening. */
  | 'otherOpening'
  /** The task was another signal. */
  | 'otherSignal'
  /** The card was neither a trump nor of the suit led. */
  | 'otherSuit'
  /** The learner played a card of the pair before melding it. */
  | 'pairBroken'
  /** The try reached the goal. */
  | 'solved'
  /** A trump took the trick from a card that was no trump. */
  | 'trumped'
  /** Another seat played the twin of the Zweite Alte. */
  | 'twinPlayed'
  /** The learner played on with 101. */
  | 'uebergaigelt'
  /** The learner called Aus with less than 101. */
  | 'untergaigelt';

/** Why a request failed. Queries give it in `extensions.code`. */
export type FailureCode =
  /** The caller has already entered this tournament. */
  | 'ALREADY_ENTERED'
  /** The operator has banned this player. */
  | 'BANNED'
  /** The caller may not do or see this. */
  | 'FORBIDDEN'
  /** A rule forbids the move. */
  | 'ILLEGAL_MOVE'
  /** The cursor was not issued for this list or this viewer. */
  | 'INVALID_CURSOR'
  /** A value is not allowed. */
  | 'INVALID_INPUT'
  /** The idempotency key was already used with other input. */
  | 'KEY_REUSED'
  /** The request goes past a stated limit. */
  | 'LIMIT_EXCEEDED'
  /** A registered player already has this name, or one that looks like it. */
  | 'NAME_TAKEN'
  /** The player has not entered this tournament. */
  | 'NOT_ENTERED'
  /** Nothing that the caller may see has this id. */
  | 'NOT_FOUND'
  /** The caller has no seat at this table. */
  | 'NOT_SEATED'
  /** Too many requests. Try again later. */
  | 'RATE_LIMITED'
  /** Not every seat is taken yet. */
  | 'SEATS_EMPTY'
  /** The seat is taken or reserved, or the table is full. */
  | 'SEAT_TAKEN'
  /** The hand has moved on since the sender saw it. Look again, then decide again. */
  | 'STALE_MOVE'
  /** Too few players have checked in for the tournament to start. */
  | 'TOO_FEW_PLAYERS'
  /** The token is missing, malformed, expired or revoked. */
  | 'UNAUTHENTICATED'
  /** A part of the server is down, and the outcome is unknown. Try again under the same key. */
  | 'UNAVAILABLE'
  /** The name or the password is wrong. */
  | 'WRONG_CREDENTIALS'
  /** The table or tournament is not at the stage where this can be done. */
  | 'WRONG_PHASE';

/** Which of the causes of a `FailureCode` it is. Queries give it in `extensions.reason`. Later releases add values. */
export type FailureReason =
  /** With `RATE_LIMITED`: The caller has aborted several matches, and must wait for quick play. */
  | 'ABORT_COOLDOWN'
  /** With `INVALID_INPUT`: Players cannot block or report themselves. */
  | 'ABOUT_YOURSELF'
  /** With `WRONG_PHASE`: The caller's account is already linked to a member of this club. */
  | 'ACCOUNT_LINKED'
  /** With `FORBIDDEN`: The caller is already registered. */
  | 'ALREADY_REGISTERED'
  /** With `FORBIDDEN`: A player whom the caller has blocked sits at this rematch. */
  | 'BLOCKED_PLAYER_AT_REMATCH'
  /** With `INVALID_INPUT`: No slip or entry has this code. */
  | 'CODE_UNKNOWN'
  /** With `INVALID_INPUT`: Another account has claimed this entry. */
  | 'CODE_USED'
  /** With `WRONG_PHASE`: The day or the challenge is over. */
  | 'DEALS_OVER'
  /** With `WRONG_PHASE`: The commitment is not the one for the next deal. */
  | 'DEAL_PASSED'
  /** With `WRONG_PHASE`: The caller has already played or left this deal. */
  | 'DEAL_PLAYED'
  /** With `LIMIT_EXCEEDED`: The caller has entered this tournament too often. */
  | 'ENTERED_TOO_OFTEN'
  /** With `WRONG_PHASE`: Some who would be drawn have not agreed to the changed settings. */
  | 'ENTRANTS_NOT_AGREED'
  /** With `INVALID_INPUT`: Three players play a fixed number of hands. */
  | 'FORMAT_NOT_FOR_THREE'
  /** With `FORBIDDEN`: The cards belong to a day or a challenge that is still running. */
  | 'HAND_STILL_SECRET'
  /** With `FORBIDDEN`: The tournament is by invitation, and the invite code is missing or wrong. */
  | 'INVITATION_REQUIRED'
  /** With `INVALID_INPUT`: The kind of a tournament is fixed once somebody has entered. */
  | 'KIND_FIXED'
  /** With `FORBIDDEN`: The club would be left without an organiser who can act. */
  | 'LAST_ORGANISER'
  /** With `WRONG_PHASE`: The last round has been drawn. */
  | 'LAST_ROUND_DRAWN'
  /** With `WRONG_PHASE`: The match has not ended yet. */
  | 'MATCH_NOT_ENDED'
  /** With `INVALID_INPUT`: Exactly one side must hold no Deckel or Striche. */
  | 'MATCH_UNDECIDED'
  /** With `WRONG_PHASE`: The member is already linked to an account. */
  | 'MEMBER_LINKED'
  /** With `FORBIDDEN`: The moderator plays at this table. */
  | 'MODERATOR_AT_TABLE'
  /** With `INVALID_INPUT`: People have been entered by name, and cannot play online. */
  | 'NAMES_ENTERED'
  /** With `INVALID_INPUT`: The name looks like a player id. */
  | 'NAME_LIKE_ID'
  /** With `FORBIDDEN`: The name is on a club's roster, and is changed there. */
  | 'NAME_ON_ROSTER'
  /** With `FORBIDDEN`: A moderator has removed this name. */
  | 'NAME_REMOVED'
  /** With `FORBIDDEN`: Only a tournament with real cards allows this. */
  | 'NEEDS_REAL_CARDS'
  /** With `WRONG_PHASE`: The other players have left, or declined a rematch. */
  | 'NOBODY_FOR_REMATCH'
  /** With `WRONG_PHASE`: A seated player has yet to agree to the changed settings. */
  | 'NOT_AGREED'
  /** With `FORBIDDEN`: Only an organiser of the club may do this. */
  | 'NOT_CLUB_ORGANISER'
  /** With `FORBIDDEN`: Another seat cuts. */
  | 'NOT_CUTTER'
  /** With `FORBIDDEN`: Only the host of the table may do this. */
  | 'NOT_HOST'
  /** With `FORBIDDEN`: Somebody else imported this hand. */
  | 'NOT_IMPORTER'
  /** With `FORBIDDEN`: Only the members and organisers of the club may see this. */
  | 'NOT_IN_CLUB'
  /** With `FORBIDDEN`: Only a moderator may do this. */
  | 'NOT_MODERATOR'
  /** With `FORBIDDEN`: Only the organiser of the tournament may do this. */
  | 'NOT_ORGANISER'
  /** With `WRONG_PHASE`: The table has a clock, or has not waited long enough for a disconnected player. */
  | 'NOT_OVERDUE'
  /** With `FORBIDDEN`: Hints are given only at practice tables. */
  | 'NOT_PRACTICE_TABLE'
  /** With `FORBIDDEN`: The caller has no password yet. */
  | 'NOT_REGISTERED'
  /** With `FORBIDDEN`: A challenge is made from a hand in which the caller had a seat. */
  | 'NOT_YOUR_HAND'
  /** With `WRONG_PHASE`: It is not the caller's turn. */
  | 'NOT_YOUR_TURN'
  /** With `WRONG_PHASE`: There is no deck to cut now. */
  | 'NO_CUT_DUE'
  /** With `WRONG_PHASE`: No hand has been dealt, or it is over. */
  | 'NO_HAND_RUNNING'
  /** With `FORBIDDEN`: The table has started and allows no onlookers. */
  | 'NO_ONLOOKERS'
  /** With `FORBIDDEN`: Tables of practice, tournaments, daily deals and challenges have no rematch. */
  | 'NO_REMATCH'
  /** With `WRONG_PHASE`: No round is being played. */
  | 'NO_ROUND_RUNNING'
  /** With `INVALID_INPUT`: No two entries that are checked in share this place. */
  | 'NO_TIE'
  /** With `FORBIDDEN`: Pages from this origin may not use the server. */
  | 'ORIGIN_NOT_ALLOWED'
  /** With `INVALID_INPUT`: Pairs have entered, so partners cannot be drawn. */
  | 'PAIRS_ENTERED'
  /** With `ALREADY_ENTERED`: The caller has played under another entry. */
  | 'PAIRS_FIXED'
  /** With `INVALID_INPUT`: The entry to join does not exist, or its players have left. */
  | 'PARTNER_GONE'
  /** With `SEAT_TAKEN`: The entry to join is already a pair. */
  | 'PARTNER_TAKEN'
  /** With `INVALID_INPUT`: The password is too short or too long. */
  | 'PASSWORD_LENGTH'
  /** With `INVALID_INPUT`: The account has a password, and it was not given. */
  | 'PASSWORD_REQUIRED'
  /** With `INVALID_INPUT`: The points for places are too many, out of range, or rise. */
  | 'PLACE_POINTS'
  /** With `FORBIDDEN`: The player in question is banned. */
  | 'PLAYER_BANNED'
  /** With `FORBIDDEN`: Only the operator can ban or unban a moderator. */
  | 'PLAYER_IS_MODERATOR'
  /** With `FORBIDDEN`: The player in question has no password. */
  | 'PLAYER_NOT_REGISTERED'
  /** With `INVALID_INPUT`: A later round of the play-off has been drawn from this result. */
  | 'PLAY_OFF_WENT_ON'
  /** With `INVALID_INPUT`: The host of a private table must sit at it. */
  | 'PRIVATE_NEEDS_SEATED_HOST'
  /** With `LIMIT_EXCEEDED`: The query could not be answered in time. */
  | 'QUERY_TOO_SLOW'
  /** With `FORBIDDEN`: A running rated match cannot be closed. */
  | 'RATED_MATCH_RUNNING'
  /** With `INVALID_INPUT`: A rated table is public. */
  | 'RATED_MUST_BE_PUBLIC'
  /** With `INVALID_INPUT`: Leaving a rated match concedes it. */
  | 'RATED_MUST_CONCEDE'
  /** With `FORBIDDEN`: Only registered players play rated. */
  | 'RATED_NEEDS_ACCOUNT'
  /** With `INVALID_INPUT`: A rated table has no clock, or too slow a one. */
  | 'RATED_NEEDS_CLOCK'
  /** With `FORBIDDEN`: No house bot sits at a rated table. */
  | 'RATED_NO_HOUSE_BOTS'
  /** With `FORBIDDEN`: People and bot accounts cannot share a rated table. */
  | 'RATED_PEOPLE_OR_BOTS'
  /** With `INVALID_INPUT`: Rated quick play does not mix people and bot accounts. */
  | 'RATED_WITH_BOTS'
  /** With `INVALID_INPUT`: A table turns rated only while nobody but its host sits at it. */
  | 'RATED_WITH_OTHERS_SEATED'
  /** With `FORBIDDEN`: The host has removed the caller from this table. */
  | 'REMOVED_FROM_TABLE'
  /** With `FORBIDDEN`: The organiser has removed the caller from this tournament. */
  | 'REMOVED_FROM_TOURNAMENT'
  /** With `FORBIDDEN`: The report is about the moderator who wants to dismiss it. */
  | 'REPORT_ABOUT_YOU'
  /** With `WRONG_PHASE`: The report is closed already. */
  | 'REPORT_CLOSED'
  /** With `LIMIT_EXCEEDED`: The request is too long, too deep or too costly. */
  | 'REQUEST_TOO_LARGE'
  /** With `WRONG_PHASE`: The organiser has entered this table's result. */
  | 'RESULT_ENTERED'
  /** With `INVALID_INPUT`: The table already has this result. */
  | 'RESULT_UNCHANGED'
  /** With `LIMIT_EXCEEDED`: Too many hands wait for a review. */
  | 'REVIEW_QUEUE_FULL'
  /** With `INVALID_INPUT`: The number of rounds conflicts with what has been drawn. */
  | 'ROUNDS_ALREADY_DRAWN'
  /** With `WRONG_PHASE`: Rounds are still to be played. */
  | 'ROUNDS_LEFT'
  /** With `WRONG_PHASE`: The current round is still being played. */
  | 'ROUND_RUNNING'
  /** With `WRONG_PHASE`: This round has already started. */
  | 'ROUND_STARTED'
  /** With `LIMIT_EXCEEDED`: The caller has already given a salt for this deal. */
  | 'SALT_ALREADY_GIVEN'
  /** With `INVALID_INPUT`: The sides hold more Deckel or Striche than the match has. */
  | 'SCORES_EXCEED_POOL'
  /** With `INVALID_INPUT`: No hands give these prize points. */
  | 'SCORES_IMPOSSIBLE'
  /** With `INVALID_INPUT`: The sides are level in a match that needs a winner. */
  | 'SCORES_LEVEL'
  /** With `INVALID_INPUT`: The scores need more hands than the match has. */
  | 'SCORES_TOO_HIGH'
  /** With `INVALID_INPUT`: The scores add up to less than the hands of the match give. */
  | 'SCORES_TOO_LOW'
  /** With `INVALID_INPUT`: The tournament's format cannot give this score. */
  | 'SCORE_OUT_OF_RANGE'
  /** With `WRONG_PHASE`: The score pad has another revision than the one to replace. */
  | 'SCORE_PAD_CHANGED'
  /** With `LIMIT_EXCEEDED`: The score pad has too many hands or matches. */
  | 'SCORE_PAD_FULL'
  /** With `FORBIDDEN`: A moderator has taken the score pad down. */
  | 'SCORE_PAD_TAKEN_DOWN'
  /** With `LIMIT_EXCEEDED`: The season has as many evenings as it can take. */
  | 'SEASON_FULL'
  /** With `LIMIT_EXCEEDED`: The season's standings would list too many people. */
  | 'SEASON_TOO_LARGE'
  /** With `INVALID_INPUT`: A seat that the smaller table would lose is taken. */
  | 'SEAT_IN_THE_WAY'
  /** With `WRONG_PHASE`: The settings are no longer those that the caller was shown. */
  | 'SETTINGS_CHANGED'
  /** With `INVALID_INPUT`: The setting does not go with the tournament's other settings. */
  | 'SETTINGS_CONFLICT'
  /** With `INVALID_INPUT`: This setting is fixed once the tournament has started. */
  | 'SETTING_FIXED'
  /** With `FORBIDDEN`: The table plays without signals. */
  | 'SIGNALS_OFF'
  /** With `WRONG_PHASE`: The table is closed. */
  | 'TABLE_CLOSED'
  /** With `SEAT_TAKEN`: No seat is free at this table. */
  | 'TABLE_FULL'
  /** With `WRONG_PHASE`: The table has already started. */
  | 'TABLE_STARTED'
  /** With `WRONG_PHASE`: The table to correct is still playing. */
  | 'TABLE_STILL_PLAYING'
  /** With `INVALID_INPUT`: A typed text is empty, or shows nothing. */
  | 'TEXT_EMPTY'
  /** With `INVALID_INPUT`: A typed text holds a control character, or a name holds a blank one. */
  | 'TEXT_HIDDEN_CHARACTER'
  /** With `INVALID_INPUT`: A typed text is too long. */
  | 'TEXT_TOO_LONG'
  /** With `UNAUTHENTICATED`: The token has expired. */
  | 'TOKEN_EXPIRED'
  /** With `UNAUTHENTICATED`: All tokens of the account were revoked, or it no longer exists. */
  | 'TOKEN_REVOKED'
  /** With `LIMIT_EXCEEDED`: The tournament has been paused or changed too often. */
  | 'TOO_MANY_ADJUSTMENTS'
  /** With `LIMIT_EXCEEDED`: The caller has too many sockets, subscriptions or operations open. */
  | 'TOO_MANY_AT_ONCE'
  /** With `LIMIT_EXCEEDED`: The caller blocks as many players as they can. */
  | 'TOO_MANY_BLOCKS'
  /** With `LIMIT_EXCEEDED`: The caller has too many challenges open. */
  | 'TOO_MANY_CHALLENGES'
  /** With `LIMIT_EXCEEDED`: The caller has written all their lines at this table. */
  | 'TOO_MANY_CHAT_LINES'
  /** With `LIMIT_EXCEEDED`: The player, or the whole field, has been checked out too often. */
  | 'TOO_MANY_CHECK_OUTS'
  /** With `LIMIT_EXCEEDED`: The caller belongs to as many clubs as they can. */
  | 'TOO_MANY_CLUBS'
  /** With `LIMIT_EXCEEDED`: The tournament has as many corrections as it can take. */
  | 'TOO_MANY_CORRECTIONS'
  /** With `LIMIT_EXCEEDED`: The tournament has had as many deciding hands as it can take. */
  | 'TOO_MANY_DECIDING_HANDS'
  /** With `LIMIT_EXCEEDED`: The tournament has been entered too often, by all players together. */
  | 'TOO_MANY_ENTRIES'
  /** With `LIMIT_EXCEEDED`: The club lists as many evenings as it can. */
  | 'TOO_MANY_EVENINGS'
  /** With `LIMIT_EXCEEDED`: The roster would have too many members. */
  | 'TOO_MANY_MEMBERS'
  /** With `LIMIT_EXCEEDED`: The caller has muted and unmuted too often at this table. */
  | 'TOO_MANY_MUTES'
  /** With `LIMIT_EXCEEDED`: The club has as many organisers as it can take. */
  | 'TOO_MANY_ORGANISERS'
  /** With `LIMIT_EXCEEDED`: Too many sets of house rules have a quick-play queue. */
  | 'TOO_MANY_QUEUES'
  /** With `LIMIT_EXCEEDED`: Too many rematches of the match have been offered and abandoned. */
  | 'TOO_MANY_REMATCH_OFFERS'
  /** With `LIMIT_EXCEEDED`: The caller has filed too many reports in 24 hours. */
  | 'TOO_MANY_REPORTS'
  /** With `LIMIT_EXCEEDED`: The table has sent as many results as it can. */
  | 'TOO_MANY_RESULTS_SENT'
  /** With `LIMIT_EXCEEDED`: Too many hands of the caller wait for a review. */
  | 'TOO_MANY_REVIEWS'
  /** With `LIMIT_EXCEEDED`: Too many hands from the caller's address wait for a review. */
  | 'TOO_MANY_REVIEWS_FROM_ADDRESS'
  /** With `LIMIT_EXCEEDED`: The statistics of the request would have too many rows. */
  | 'TOO_MANY_ROWS'
  /** With `LIMIT_EXCEEDED`: Too many sets of house rules were played to read them all in time. */
  | 'TOO_MANY_RULE_SETS'
  /** With `LIMIT_EXCEEDED`: The server holds as many score pads as it can take. */
  | 'TOO_MANY_SCORE_PADS'
  /** With `LIMIT_EXCEEDED`: Too many score pads are shared from the caller's address. */
  | 'TOO_MANY_SCORE_PADS_FROM_ADDRESS'
  /** With `LIMIT_EXCEEDED`: The club has as many seasons as it can take. */
  | 'TOO_MANY_SEASONS'
  /** With `LIMIT_EXCEEDED`: The seat has sent all its signals of this hand. */
  | 'TOO_MANY_SIGNALS'
  /** With `LIMIT_EXCEEDED`: The caller is at too many tables. */
  | 'TOO_MANY_TABLES'
  /** With `LIMIT_EXCEEDED`: The caller organises too many tournaments at once. */
  | 'TOO_MANY_TOURNAMENTS'
  /** With `WRONG_PHASE`: The tournament has ended. */
  | 'TOURNAMENT_ENDED'
  /** With `LIMIT_EXCEEDED`: The tournament has as many players as it can take. */
  | 'TOURNAMENT_FULL'
  /** With `WRONG_PHASE`: The organiser has paused the tournament. */
  | 'TOURNAMENT_PAUSED'
  /** With `WRONG_PHASE`: The tournament's settings have changed since the caller saw them. */
  | 'TOURNAMENT_SETTINGS_CHANGED'
  /** With `FORBIDDEN`: The table of a tournament is left by withdrawing from the tournament. */
  | 'TOURNAMENT_TABLE'
  /** With `WRONG_CREDENTIALS`: The password of the signed-in player is wrong. */
  | 'WRONG_PASSWORD'
  /** With `WRONG_CREDENTIALS`: The name or the recovery code is wrong. */
  | 'WRONG_RECOVERY_CODE';

/** Whether a needless trump in the first trick is refused, merely wasted, or costs the hand. */
export type FirstTrickTrump =
  | 'forbidden'
  | 'loses'
  | 'powerless';

/** Says for whom a guest's entry counts. With only `guestId`, it counts for no member. */
export type GuestChoiceInput = {
  /** Whether to put the guest's name on the roster, as a new member. */
  asNewMember?: boolean;
  /** The `id` of an `EveningGuest`. */
  guestId: string;
  /** The member for whom the entry is to count. */
  memberId?: string | null | undefined;
};

/** The conditions of a search in the archive. A hand must meet all that are given. */
export type HandFilter = {
  /** A day that is over, such as 2027-01-31. Only with it are the plays of that day's deals found, and then no other hands. */
  day?: string | null | undefined;
  /** Includes only what ended at this time or later. */
  from?: string | null | undefined;
  /** Whether the hand was a Gigackel. */
  gigackel?: boolean | null | undefined;
  /** Whether the hand was imported. By default, both kinds are found. */
  imported?: boolean | null | undefined;
  /** What was melded in the hand. */
  meld?: HandFilterMeld | null | undefined;
  /** The opening that forehand chose. */
  opening?: Opening | null | undefined;
  /** Requires this player on another side than `playerId`. */
  opponentId?: string | null | undefined;
  /** The values that rule options must have, whether they come from the preset or were set at the table. */
  options?: OptionsFilter | null | undefined;
  /** Requires this player on the same side as `playerId`. */
  partnerId?: string | null | undefined;
  /** The number of players. It is short for `options.players`. */
  players?: number | null | undefined;
  /** The preset that the rules must have started from. */
  preset?: PresetName | null | undefined;
  /** The reason why the hand ended. */
  reason?: EndReason | null | undefined;
  /** How the hand went for the player named by `playerId`. */
  result?: HandFilterResult | null | undefined;
  /** Whether the face-up trump was robbed, by a move or after a claim. */
  robbed?: boolean | null | undefined;
  /** The tournament in which the hand was played. */
  tournamentId?: string | null | undefined;
  /** The trump suit. */
  trumps?: Suit | null | undefined;
  /** Includes only what ended before this time. */
  until?: string | null | undefined;
  /** Includes only public hands, or only the caller's own private ones. */
  visibility?: Visibility | null | undefined;
};

/** What was melded in a hand, by any seat. */
export type HandFilterMeld =
  /** Anything was melded. */
  | 'any'
  /** The Diß was melded. */
  | 'diss'
  /** The pair in trumps was melded. */
  | 'forty'
  /** Nothing was melded. */
  | 'none'
  /** A pair in a plain suit was melded. */
  | 'twenty';

/** How a hand went for a player. */
export type HandFilterResult =
  /** The player's side came second or third. */
  | 'lost'
  /** The player's side came first. */
  | 'won';

/** An option of the rules. */
export type HouseRule =
  /** Forehand may undertake to collect five sevens without ever taking a trick. */
  | 'aufDissle'
  /** A player with four cards of one suit may announce a try for the fifth, which wins the hand. */
  | 'aufFarbe'
  /** Only the side that took the most recent trick may call Aus. */
  | 'ausAfterOwnTrick'
  /** Reaching 101 ends the hand by itself, so nobody calls Aus or challenges. */
  | 'autoAus'
  /** A win on points counts double when the winners took the most recent trick with a seven. */
  | 'dissleGaigel'
  /** Losing on points with less than 30 costs double, like losing without a trick. */
  | 'doubleUnder30'
  /** What a side loses by calling Aus short of 101. */
  | 'falseAusStake'
  /** Whether a needless trump in the first trick is refused, merely wasted, or costs the hand. */
  | 'firstTrickTrump'
  /** Being dealt five sevens wins, and a player with four may announce a try for the fifth. */
  | 'fiveSevens'
  /** Forehand may open with a plain ace face up, which nobody can beat. */
  | 'geElfen'
  /** How many cards each player holds; four is only for a table of six. */
  | 'handSize'
  /** Extra points for the final trick of a hand that is played to its end. */
  | 'lastTrickBonus'
  /** Pairs may still be melded when nothing is left to draw. */
  | 'meldAfterTalon'
  /** Each player may show the seven of trumps once for 10 points, until the talon runs out. */
  | 'meldDiss'
  /** Whether a player may meld at any moment or only just before leading to a trick. */
  | 'meldTiming'
  /** Forehand may open with any card face up and make the first trick an ordinary one. */
  | 'openLead'
  /** After melding, a player has to play that König or Ober next, where the other rules let them. */
  | 'playFromPair'
  /** How many sit at the table: two or three play alone, four or six in two teams. */
  | 'players'
  /** A side has to take a trick before it may rob or claim the face-up trump. */
  | 'robNeedsTrick'
  /** Who may use the other seven of trumps to rob a card that has been claimed. */
  | 'secondDiss'
  /** Whether melding a suit again takes just a fresh pair or both pairs in hand together. */
  | 'secondPair'
  /** Whether the dealer turns the trump card once all cards are out or between the two packets. */
  | 'trumpTurn'
  /** Zweite Alte may be led with any plain card instead of only an ace. */
  | 'zweiteAlteAnyRank'
  /** An opponent who answers Zweite Alte with its twin wins the whole hand on the spot. */
  | 'zweiteAlteWinsHand';

/** What became of a record. */
export type ImportStatus =
  /** The hand, or your seat in a hand that was already there, was added to the log. It reaches the archive a moment later. */
  | 'imported'
  /** The archive already has the hand, with you in it if you named a seat. Nothing was added. */
  | 'known'
  /** It is malformed, has an illegal move or is not finished; the seat cannot be yours; a moderator has removed it; or the day's quota is used up. */
  | 'refused';

/** Why a key of a record was not kept. */
export type LeftOutReason =
  /** The archive has the hand already, and keeps what it knew of it. */
  | 'differs'
  /** It refers to the server where the hand was played. */
  | 'foreign'
  /** It is malformed, or fails its check. */
  | 'invalid'
  /** An imported hand is always public. */
  | 'public'
  /** The moves lead to something else. */
  | 'refereed'
  /** A hand record has no such key. */
  | 'unknown';

/** What decided a hand or a match, for one player. */
export type LessonVerdict =
  /** The player made no marked move. The deal and the draws cost the most. */
  | 'badCards'
  /** The player made a marked move. */
  | 'mistake'
  /** The player made no marked move, and neither the cards nor the play explain the defeat. */
  | 'noClearCause'
  /** The player made no marked move. The partners' marked moves cost the most. */
  | 'partnerMistakes'
  /** The player made no marked move, but their small losses together cost the most. */
  | 'smallLosses'
  /** The player made no marked move. Their stand-in's marked moves cost the most. */
  | 'standInMistakes'
  /** The player made no marked move, and won. */
  | 'wellPlayed';

/** The conditions for listed tables. A table must meet all that are given. */
export type LobbyFilter = {
  /** Whether the table has a seat that anybody may take. */
  hasFreeSeat?: boolean | null | undefined;
  /** Chooses between tables to join and tables to watch. */
  phase?: LobbyPhase | null | undefined;
  /** The number of seats. */
  players?: number | null | undefined;
  /** The preset that the rules must have started from. */
  preset?: PresetName | null | undefined;
};

/** Whether a table has started. */
export type LobbyPhase =
  /** The table waits for players, or for its host to start. */
  | 'open'
  /** The table's match is under way. */
  | 'running';

/** A loss that is larger than three times its sampling error. */
export type Mark =
  /** The loss is at least 0.2. */
  | 'blunder'
  /** The loss is at least 0.04. */
  | 'inaccuracy'
  /** The loss is at least 0.1. */
  | 'mistake';

/** How a match is scored, and how long it is. */
export type MatchFormatInput =
  {   /** A pool of this many Deckel, up to 100. Three players cannot use it. */
  deckel: number; hands?: never; striche?: never; }
  |  { deckel?: never;   /** A fixed number of hands, up to 100. */
  hands: number; striche?: never; }
  |  { deckel?: never; hands?: never;   /** A pool of this many Striche, up to 100. Three players cannot use it. */
  striche: number; };

/** How a match is scored. */
export type MatchKind =
  /** Losers take beer mats from a pool; then winners shed them, and the first side with none wins. */
  | 'deckel'
  /** Stakes or prize points are summed over a number of hands. A tie for first place plays on, except in a round of a Preisgaigel. */
  | 'hands'
  /** This is the same rule as `deckel`, drawn as strokes. */
  | 'striche';

/** How a match ended. */
export type MatchOutcome =
  /** The table was closed or expired, or a side never played. Nobody wins. */
  | 'aborted'
  /** A player left, and their side lost. */
  | 'conceded'
  /** The match was played to its end. */
  | 'decided';

/** What a meld shows. */
export type MeldKind =
  /** The meld shows the Diß, which is the seven of trumps. */
  | 'diss'
  /** The meld shows König and Ober of one suit. */
  | 'pair';

/** Whether a player may meld at any moment or only just before leading to a trick. */
export type MeldTiming =
  | 'anyTime'
  | 'onLead';

/** What an insight measures. */
export type Metric =
  /** A mean. Aces among the cards dealt, per player and hand. */
  | 'acesDealt'
  /** A rate. How often a player called Aus, rightly or not, per player and hand. */
  | 'ausCalls'
  /** A rate. The share of hands in which anybody at the table called Aus, rightly or not. */
  | 'ausHands'
  /** A rate. The share of hands in which anybody at the table challenged another side. */
  | 'challengeHands'
  /** A rate. How often a player challenged another side, per player and hand. */
  | 'challenges'
  /** A rate. Of the challenges, those that were right. */
  | 'challengesUpheld'
  /** A mean. `claim` moves, per player and hand. */
  | 'claims'
  /** A rate. Of the hands that a player began as forehand, those that their side won. */
  | 'forehandWinRate'
  /** A mean. Pairs melded in trumps, per player and hand. */
  | 'forties'
  /** A rate. How often a side won with a Gigackel, per side and hand. */
  | 'gigackelGiven'
  /** A rate. The share of hands that ended in a Gigackel, whoever won. A table of three has none. */
  | 'gigackelHands'
  /** A rate. How often a side lost with a Gigackel, per side and hand. */
  | 'gigackelTaken'
  /** A rate. Of the openings made, those after which the opener's side won. */
  | 'openingWinRate'
  /** A mean. Suits with König and Ober among the cards dealt, per player and hand. */
  | 'pairsDealt'
  /** A mean. Points from tricks, melds and bonuses, per side and hand. */
  | 'points'
  /** A mean. `rob` moves, per player and hand. */
  | 'robs'
  /** A mean. Seconds from the deal or the previous card to a player's card, at most 600. Never of house bots, stand-ins or imported hands. */
  | 'thinkingSeconds'
  /** A mean. Trumps among the cards dealt, per player and hand. */
  | 'trumpsDealt'
  /** A mean. Pairs melded in a plain suit, per player and hand. */
  | 'twenties'
  /** A rate. How often a player played on when they could have called Aus, caught or not, per player and hand. */
  | 'uebergaigeln'
  /** A rate. The share of hands in which anybody at the table played on when they could have called Aus. */
  | 'uebergaigelnHands'
  /** A rate. Of the Aus calls, those made below 101. */
  | 'untergaigeln'
  /** A rate. How often a side came first, per side and hand. */
  | 'winRate';

/** What was wrong with a move, and what its figures measure. */
export type MistakeKind =
  /** The seat played `card` from a pair that it could not meld yet. The figures say how often it melds that suit. */
  | 'brokePair'
  /** The seat called Aus with only `points`. The figures are the chances of winning. */
  | 'falseAus'
  /** The challenged side had not übergaigelt. The figures are the chances of winning. */
  | 'falseChallenge'
  /** The seat gave away `card`, an Ass or a Zehner. The figures say how often the opponents take it, now or later. */
  | 'gaveAwayCard'
  /** The seat played `card`, whose mate it might have drawn. The figures say how often it melds that suit. */
  | 'gaveUpMeld'
  /** The seat left the opponents a trick of about `points`. The figures say how often they take it. */
  | 'leftTrick'
  /** This trick could lose the hand. The figures say how often the opponents go out with it. */
  | 'letThemOut'
  /** The seat had `points` and did not call Aus. The figures are the chances of winning. */
  | 'missedAus'
  /** The seat let an Übergaigeln pass. The figures are the chances of winning. */
  | 'missedChallenge'
  /** This trick could have won the hand. The figures say how often the seat's side goes out with it. */
  | 'missedFinish'
  /** The seat played `card` from a pair that it could have melded. The figures say how often it melds that suit. */
  | 'missedMeld'
  /** The seat did not rob the face-up `card`. The figures are the chances of winning. */
  | 'missedRob'
  /** The side would have taken the trick without the trump `card`. The figures are the mean points that the trump takes in a later trick. */
  | 'needlessTrump'
  /** The seat spent the trump `card` too early. The figures are the mean points of the trick that it takes, now or later. */
  | 'spentTrump'
  /** The seat did not add `card` to its partner's trick. The figures are the mean points that the side gets from the trick. */
  | 'withheldPoints';

/** What a moderator or the operator did. */
export type ModerationActionKind =
  /** The operator appointed a moderator. */
  | 'appointModerator'
  /** A player was banned. */
  | 'ban'
  /** A table was closed. */
  | 'closeTable'
  /** The operator dismissed a moderator. */
  | 'dismissModerator'
  /** A report was closed, and nothing else was done. */
  | 'dismissReport'
  /** An imported hand was taken out of the archive. */
  | 'removeImport'
  /** A shared score pad was taken down. */
  | 'removeScorePad'
  /** A chat line, or the name of a table or tournament, was taken down. */
  | 'removeText'
  /** A player's name was replaced by a neutral one. */
  | 'resetName'
  /** A ban was lifted. */
  | 'unban';

/** One move. `Hand.legalMoves` lists those that the rules allow now. */
export type MoveInput =
  {   /** As forehand, play for five sevens without taking a trick. */
  aufDissle: boolean; aufFarbe?: never; aufSiebener?: never; aus?: never; challenge?: never; claim?: never; geElfen?: never; hoeherHat?: never; meld?: never; meldDiss?: never; openLead?: never; play?: never; rob?: never; trumpLead?: never; zweiteAlte?: never; }
  |  { aufDissle?: never;   /** With four cards of this suit, play for the fifth. */
  aufFarbe: Suit; aufSiebener?: never; aus?: never; challenge?: never; claim?: never; geElfen?: never; hoeherHat?: never; meld?: never; meldDiss?: never; openLead?: never; play?: never; rob?: never; trumpLead?: never; zweiteAlte?: never; }
  |  { aufDissle?: never; aufFarbe?: never;   /** With four sevens, play for the fifth. */
  aufSiebener: boolean; aus?: never; challenge?: never; claim?: never; geElfen?: never; hoeherHat?: never; meld?: never; meldDiss?: never; openLead?: never; play?: never; rob?: never; trumpLead?: never; zweiteAlte?: never; }
  |  { aufDissle?: never; aufFarbe?: never; aufSiebener?: never;   /** Call Aus. Below 101 the side forfeits. */
  aus: boolean; challenge?: never; claim?: never; geElfen?: never; hoeherHat?: never; meld?: never; meldDiss?: never; openLead?: never; play?: never; rob?: never; trumpLead?: never; zweiteAlte?: never; }
  |  { aufDissle?: never; aufFarbe?: never; aufSiebener?: never; aus?: never;   /** Say that this side has übergaigelt. If it has not, the challenger's side forfeits. */
  challenge: number; claim?: never; geElfen?: never; hoeherHat?: never; meld?: never; meldDiss?: never; openLead?: never; play?: never; rob?: never; trumpLead?: never; zweiteAlte?: never; }
  |  { aufDissle?: never; aufFarbe?: never; aufSiebener?: never; aus?: never; challenge?: never;   /** Lay the Diß under the talon, and reserve the face-up card. */
  claim: boolean; geElfen?: never; hoeherHat?: never; meld?: never; meldDiss?: never; openLead?: never; play?: never; rob?: never; trumpLead?: never; zweiteAlte?: never; }
  |  { aufDissle?: never; aufFarbe?: never; aufSiebener?: never; aus?: never; challenge?: never; claim?: never;   /** Open with an ace face up, and keep the trick. */
  geElfen: Card; hoeherHat?: never; meld?: never; meldDiss?: never; openLead?: never; play?: never; rob?: never; trumpLead?: never; zweiteAlte?: never; }
  |  { aufDissle?: never; aufFarbe?: never; aufSiebener?: never; aus?: never; challenge?: never; claim?: never; geElfen?: never;   /** Open face down; the highest card of the suit wins. */
  hoeherHat: Card; meld?: never; meldDiss?: never; openLead?: never; play?: never; rob?: never; trumpLead?: never; zweiteAlte?: never; }
  |  { aufDissle?: never; aufFarbe?: never; aufSiebener?: never; aus?: never; challenge?: never; claim?: never; geElfen?: never; hoeherHat?: never;   /** Show König and Ober of this suit. */
  meld: Suit; meldDiss?: never; openLead?: never; play?: never; rob?: never; trumpLead?: never; zweiteAlte?: never; }
  |  { aufDissle?: never; aufFarbe?: never; aufSiebener?: never; aus?: never; challenge?: never; claim?: never; geElfen?: never; hoeherHat?: never; meld?: never;   /** Show the Diß for 10. */
  meldDiss: boolean; openLead?: never; play?: never; rob?: never; trumpLead?: never; zweiteAlte?: never; }
  |  { aufDissle?: never; aufFarbe?: never; aufSiebener?: never; aus?: never; challenge?: never; claim?: never; geElfen?: never; hoeherHat?: never; meld?: never; meldDiss?: never;   /** Open face up, as in any trick. */
  openLead: Card; play?: never; rob?: never; trumpLead?: never; zweiteAlte?: never; }
  |  { aufDissle?: never; aufFarbe?: never; aufSiebener?: never; aus?: never; challenge?: never; claim?: never; geElfen?: never; hoeherHat?: never; meld?: never; meldDiss?: never; openLead?: never;   /** Play a card. To the first trick forehand leads with an opening instead. */
  play: Card; rob?: never; trumpLead?: never; zweiteAlte?: never; }
  |  { aufDissle?: never; aufFarbe?: never; aufSiebener?: never; aus?: never; challenge?: never; claim?: never; geElfen?: never; hoeherHat?: never; meld?: never; meldDiss?: never; openLead?: never; play?: never;   /** Take the face-up card for the Diß. */
  rob: boolean; trumpLead?: never; zweiteAlte?: never; }
  |  { aufDissle?: never; aufFarbe?: never; aufSiebener?: never; aus?: never; challenge?: never; claim?: never; geElfen?: never; hoeherHat?: never; meld?: never; meldDiss?: never; openLead?: never; play?: never; rob?: never;   /** Open with a trump, from a hand of nothing else. */
  trumpLead: Card; zweiteAlte?: never; }
  |  { aufDissle?: never; aufFarbe?: never; aufSiebener?: never; aus?: never; challenge?: never; claim?: never; geElfen?: never; hoeherHat?: never; meld?: never; meldDiss?: never; openLead?: never; play?: never; rob?: never; trumpLead?: never;   /** Open face down; the twin of the card wins, or else forehand. */
  zweiteAlte: Card; };

/** When a round follows the one before. */
export type NextRound =
  /** The next round starts as soon as the last table has ended. */
  | 'atOnce'
  /** The next round starts when the organiser starts it. */
  | 'onWord';

/** What leaving a running match does. */
export type OnLeave =
  /** A house bot gets the seat. */
  | 'bot'
  /** The leaver's side loses the match. */
  | 'concede';

/** What a search with open cards has found. */
export type OpenVerdict =
  /** The search proved that the others can stop the side, whatever it does. */
  | 'forcedLoss'
  /** The search proved that the side wins, whatever the others do. */
  | 'forcedWin'
  /** There were too many positions, so `chance` is an estimate. */
  | 'unsettled';

/** Forehand's way of leading the first trick. */
export type Opening =
  | 'geElfen'
  | 'hoeherHat'
  | 'openLead'
  | 'trumpLead'
  | 'zweiteAlte';

/** The values that the options must have. An option that is left out may have any value. */
export type OptionsFilter = {
  /** Forehand may undertake to collect five sevens without ever taking a trick. */
  aufDissle?: boolean | null | undefined;
  /** A player with four cards of one suit may announce a try for the fifth, which wins the hand. */
  aufFarbe?: boolean | null | undefined;
  /** Only the side that took the most recent trick may call Aus. */
  ausAfterOwnTrick?: boolean | null | undefined;
  /** Reaching 101 ends the hand by itself, so nobody calls Aus or challenges. */
  autoAus?: boolean | null | undefined;
  /** A win on points counts double when the winners took the most recent trick with a seven. */
  dissleGaigel?: boolean | null | undefined;
  /** Losing on points with less than 30 costs double, like losing without a trick. */
  doubleUnder30?: boolean | null | undefined;
  /** What a side loses by calling Aus short of 101. */
  falseAusStake?: number | null | undefined;
  /** Whether a needless trump in the first trick is refused, merely wasted, or costs the hand. */
  firstTrickTrump?: FirstTrickTrump | null | undefined;
  /** Being dealt five sevens wins, and a player with four may announce a try for the fifth. */
  fiveSevens?: boolean | null | undefined;
  /** Forehand may open with a plain ace face up, which nobody can beat. */
  geElfen?: boolean | null | undefined;
  /** How many cards each player holds; four is only for a table of six. */
  handSize?: number | null | undefined;
  /** Extra points for the final trick of a hand that is played to its end. */
  lastTrickBonus?: number | null | undefined;
  /** Pairs may still be melded when nothing is left to draw. */
  meldAfterTalon?: boolean | null | undefined;
  /** Each player may show the seven of trumps once for 10 points, until the talon runs out. */
  meldDiss?: boolean | null | undefined;
  /** Whether a player may meld at any moment or only just before leading to a trick. */
  meldTiming?: MeldTiming | null | undefined;
  /** Forehand may open with any card face up and make the first trick an ordinary one. */
  openLead?: boolean | null | undefined;
  /** After melding, a player has to play that König or Ober next, where the other rules let them. */
  playFromPair?: boolean | null | undefined;
  /** How many sit at the table: two or three play alone, four or six in two teams. */
  players?: number | null | undefined;
  /** A side has to take a trick before it may rob or claim the face-up trump. */
  robNeedsTrick?: boolean | null | undefined;
  /** Who may use the other seven of trumps to rob a card that has been claimed. */
  secondDiss?: SecondDiss | null | undefined;
  /** Whether melding a suit again takes just a fresh pair or both pairs in hand together. */
  secondPair?: SecondPair | null | undefined;
  /** Whether the dealer turns the trump card once all cards are out or between the two packets. */
  trumpTurn?: TrumpTurn | null | undefined;
  /** Zweite Alte may be led with any plain card instead of only an ace. */
  zweiteAlteAnyRank?: boolean | null | undefined;
  /** An opponent who answers Zweite Alte with its twin wins the whole hand on the spot. */
  zweiteAlteWinsHand?: boolean | null | undefined;
};

/** A span of the calendar, in the filter's `timeZone`. */
export type Period =
  | 'day'
  | 'month'
  | 'week';

/** A named set of option values. */
export type PresetName =
  /** The tournament game of SKV Rutesheim, for three: a trump in the first trick loses. */
  | 'preisgaigel'
  /** The game as pagat.com describes it. */
  | 'standard'
  /** The game as Wikipedia describes it, with five sevens and auf Dissle. */
  | 'wikipedia'
  /** A pub form close to Schnapsen: an open first lead, and melds only when leading. */
  | 'wirtshaus';

/** Where a puzzle comes from. */
export type PuzzleSource =
  /** The puzzle was mined from a public hand on this server. */
  | 'archive'
  /** The puzzle comes with the server, from a hand of house bots. */
  | 'house'
  /** The puzzle is one of the caller's own mistakes. Nobody else can fetch it, and it is not rated. */
  | 'mistake';

/** The question that a puzzle turns on, whose answer may be yes or no. Themes are computed. */
export type PuzzleTheme =
  /** The seat's side is near 101, on one side of it or the other, and must count. */
  | 'callingAus'
  /** The seat leads, and it matters whether it leads a trump. */
  | 'drawingTrumps'
  /** The talon is gone. */
  | 'endgame'
  /** It matters whether the seat adds an Ass or a Zehner to its partner's trick. */
  | 'feedingPartner'
  /** It matters whether the seat keeps a pair that it cannot meld yet. */
  | 'keepingPair'
  /** The seat plays to the first trick. */
  | 'opening'
  /** It matters whether the seat robs the face-up card now. */
  | 'robbing';

/** The stage that a review has reached. */
export type ReviewState =
  /** The review is ready in `FinishedHand.review`. */
  | 'done'
  /** The review failed. Requesting it again starts another attempt. */
  | 'failed'
  /** Nobody has requested a review, or there is only one from an older version of the reviewer. */
  | 'none'
  /** The hand waits in the queue. */
  | 'queued'
  /** A node is reviewing the hand. */
  | 'running';

/** A rule that can forbid a move. */
export type RuleId =
  /** A play for five has already been announced in this hand. */
  | 'alreadyAnnounced'
  /** The face-up card has already been claimed. */
  | 'alreadyClaimed'
  /** A play for five can be announced only in the first trick. */
  | 'announceInFirstTrick'
  /** You must hold five cards to announce. */
  | 'announceNeedsFiveCards'
  /** After announcing a play for five you may not rob or claim. */
  | 'announcerMayNotRob'
  /** Only forehand may play auf Dissle. */
  | 'aufDissleIsForehands'
  /** At this table only the side that took the latest trick may call Aus. */
  | 'ausNeedsLatestTrick'
  /** Your side needs a trick before it may call Aus. */
  | 'ausNeedsTrick'
  /** You do not hold that card. */
  | 'cardNotHeld'
  /** A side without a trick cannot be challenged. */
  | 'challengeNeedsTrick'
  /** You cannot challenge your own side. */
  | 'challengeOwnSide'
  /** You have already melded a Diß in this hand. */
  | 'dissAlreadyMelded'
  /** You do not hold the Diß, the seven of trumps. */
  | 'dissNotHeld'
  /** The face-up card is a seven, which cannot be robbed or claimed. */
  | 'faceUpCardIsSeven'
  /** The face-up card is reserved by a claim. */
  | 'faceUpCardReserved'
  /** The hand is over. */
  | 'handOver'
  /** The talon is empty, so it is too late for that meld. */
  | 'meldNeedsTalon'
  /** To meld, your side needs a trick, or a partner who is sure to take this one. */
  | 'meldNeedsTrick'
  /** At this table you may meld only when you are about to lead, after the first trick. */
  | 'meldOnlyOnLead'
  /** The talon is empty, so you must beat the best card in the trick when you can. */
  | 'mustBeat'
  /** The talon is empty, so you must follow suit. */
  | 'mustFollowSuit'
  /** While you play for five, you must play the card that does not belong to them. */
  | 'mustPlayFifthCard'
  /** You must play the König or the Ober that you have just melded. */
  | 'mustPlayFromPair'
  /** The talon is empty and you cannot follow suit, so you must play a trump. */
  | 'mustTrump'
  /** Auf Farbe needs at least four cards of that suit in your hand. */
  | 'needsFourOfSuit'
  /** Auf Siebener needs four sevens in your hand. */
  | 'needsFourSevens'
  /** An opening is only for the first card of a hand, and not after an announcement. */
  | 'noOpeningNow'
  /** There is no such seat at this table. */
  | 'noSuchSeat'
  /** There is no such side at this table. */
  | 'noSuchSide'
  /** You may not play a trump in the first trick while you hold another suit. */
  | 'noTrumpInFirstTrick'
  /** The rules of this table do not have that move. */
  | 'notInTheseRules'
  /** It is not your turn. */
  | 'notYourTurn'
  /** The first card of a hand is led with an opening, such as Höher hat or Zweite Alte. */
  | 'openingRequired'
  /** A card that has been melded cannot be melded again. */
  | 'pairAlreadyMelded'
  /** You do not hold both König and Ober of that suit. */
  | 'pairNotHeld'
  /** The talon is empty, so there is no card to rob or claim. */
  | 'robNeedsTalon'
  /** Your side needs a trick before you may rob or claim. */
  | 'robNeedsTrick'
  /** To meld that suit again you must hold both its Könige and both its Ober. */
  | 'secondPairNeedsAllFour'
  /** A trump lead needs a hand of nothing but trumps. */
  | 'trumpLeadNeedsAllTrumps'
  /** Ge-Elfen is led with an ace that is not a trump. */
  | 'wrongCardForGeElfen'
  /** Höher hat is led with a card that is neither a trump nor an ace. */
  | 'wrongCardForHoeherHat'
  /** Zweite Alte is never led with a trump, and takes an ace unless the table allows any rank. */
  | 'wrongCardForZweiteAlte';

/** A preset, and the options in which the table departs from it. */
export type RulesInput = {
  /** Forehand may undertake to collect five sevens without ever taking a trick. */
  aufDissle?: boolean | null | undefined;
  /** A player with four cards of one suit may announce a try for the fifth, which wins the hand. */
  aufFarbe?: boolean | null | undefined;
  /** Only the side that took the most recent trick may call Aus. */
  ausAfterOwnTrick?: boolean | null | undefined;
  /** Reaching 101 ends the hand by itself, so nobody calls Aus or challenges. */
  autoAus?: boolean | null | undefined;
  /** A win on points counts double when the winners took the most recent trick with a seven. */
  dissleGaigel?: boolean | null | undefined;
  /** Losing on points with less than 30 costs double, like losing without a trick. */
  doubleUnder30?: boolean | null | undefined;
  /** What a side loses by calling Aus short of 101. */
  falseAusStake?: number | null | undefined;
  /** Whether a needless trump in the first trick is refused, merely wasted, or costs the hand. */
  firstTrickTrump?: FirstTrickTrump | null | undefined;
  /** Being dealt five sevens wins, and a player with four may announce a try for the fifth. */
  fiveSevens?: boolean | null | undefined;
  /** Forehand may open with a plain ace face up, which nobody can beat. */
  geElfen?: boolean | null | undefined;
  /** How many cards each player holds; four is only for a table of six. */
  handSize?: number | null | undefined;
  /** Extra points for the final trick of a hand that is played to its end. */
  lastTrickBonus?: number | null | undefined;
  /** Pairs may still be melded when nothing is left to draw. */
  meldAfterTalon?: boolean | null | undefined;
  /** Each player may show the seven of trumps once for 10 points, until the talon runs out. */
  meldDiss?: boolean | null | undefined;
  /** Whether a player may meld at any moment or only just before leading to a trick. */
  meldTiming?: MeldTiming | null | undefined;
  /** Forehand may open with any card face up and make the first trick an ordinary one. */
  openLead?: boolean | null | undefined;
  /** After melding, a player has to play that König or Ober next, where the other rules let them. */
  playFromPair?: boolean | null | undefined;
  /** How many sit at the table: two or three play alone, four or six in two teams. */
  players?: number | null | undefined;
  /** The preset to start from. The default is `standard`. */
  preset?: PresetName | null | undefined;
  /** A side has to take a trick before it may rob or claim the face-up trump. */
  robNeedsTrick?: boolean | null | undefined;
  /** Who may use the other seven of trumps to rob a card that has been claimed. */
  secondDiss?: SecondDiss | null | undefined;
  /** Whether melding a suit again takes just a fresh pair or both pairs in hand together. */
  secondPair?: SecondPair | null | undefined;
  /** Whether the dealer turns the trump card once all cards are out or between the two packets. */
  trumpTurn?: TrumpTurn | null | undefined;
  /** Zweite Alte may be led with any plain card instead of only an ace. */
  zweiteAlteAnyRank?: boolean | null | undefined;
  /** An opponent who answers Zweite Alte with its twin wins the whole hand on the spot. */
  zweiteAlteWinsHand?: boolean | null | undefined;
};

/** A hand that was played with real cards. */
export type ScorePadHandInput = {
  /** How many of three players stayed blank. They are the last in `ranking`, and the winner gets their prizes. */
  blanks?: number;
  /** Whether the hand counts double, as a Gigackel does. Only a hand between two sides can. */
  isDouble?: boolean;
  /** The sides, best first. */
  ranking: Array<number>;
};

/** Everything that is written on a score pad. */
export type ScorePadInput = {
  /** The seat that dealt the first hand. Each further match begins one seat on. */
  firstDealer: number;
  /** How each match is scored. */
  format: MatchFormatInput;
  /** From 1 to 50 matches, oldest first, with up to 500 hands in all. All but the last are decided. */
  matches: Array<ScorePadMatchInput>;
  /** The 2, 3, 4 or 6 players by seat, in up to 24 characters each. With four or six, the even seats are side 0 and the odd ones side 1. */
  names: Array<string>;
};

/** A match on a score pad. */
export type ScorePadMatchInput = {
  /** The hands, oldest first. */
  hands: Array<ScorePadHandInput>;
};

/** What a side's score at a table counts. */
export type ScoreUnit =
  /** The score is the number of hands won. */
  | 'handsWon'
  /** The score is the number of Deckel or Striche held, of which fewer are better. */
  | 'held'
  /** The score is the sum of the prize points. */
  | 'prizePoints'
  /** The score is the sum of the stakes won. */
  | 'stakes';

/** The rules for a season. Any that are left out take their defaults. */
export type SeasonRulesInput = {
  /** How many of each person's best evenings count. If it is null, all do. From 1 to 60. */
  bestOf?: number | null | undefined;
  /** The points for the first place, the second, and so on. The last value holds for every later place too. Give up to 100 values from 0 to 1000, which must not rise. By default 20, 17, 15, 13, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1. */
  placePoints?: Array<number> | null | undefined;
  /** Whether people who are not on the roster get a place. They are listed either way. By default they do. */
  ranksGuests?: boolean | null | undefined;
  /** What an evening adds to the season. By default `places`. */
  scoring?: SeasonScoring | null | undefined;
};

/** What an evening adds to a season. */
export type SeasonScoring =
  /** The points for the person's place. Those who share a place all get its points. */
  | 'places'
  /** The person's score in the evening. */
  | 'score';

/** How partners and the first dealer are found. */
export type Seating =
  /** Everybody stays seated, and the last seat deals first. */
  | 'fixed'
  /** Everybody stays seated and cuts a card; the highest deals first. */
  | 'highestCard'
  /** Cards go round face up, and the aces decide. */
  | 'umschlagen';

/** Who may use the other seven of trumps to rob a card that has been claimed. */
export type SecondDiss =
  | 'anyone'
  | 'nobody'
  | 'partner';

/** Whether melding a suit again takes just a fresh pair or both pairs in hand together. */
export type SecondPair =
  | 'allFourShown'
  | 'separate';

/** A signal to the partners. What it says need not be true. */
export type SignalInput =
  {   /** I hold the ace of this suit. */
  ace: Suit; koenigOrOber?: never; lead?: never; strongInTrumps?: never; }
  |  { ace?: never;   /** I hold this suit's König or Ober. */
  koenigOrOber: Suit; lead?: never; strongInTrumps?: never; }
  |  { ace?: never; koenigOrOber?: never;   /** Lead this suit. */
  lead: Suit; strongInTrumps?: never; }
  |  { ace?: never; koenigOrOber?: never; lead?: never;   /** I am strong in trumps. */
  strongInTrumps: boolean; };

/** What a signal says. */
export type SignalKind =
  /** I hold the ace of this suit. */
  | 'ace'
  /** I hold this suit's König or Ober. */
  | 'koenigOrOber'
  /** Lead this suit. */
  | 'lead'
  /** I am strong in trumps. */
  | 'strongInTrumps';

/** Widens or narrows the default population. `trumps`, `opening` and `position` narrow hands, but not matches. A filter that is not pre-aggregated is given 5 seconds, and then fails with `LIMIT_EXCEEDED`. */
export type StatisticsFilter = {
  /** Includes only what ended at this time or later. */
  from?: string | null | undefined;
  /** Count aborted matches too, as not won. It changes only `matches` and `matchWinRate`: the hands that were finished before the abort always count, and the one that was cut short never does. */
  includeAborted?: boolean | null | undefined;
  /** Whether to count public tables without a person. The default is true for a player, and false for the server. */
  includeBotTables?: boolean | null | undefined;
  /** Whether to count imported hands too. */
  includeImported?: boolean | null | undefined;
  /** Whether to count a stand-in's moves, and the hands that it won, as the player's. */
  includeStandIns?: boolean | null | undefined;
  /** The opening that forehand chose. */
  opening?: Opening | null | undefined;
  /** Requires this player on another side than `playerId`. */
  opponentId?: string | null | undefined;
  /** The values that rule options must have, whether they come from the preset or were set at the table. */
  options?: OptionsFilter | null | undefined;
  /** Requires this player on the same side as `playerId`. */
  partnerId?: string | null | undefined;
  /** The number of players. It is short for `options.players`. */
  players?: number | null | undefined;
  /** Counts only this place in the order of play, where 0 is forehand. */
  position?: number | null | undefined;
  /** The preset that the rules must have started from. */
  preset?: PresetName | null | undefined;
  /** An IANA name such as `Europe/Berlin`; by default `UTC`. Months, weeks, days and hours are those of this zone, and so is a day without a time in `from` and `until`. */
  timeZone?: string | null | undefined;
  /** The trump suit. */
  trumps?: Suit | null | undefined;
  /** Includes only what ended before this time. */
  until?: string | null | undefined;
  /** Includes only public hands, or only the caller's own private ones. */
  visibility?: Visibility | null | undefined;
};

/** A German suit. */
export type Suit =
  /** Blatt */
  | 'B'
  /** Eichel */
  | 'E'
  /** Herz */
  | 'H'
  /** Schellen */
  | 'S';

/** What a table is doing. */
export type TablePhase =
  /** The table waits for the cut before a hand. */
  | 'cutting'
  /** The match is over. */
  | 'ended'
  /** A hand is running. */
  | 'playing'
  /** The table waits for players, and for the host to start. */
  | 'seating';

/** The settings for a table. Any that are left out take their defaults. */
export type TableSettingsInput = {
  /** The seconds for a turn before a stand-in moves, from 3 to 3600, or null for no clock. By default `null`. */
  clockSeconds?: number | null | undefined;
  /** How the match is scored. By default 10 Deckel, or as many hands for three. */
  format?: MatchFormatInput | null | undefined;
  /** Whether the cutter may knock. By default `true`. */
  knocking?: boolean | null | undefined;
  /** The probability, from 0 to 1, that an opponent notices a seat's first signal in a hand. It rises with each further signal. By default `0.2`. */
  noticeChance?: number | null | undefined;
  /** What leaving a running match does. By default `bot`. */
  onLeave?: OnLeave | null | undefined;
  /** Whether others may watch once the match has started. They never may at a private table. By default `true`. */
  onlookers?: boolean | null | undefined;
  /** Whether the match moves its players' ratings. It is public, for registered people or else registered bot accounts, and leaving concedes. Its clock is 60 seconds unless set, and at most 120. By default `false`. */
  rated?: boolean | null | undefined;
  /** The rules of each hand, and the number of players. By default `standard` for four. */
  rules?: RulesInput | null | undefined;
  /** How partners and the first dealer are found. By default `fixed`. */
  seating?: Seating | null | undefined;
  /** Whether running totals and past tricks are shown, or must be kept in the head. By default `false`. */
  showPoints?: boolean | null | undefined;
  /** Who can find the table and its hands. By default `public`. */
  visibility?: Visibility | null | undefined;
  /** Whether partners may signal. They never may with two or three players. By default `true`. */
  winken?: boolean | null | undefined;
};

/** Where a text was typed. */
export type TextKind =
  /** The text is a line in a table's chat. */
  | 'chatLine'
  /** The text is the name of a club. */
  | 'clubName'
  /** The text is the reason for correcting a tournament's score. */
  | 'correctionReason'
  /** The text is the name of somebody who was entered in a tournament without an account. */
  | 'entrantName'
  /** The text is the player's own name, which a moderator then replaced. */
  | 'formerName'
  /** The text is the name of somebody on a club's roster, or entered in one of its evenings. */
  | 'memberName'
  /** The text is the reason for a moderator's action. */
  | 'moderationReason'
  /** The text is the comment on a report. */
  | 'reportComment'
  /** The text is the player's own name, which was then reported. Only moderators see this copy. */
  | 'reportedName'
  /** The text is the name of a club's season. */
  | 'seasonName'
  /** The text is the name of a table. */
  | 'tableName'
  /** The text is the name of a tournament. */
  | 'tournamentName';

/** What has become of a ticket. */
export type TicketStatus =
  /** The ticket was not renewed in time, or the player is at too many tables. The same key queues it again. */
  | 'lapsed'
  /** The player left the queue, or the server took them out; see `withdrawal`. */
  | 'left'
  /** Enough players were found, and their table is being made. It is too late to leave. */
  | 'matched'
  /** The table has started. */
  | 'seated'
  /** The ticket is in the queue. */
  | 'waiting';

/** Why the server took a player out of a queue. */
export type TicketWithdrawal =
  /** The player aborted a match, and must now wait; see `quickPlayCooldown`. */
  | 'cooldown'
  /** The player sat down at or opened another table, or a match began at one of theirs. This never applies to a bot account. */
  | 'otherTable'
  /** The player took another ticket. */
  | 'otherTicket'
  /** The player's tokens were revoked, for example by signing out everywhere, a ban or an erasure. */
  | 'signedOut';

/** Who may enter. Hands and results are public either way. */
export type TournamentAccess =
  /** Whoever has the invite code may enter. The tournament is listed only for its own players. */
  | 'invitation'
  /** Anybody may enter, and the tournament is listed. */
  | 'public';

/** Where a tournament is played. */
export type TournamentCards =
  /** The tables are on the server. */
  | 'online'
  /** The tables are in a hall. Their results are entered, and count in no rating or statistic of play. */
  | 'real';

/** How a tournament is played. */
export type TournamentKind =
  /** Two pairs play at each table. By default they are fixed and paired by standing, and wins are summed. */
  | 'kreuzgaigel'
  /** Everybody plays alone, at tables of three that are drawn anew each round. By default prize points are summed. */
  | 'preisgaigel';

/** How the pairs of a Kreuzgaigel come about. */
export type TournamentPartners =
  /** Players enter as pairs. */
  | 'chosen'
  /** Players enter alone, and get a partner by lot with their first round. From then on the pair is one entry. */
  | 'drawn'
  /** Players get a new partner each round, avoiding repeats, and are ranked alone. */
  | 'redrawn';

/** The phase that a tournament is in. */
export type TournamentPhase =
  /** Every table has ended; see `Tournament.upcoming`. */
  | 'betweenRounds'
  /** The organiser cancelled the tournament or lost their account, or the tournament was left idle. */
  | 'cancelled'
  /** The tournament waits for players, and for the organiser to start. */
  | 'entering'
  /** The standings are final, but for corrections. */
  | 'finished'
  /** A round is running. */
  | 'playing';

/** What the standings add up. */
export type TournamentScoring =
  /** The hands won are summed. The format must be a number of hands. */
  | 'handsWon'
  /** The matches won in a Kreuzgaigel are summed. */
  | 'matchesWon'
  /** The prize points of a Preisgaigel are summed. */
  | 'prizePoints'
  /** The stakes won in a Kreuzgaigel are summed. The format must be a number of hands. */
  | 'stakes';

/** The settings for a tournament. Any that are left out take their defaults. */
export type TournamentSettingsInput = {
  /** Who may enter. By default `public`. */
  access?: TournamentAccess | null | undefined;
  /** How well the house bots play that fill short tables. By default `club`. */
  botLevel?: BotLevel | null | undefined;
  /** Whether the tournament is played online or with real cards. By default `online`. */
  cards?: TournamentCards | null | undefined;
  /** The seconds for a turn before a stand-in takes the seat, from 3 to 3600. By default `60`. */
  clockSeconds?: number | null | undefined;
  /** How each table's match is scored. By default 10 hands, or 5 Deckel where matches count. */
  format?: MatchFormatInput | null | undefined;
  /** How the tournament is played. By default `preisgaigel`. */
  kind?: TournamentKind | null | undefined;
  /** When a round follows the one before. By default `onWord`. */
  nextRound?: NextRound | null | undefined;
  /** How the pairs of a Kreuzgaigel come about. By default `chosen`. */
  partners?: TournamentPartners | null | undefined;
  /** How many of the best entries go on to a knock-out after the rounds: 2, 4, 8, or 0 for none. By default `0`. */
  playOff?: number | null | undefined;
  /** The number of rounds, from 1 to 12, without play-offs and deciding hands. By default `3`. */
  rounds?: number | null | undefined;
  /** The rules of each hand. The kind sets the number of players. The preset is by default `preisgaigel`, or `standard` for pairs. */
  rules?: RulesInput | null | undefined;
  /** What the standings add up. By default `prizePoints`, or `matchesWon` in a Kreuzgaigel. */
  scoring?: TournamentScoring | null | undefined;
  /** Whether running totals and past tricks are shown, or must be kept in the head. By default `false`. */
  showPoints?: boolean | null | undefined;
};

/** Whether the dealer turns the trump card once all cards are out or between the two packets. */
export type TrumpTurn =
  | 'afterDeal'
  | 'afterFirstPacket';

/** What a lesson for newcomers teaches. */
export type TutorialTopic =
  | 'aus'
  | 'melds'
  | 'openings'
  | 'robbing'
  | 'signals'
  | 'talon'
  | 'tricks'
  | 'trumps';

/** What follows the rounds so far. */
export type Upcoming =
  /** A deciding hand follows, among those who tie for first place. */
  | 'decidingRound'
  /** The tournament ends, because all rounds are played or fewer than two entries are left. */
  | 'end'
  /** A round of the play-off follows. */
  | 'playOff'
  /** Another round follows. */
  | 'round';

/** Why a seat became empty. */
export type VacancyCause =
  /** Its player left, or moved to another seat. */
  | 'left'
  /** The host cleared it. */
  | 'removed';

/** A kind of move; `MoveInput` explains each. */
export type Verb =
  | 'aufDissle'
  | 'aufFarbe'
  | 'aufSiebener'
  | 'aus'
  | 'challenge'
  | 'claim'
  | 'geElfen'
  | 'hoeherHat'
  | 'meld'
  | 'meldDiss'
  | 'openLead'
  | 'play'
  | 'rob'
  | 'trumpLead'
  | 'zweiteAlte';

/** Who can find a table and its hands. */
export type Visibility =
  /** Only the table's players can find it, and before the start also whoever has the invite code. */
  | 'private'
  /** Everybody can find the table. */
  | 'public';

export type CreateGuestMutationVariables = Exact<{
  name: string;
  key: string;
}>;


export type CreateGuestMutation = { createGuest:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { token: string, expiresAt: string, recoveryCode: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type RegisterMutationVariables = Exact<{
  name: string;
  password: string;
  key: string;
}>;


export type RegisterMutation = { register:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { token: string, expiresAt: string, recoveryCode: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type RegisterBotMutationVariables = Exact<{
  name: string;
  password?: string | null | undefined;
  key: string;
}>;


export type RegisterBotMutation = { registerBot:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { token: string, expiresAt: string, recoveryCode: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type SignInMutationVariables = Exact<{
  name: string;
  password: string;
  key: string;
}>;


export type SignInMutation = { signIn:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { token: string, expiresAt: string, recoveryCode: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type RefreshTokenMutationVariables = Exact<{
  key: string;
}>;


export type RefreshTokenMutation = { refreshToken:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { token: string, expiresAt: string, recoveryCode: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type SignOutEverywhereMutationVariables = Exact<{
  key: string;
}>;


export type SignOutEverywhereMutation = { signOutEverywhere:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { replacement: { token: string, expiresAt: string, recoveryCode: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } } | null }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type RenameMutationVariables = Exact<{
  name: string;
  key: string;
}>;


export type RenameMutation = { rename:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type ChangePasswordMutationVariables = Exact<{
  currentPassword: string;
  newPassword: string;
  key: string;
}>;


export type ChangePasswordMutation = { changePassword:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { token: string, expiresAt: string, recoveryCode: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type CreateRecoveryCodeMutationVariables = Exact<{
  password: string;
  key: string;
}>;


export type CreateRecoveryCodeMutation = { createRecoveryCode:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { recoveryCode: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type RecoverAccountMutationVariables = Exact<{
  name: string;
  recoveryCode: string;
  newPassword: string;
  key: string;
}>;


export type RecoverAccountMutation = { recoverAccount:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { token: string, expiresAt: string, recoveryCode: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type EraseAccountMutationVariables = Exact<{
  password?: string | null | undefined;
  key: string;
}>;


export type EraseAccountMutation = { eraseAccount:
    | { playerId: string }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type MyAccountQueryVariables = Exact<{ [key: string]: never; }>;


export type MyAccountQuery = { myData: { revocations: number, hasRecoveryCode: boolean, puzzleStanding: { rating: number, tries: number, solved: number }, clubs: Array<{ isOrganiser: boolean, isOnlyOrganiser: boolean, isMember: boolean, memberName: string | null, club: { id: string, name: string | null, link: string, isListed: boolean, createdAt: string } }>, blocks: Array<{ playerId: string, since: string }>, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string, statistics: { hands: number, wins: number, points: number, melds: number, twenties: number, forties: number, robs: number, ausCalls: number, falseAusCalls: number, gigackelGiven: number, gigackelTaken: number } } } };

export type MyTextsQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type MyTextsQuery = { myData: { texts: { nodes: Array<{ kind: TextKind, text: string, at: string }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } } };

export type MyHandsQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type MyHandsQuery = { myData: { hands: { nodes: Array<{ record: Record<string, unknown>, id: string, imported: boolean, tableId: string | null, matchId: string | null, tournamentId: string | null, number: number, startedAt: string, endedAt: string, visibility: Visibility, dealer: number, trumps: Suit, points: Array<number>, tricks: Array<number>, gigackel: boolean, rulesRevision: number, sides: Array<number>, dealSet: { kind: DealSetKind, setId: string, number: number, seat: number, endsAt: string } | null, occupants: Array<{ botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null }, standing: { pool: number | null, scores: Array<number> } | null, proof: { commitment: string, cut: number | null, cutBy: CutBy, salts: Array<string | null>, seed: string } | null }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } } };

export type FinishedHandFragment = { id: string, imported: boolean, tableId: string | null, matchId: string | null, tournamentId: string | null, number: number, startedAt: string, endedAt: string, visibility: Visibility, dealer: number, trumps: Suit, points: Array<number>, tricks: Array<number>, gigackel: boolean, rulesRevision: number, sides: Array<number>, dealSet: { kind: DealSetKind, setId: string, number: number, seat: number, endsAt: string } | null, occupants: Array<{ botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null }, standing: { pool: number | null, scores: Array<number> } | null, proof: { commitment: string, cut: number | null, cutBy: CutBy, salts: Array<string | null>, seed: string } | null };

export type FinishedHandQueryVariables = Exact<{
  id: string;
  wait?: boolean;
}>;


export type FinishedHandQuery = { finishedHand: { id: string, imported: boolean, tableId: string | null, matchId: string | null, tournamentId: string | null, number: number, startedAt: string, endedAt: string, visibility: Visibility, dealer: number, trumps: Suit, points: Array<number>, tricks: Array<number>, gigackel: boolean, rulesRevision: number, sides: Array<number>, dealSet: { kind: DealSetKind, setId: string, number: number, seat: number, endsAt: string } | null, occupants: Array<{ botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null }, standing: { pool: number | null, scores: Array<number> } | null, proof: { commitment: string, cut: number | null, cutBy: CutBy, salts: Array<string | null>, seed: string } | null } };

export type ReplayQueryVariables = Exact<{
  id: string;
  seat?: number | null | undefined;
  wait?: boolean;
}>;


export type ReplayQuery = { finishedHand: { record: Record<string, unknown>, id: string, imported: boolean, tableId: string | null, matchId: string | null, tournamentId: string | null, number: number, startedAt: string, endedAt: string, visibility: Visibility, dealer: number, trumps: Suit, points: Array<number>, tricks: Array<number>, gigackel: boolean, rulesRevision: number, sides: Array<number>, events: Array<
      | { __typename: 'AnnouncementLapsed', seat: number, at: string, cursor: string }
      | { __typename: 'AusCalled', seat: number, standIn: boolean, upheld: boolean, at: string, cursor: string }
      | { __typename: 'BonusAwarded', bonus: Bonus, points: number, side: number, at: string, cursor: string }
      | { __typename: 'CardPlayed', card: Card | null, counts: boolean, faceDown: boolean, opening: Opening | null, seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'CardsDealt', dealer: number, hands: Array<Array<Card | null> | null>, knock: boolean, trumpCard: Card, at: string, cursor: string }
      | { __typename: 'CardsDrawn', at: string, cursor: string, draws: Array<{ card: Card | null, seat: number }> }
      | { __typename: 'ChatPosted', at: string, cursor: string, playerId: string, text: string | null, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }
      | { __typename: 'ClockStarted', deadline: string, seat: number, at: string, cursor: string }
      | { __typename: 'DeckCut', cut: number | null, handId: string, handNumber: number, seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'DissMelded', points: number, seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'FiveAnnounced', announcedSuit: Suit | null, announcement: AnnouncementKind, seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'HandEnded', gigackel: boolean, sidePoints: Array<number>, trickCards: Array<Array<Card>> | null, trickWinners: Array<number> | null, tricks: Array<number>, at: string, cursor: string, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } }
      | { __typename: 'HandScored', handId: string, handNumber: number, at: string, cursor: string, proof: { commitment: string, cut: number | null, cutBy: CutBy, salts: Array<string | null>, seed: string }, standing: { pool: number | null, scores: Array<number> } }
      | { __typename: 'HostChanged', hostId: string | null, at: string, cursor: string }
      | { __typename: 'MatchEnded', abortedBy: Array<number> | null, outcome: MatchOutcome, ranking: Array<number>, at: string, cursor: string }
      | { __typename: 'MatchStarted', dealer: number, matchId: string, at: string, cursor: string }
      | { __typename: 'MuteChanged', muted: boolean, mutedId: string, at: string, cursor: string }
      | { __typename: 'PairMelded', points: number, seat: number, standIn: boolean, suit: Suit, at: string, cursor: string }
      | { __typename: 'PauseChanged', paused: boolean, at: string, cursor: string }
      | { __typename: 'RematchDeclined', declineCause: DeclineCause, playerId: string, at: string, cursor: string }
      | { __typename: 'RematchOffered', playerId: string, tableId: string, at: string, cursor: string }
      | { __typename: 'SaltGiven', handNumber: number, playerId: string, at: string, cursor: string }
      | { __typename: 'SeatTaken', seat: number, at: string, cursor: string, occupant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null } }
      | { __typename: 'SeatTakenBack', seat: number, at: string, cursor: string }
      | { __typename: 'SeatVacated', seat: number, vacancyCause: VacancyCause, at: string, cursor: string }
      | { __typename: 'SeatsDrawn', order: Array<number>, at: string, cursor: string, cards: Array<{ card: Card | null, seat: number }> }
      | { __typename: 'SeedCommitted', commitment: string, handNumber: number, at: string, cursor: string }
      | { __typename: 'SettingsAgreed', playerId: string, at: string, cursor: string }
      | { __typename: 'SettingsChanged', at: string, cursor: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } }
      | { __typename: 'SideChallenged', seat: number, side: number, standIn: boolean, upheld: boolean, at: string, cursor: string }
      | { __typename: 'SignalSent', seat: number, seenBy: Array<number> | null, at: string, cursor: string, signal: { kind: SignalKind, suit: Suit | null } }
      | { __typename: 'StandInTookOver', calledBy: number | null, seat: number, at: string, cursor: string }
      | { __typename: 'TableClosed', closingCause: ClosingCause, at: string, cursor: string }
      | { __typename: 'TableCreated', at: string, cursor: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } }
      | { __typename: 'TrickTaken', seat: number, trickPoints: number | null, at: string, cursor: string, plays: Array<{ card: Card | null, seat: number }> }
      | { __typename: 'TrumpClaimed', seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'TrumpRobbed', automatic: boolean, claimant: number | null, robbedCard: Card, seat: number, standIn: boolean, at: string, cursor: string }
    >, dealSet: { kind: DealSetKind, setId: string, number: number, seat: number, endsAt: string } | null, occupants: Array<{ botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null }, standing: { pool: number | null, scores: Array<number> } | null, proof: { commitment: string, cut: number | null, cutBy: CutBy, salts: Array<string | null>, seed: string } | null } };

export type FinishedHandsQueryVariables = Exact<{
  first?: number;
  after?: string | null | undefined;
  playerId?: string | null | undefined;
  matchId?: string | null | undefined;
  filter?: HandFilter | null | undefined;
  waitFor?: string | null | undefined;
}>;


export type FinishedHandsQuery = { finishedHands: { nodes: Array<{ id: string, imported: boolean, tableId: string | null, matchId: string | null, tournamentId: string | null, number: number, startedAt: string, endedAt: string, visibility: Visibility, dealer: number, trumps: Suit, points: Array<number>, tricks: Array<number>, gigackel: boolean, rulesRevision: number, sides: Array<number>, dealSet: { kind: DealSetKind, setId: string, number: number, seat: number, endsAt: string } | null, occupants: Array<{ botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null }, standing: { pool: number | null, scores: Array<number> } | null, proof: { commitment: string, cut: number | null, cutBy: CutBy, salts: Array<string | null>, seed: string } | null }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } };

export type HandRecordsQueryVariables = Exact<{
  first?: number;
  after?: string | null | undefined;
  playerId?: string | null | undefined;
  matchId?: string | null | undefined;
  filter?: HandFilter | null | undefined;
  waitFor?: string | null | undefined;
}>;


export type HandRecordsQuery = { finishedHands: { nodes: Array<{ record: Record<string, unknown> }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } };

export type ReplayStatesQueryVariables = Exact<{
  id: string;
  seat?: number | null | undefined;
  wait?: boolean;
}>;


export type ReplayStatesQuery = { finishedHand: { states: Array<{ at: string, cardCounts: Array<number>, claimant: number | null, faceUpCard: Card | null, hands: Array<Array<Card | null> | null>, opening: Opening | null, points: Array<number>, step: number, talon: Array<Card> | null, talonSize: number, tricks: Array<number>, trumps: Suit, turn: number | null, announcement: { kind: AnnouncementKind, lapsed: boolean, seat: number, suit: Suit | null } | null, melds: Array<{ kind: MeldKind, points: number, seat: number, suit: Suit }>, pastTricks: Array<{ winner: number, plays: Array<{ card: Card | null, seat: number }> }>, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } | null, trick: Array<{ card: Card | null, counts: boolean, faceDown: boolean, seat: number }> }> } };

export type FinishedMatchFragment = { id: string, tableId: string, tournamentId: string | null, startedAt: string, endedAt: string, outcome: MatchOutcome, ranking: Array<number>, leftSeats: Array<number>, handCount: number, sides: Array<number>, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } }, occupants: Array<{ botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, standing: { pool: number | null, scores: Array<number> } | null };

export type FinishedMatchQueryVariables = Exact<{
  id: string;
  wait?: boolean;
}>;


export type FinishedMatchQuery = { finishedMatch: { id: string, tableId: string, tournamentId: string | null, startedAt: string, endedAt: string, outcome: MatchOutcome, ranking: Array<number>, leftSeats: Array<number>, handCount: number, sides: Array<number>, events: Array<
      | { __typename: 'AnnouncementLapsed', seat: number, at: string, cursor: string }
      | { __typename: 'AusCalled', seat: number, standIn: boolean, upheld: boolean, at: string, cursor: string }
      | { __typename: 'BonusAwarded', bonus: Bonus, points: number, side: number, at: string, cursor: string }
      | { __typename: 'CardPlayed', card: Card | null, counts: boolean, faceDown: boolean, opening: Opening | null, seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'CardsDealt', dealer: number, hands: Array<Array<Card | null> | null>, knock: boolean, trumpCard: Card, at: string, cursor: string }
      | { __typename: 'CardsDrawn', at: string, cursor: string, draws: Array<{ card: Card | null, seat: number }> }
      | { __typename: 'ChatPosted', at: string, cursor: string, playerId: string, text: string | null, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }
      | { __typename: 'ClockStarted', deadline: string, seat: number, at: string, cursor: string }
      | { __typename: 'DeckCut', cut: number | null, handId: string, handNumber: number, seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'DissMelded', points: number, seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'FiveAnnounced', announcedSuit: Suit | null, announcement: AnnouncementKind, seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'HandEnded', gigackel: boolean, sidePoints: Array<number>, trickCards: Array<Array<Card>> | null, trickWinners: Array<number> | null, tricks: Array<number>, at: string, cursor: string, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } }
      | { __typename: 'HandScored', handId: string, handNumber: number, at: string, cursor: string, proof: { commitment: string, cut: number | null, cutBy: CutBy, salts: Array<string | null>, seed: string }, standing: { pool: number | null, scores: Array<number> } }
      | { __typename: 'HostChanged', hostId: string | null, at: string, cursor: string }
      | { __typename: 'MatchEnded', abortedBy: Array<number> | null, outcome: MatchOutcome, ranking: Array<number>, at: string, cursor: string }
      | { __typename: 'MatchStarted', dealer: number, matchId: string, at: string, cursor: string }
      | { __typename: 'MuteChanged', muted: boolean, mutedId: string, at: string, cursor: string }
      | { __typename: 'PairMelded', points: number, seat: number, standIn: boolean, suit: Suit, at: string, cursor: string }
      | { __typename: 'PauseChanged', paused: boolean, at: string, cursor: string }
      | { __typename: 'RematchDeclined', declineCause: DeclineCause, playerId: string, at: string, cursor: string }
      | { __typename: 'RematchOffered', playerId: string, tableId: string, at: string, cursor: string }
      | { __typename: 'SaltGiven', handNumber: number, playerId: string, at: string, cursor: string }
      | { __typename: 'SeatTaken', seat: number, at: string, cursor: string, occupant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null } }
      | { __typename: 'SeatTakenBack', seat: number, at: string, cursor: string }
      | { __typename: 'SeatVacated', seat: number, vacancyCause: VacancyCause, at: string, cursor: string }
      | { __typename: 'SeatsDrawn', order: Array<number>, at: string, cursor: string, cards: Array<{ card: Card | null, seat: number }> }
      | { __typename: 'SeedCommitted', commitment: string, handNumber: number, at: string, cursor: string }
      | { __typename: 'SettingsAgreed', playerId: string, at: string, cursor: string }
      | { __typename: 'SettingsChanged', at: string, cursor: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } }
      | { __typename: 'SideChallenged', seat: number, side: number, standIn: boolean, upheld: boolean, at: string, cursor: string }
      | { __typename: 'SignalSent', seat: number, seenBy: Array<number> | null, at: string, cursor: string, signal: { kind: SignalKind, suit: Suit | null } }
      | { __typename: 'StandInTookOver', calledBy: number | null, seat: number, at: string, cursor: string }
      | { __typename: 'TableClosed', closingCause: ClosingCause, at: string, cursor: string }
      | { __typename: 'TableCreated', at: string, cursor: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } }
      | { __typename: 'TrickTaken', seat: number, trickPoints: number | null, at: string, cursor: string, plays: Array<{ card: Card | null, seat: number }> }
      | { __typename: 'TrumpClaimed', seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'TrumpRobbed', automatic: boolean, claimant: number | null, robbedCard: Card, seat: number, standIn: boolean, at: string, cursor: string }
    >, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } }, occupants: Array<{ botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, standing: { pool: number | null, scores: Array<number> } | null } };

export type FinishedMatchesQueryVariables = Exact<{
  first?: number;
  after?: string | null | undefined;
  playerId?: string | null | undefined;
  outcome?: MatchOutcome | null | undefined;
}>;


export type FinishedMatchesQuery = { finishedMatches: { nodes: Array<{ id: string, tableId: string, tournamentId: string | null, startedAt: string, endedAt: string, outcome: MatchOutcome, ranking: Array<number>, leftSeats: Array<number>, handCount: number, sides: Array<number>, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } }, occupants: Array<{ botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, standing: { pool: number | null, scores: Array<number> } | null }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } };

export type ChatLineFragment = { cursor: string, at: string, playerId: string, text: string | null, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null };

export type ChatLinesQueryVariables = Exact<{
  id: string;
  first?: number;
  after?: string | null | undefined;
}>;


export type ChatLinesQuery = { table: { chatLines: { nodes: Array<{ cursor: string, at: string, playerId: string, text: string | null, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } } };

export type ChatMutationVariables = Exact<{
  key: string;
  tableId: string;
  text: string;
}>;


export type ChatMutation = { chat:
    | { tableId: string, cursor: string }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type MuteMutationVariables = Exact<{
  key: string;
  tableId: string;
  playerId: string;
  muted: boolean;
}>;


export type MuteMutation = { mute:
    | { tableId: string, cursor: string }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type ClubSummaryFragment = { id: string, name: string | null, link: string, isListed: boolean, createdAt: string };

export type ClubMembershipFragment = { isOrganiser: boolean, isOnlyOrganiser: boolean, isMember: boolean, memberName: string | null, club: { id: string, name: string | null, link: string, isListed: boolean, createdAt: string } };

export type ClubCodeFragment = { code: string, link: string, expiresAt: string };

export type ClubMemberFragment = { id: string, name: string | null, isActive: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, code: { code: string, link: string, expiresAt: string } | null };

export type SeasonRulesFragment = { scoring: SeasonScoring, placePoints: Array<number>, bestOf: number | null, ranksGuests: boolean };

export type SeasonFragment = { id: string, name: string | null, link: string, eveningCount: number, rules: { scoring: SeasonScoring, placePoints: Array<number>, bestOf: number | null, ranksGuests: boolean } };

export type ClubFragment = { id: string, name: string | null, link: string, isListed: boolean, createdAt: string, canOrganise: boolean, organisers: Array<{ playerId: string, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, organiserCode: { code: string, link: string, expiresAt: string } | null, members: Array<{ id: string, name: string | null, isActive: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, code: { code: string, link: string, expiresAt: string } | null }>, myMember: { id: string } | null, seasons: Array<{ id: string, name: string | null, link: string, eveningCount: number, rules: { scoring: SeasonScoring, placePoints: Array<number>, bestOf: number | null, ranksGuests: boolean } }> };

export type ClubEveningFragment = { tournamentId: string, seasonId: string | null, link: string, facts: { name: string | null, date: string, phase: TournamentPhase, playerCount: number, settings: { kind: TournamentKind, cards: TournamentCards, partners: TournamentPartners, scoring: TournamentScoring, rounds: number, playOff: number, clockSeconds: number, showPoints: boolean, access: TournamentAccess, nextRound: NextRound, botLevel: BotLevel, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, format: { kind: MatchKind, pool: number | null, hands: number | null } } } | null };

export type AttendanceFragment = { memberIds: Array<string>, guests: Array<{ id: string, name: string | null, memberId: string | null }> };

export type SeasonStandingFragment = { place: number | null, memberId: string | null, name: string | null, total: number, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, results: Array<{ tournamentId: string, place: number, score: number, points: number, counts: boolean, entered: boolean }> };

export type SeasonTableFragment = { club: { canOrganise: boolean, id: string, name: string | null, link: string, isListed: boolean, createdAt: string }, season: { id: string, name: string | null, link: string, eveningCount: number, rules: { scoring: SeasonScoring, placePoints: Array<number>, bestOf: number | null, ranksGuests: boolean } }, evenings: Array<{ tournamentId: string, seasonId: string | null, link: string, facts: { name: string | null, date: string, phase: TournamentPhase, playerCount: number, settings: { kind: TournamentKind, cards: TournamentCards, partners: TournamentPartners, scoring: TournamentScoring, rounds: number, playOff: number, clockSeconds: number, showPoints: boolean, access: TournamentAccess, nextRound: NextRound, botLevel: BotLevel, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, format: { kind: MatchKind, pool: number | null, hands: number | null } } } | null }>, standings: Array<{ place: number | null, memberId: string | null, name: string | null, total: number, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, results: Array<{ tournamentId: string, place: number, score: number, points: number, counts: boolean, entered: boolean }> }> };

type ClubResult_Club_Fragment = { id: string, name: string | null, link: string, isListed: boolean, createdAt: string, canOrganise: boolean, organisers: Array<{ playerId: string, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, organiserCode: { code: string, link: string, expiresAt: string } | null, members: Array<{ id: string, name: string | null, isActive: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, code: { code: string, link: string, expiresAt: string } | null }>, myMember: { id: string } | null, seasons: Array<{ id: string, name: string | null, link: string, eveningCount: number, rules: { scoring: SeasonScoring, placePoints: Array<number>, bestOf: number | null, ranksGuests: boolean } }> };

type ClubResult_InvalidInput_Fragment = { field: string, code: FailureCode, reason: FailureReason | null, message: string };

type ClubResult_Refused_Fragment = { code: FailureCode, reason: FailureReason | null, message: string };

type ClubResult_TryAgain_Fragment = { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string };

export type ClubResultFragment =
  | ClubResult_Club_Fragment
  | ClubResult_InvalidInput_Fragment
  | ClubResult_Refused_Fragment
  | ClubResult_TryAgain_Fragment
;

export type ClubQueryVariables = Exact<{
  id: string;
}>;


export type ClubQuery = { club: { id: string, name: string | null, link: string, isListed: boolean, createdAt: string, canOrganise: boolean, organisers: Array<{ playerId: string, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, organiserCode: { code: string, link: string, expiresAt: string } | null, members: Array<{ id: string, name: string | null, isActive: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, code: { code: string, link: string, expiresAt: string } | null }>, myMember: { id: string } | null, seasons: Array<{ id: string, name: string | null, link: string, eveningCount: number, rules: { scoring: SeasonScoring, placePoints: Array<number>, bestOf: number | null, ranksGuests: boolean } }> } };

export type ClubOfTournamentQueryVariables = Exact<{
  id: string;
}>;


export type ClubOfTournamentQuery = { tournament: { club: { id: string, name: string | null, link: string, isListed: boolean, createdAt: string, canOrganise: boolean, organisers: Array<{ playerId: string, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, organiserCode: { code: string, link: string, expiresAt: string } | null, members: Array<{ id: string, name: string | null, isActive: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, code: { code: string, link: string, expiresAt: string } | null }>, myMember: { id: string } | null, seasons: Array<{ id: string, name: string | null, link: string, eveningCount: number, rules: { scoring: SeasonScoring, placePoints: Array<number>, bestOf: number | null, ranksGuests: boolean } }> } | null } };

export type ListedClubsQueryVariables = Exact<{
  first?: number;
  after?: string | null | undefined;
}>;


export type ListedClubsQuery = { listedClubs: { nodes: Array<{ id: string, name: string | null, link: string, isListed: boolean, createdAt: string }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } };

export type MyClubsQueryVariables = Exact<{ [key: string]: never; }>;


export type MyClubsQuery = { myClubs: Array<{ isOrganiser: boolean, isOnlyOrganiser: boolean, isMember: boolean, memberName: string | null, club: { id: string, name: string | null, link: string, isListed: boolean, createdAt: string } }> };

export type ClubInvitationQueryVariables = Exact<{
  code: string;
}>;


export type ClubInvitationQuery = { clubInvitation: { club: { id: string, name: string | null, link: string, isListed: boolean, createdAt: string }, member: { id: string, name: string | null } | null } };

export type ClubEveningsQueryVariables = Exact<{
  id: string;
  first?: number;
  after?: string | null | undefined;
}>;


export type ClubEveningsQuery = { club: { evenings: { nodes: Array<{ tournamentId: string, seasonId: string | null, link: string, facts: { name: string | null, date: string, phase: TournamentPhase, playerCount: number, settings: { kind: TournamentKind, cards: TournamentCards, partners: TournamentPartners, scoring: TournamentScoring, rounds: number, playOff: number, clockSeconds: number, showPoints: boolean, access: TournamentAccess, nextRound: NextRound, botLevel: BotLevel, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, format: { kind: MatchKind, pool: number | null, hands: number | null } } } | null }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } } };

export type ClubEveningQueryVariables = Exact<{
  id: string;
  tournamentId: string;
}>;


export type ClubEveningQuery = { club: { evening: { tournamentId: string, seasonId: string | null, link: string, attendance: { memberIds: Array<string>, guests: Array<{ id: string, name: string | null, memberId: string | null }> }, facts: { name: string | null, date: string, phase: TournamentPhase, playerCount: number, settings: { kind: TournamentKind, cards: TournamentCards, partners: TournamentPartners, scoring: TournamentScoring, rounds: number, playOff: number, clockSeconds: number, showPoints: boolean, access: TournamentAccess, nextRound: NextRound, botLevel: BotLevel, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, format: { kind: MatchKind, pool: number | null, hands: number | null } } } | null } | null } };

export type SeasonTableQueryVariables = Exact<{
  clubId: string;
  seasonId: string;
}>;


export type SeasonTableQuery = { seasonTable: { club: { canOrganise: boolean, id: string, name: string | null, link: string, isListed: boolean, createdAt: string }, season: { id: string, name: string | null, link: string, eveningCount: number, rules: { scoring: SeasonScoring, placePoints: Array<number>, bestOf: number | null, ranksGuests: boolean } }, evenings: Array<{ tournamentId: string, seasonId: string | null, link: string, facts: { name: string | null, date: string, phase: TournamentPhase, playerCount: number, settings: { kind: TournamentKind, cards: TournamentCards, partners: TournamentPartners, scoring: TournamentScoring, rounds: number, playOff: number, clockSeconds: number, showPoints: boolean, access: TournamentAccess, nextRound: NextRound, botLevel: BotLevel, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, format: { kind: MatchKind, pool: number | null, hands: number | null } } } | null }>, standings: Array<{ place: number | null, memberId: string | null, name: string | null, total: number, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, results: Array<{ tournamentId: string, place: number, score: number, points: number, counts: boolean, entered: boolean }> }> } };

export type ResolveSeasonRulesQueryVariables = Exact<{
  input?: SeasonRulesInput | null | undefined;
}>;


export type ResolveSeasonRulesQuery = { seasonRules: { scoring: SeasonScoring, placePoints: Array<number>, bestOf: number | null, ranksGuests: boolean } };

export type DeleteClubMutationVariables = Exact<{
  clubId: string;
}>;


export type DeleteClubMutation = { deleteClub:
    | { clubId: string }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type CreateClubMutationVariables = Exact<{
  key: string;
  name: string;
  isListed?: boolean;
}>;


export type CreateClubMutation = { createClub:
    | { id: string, name: string | null, link: string, isListed: boolean, createdAt: string, canOrganise: boolean, organisers: Array<{ playerId: string, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, organiserCode: { code: string, link: string, expiresAt: string } | null, members: Array<{ id: string, name: string | null, isActive: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, code: { code: string, link: string, expiresAt: string } | null }>, myMember: { id: string } | null, seasons: Array<{ id: string, name: string | null, link: string, eveningCount: number, rules: { scoring: SeasonScoring, placePoints: Array<number>, bestOf: number | null, ranksGuests: boolean } }> }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type ChangeClubMutationVariables = Exact<{
  key: string;
  clubId: string;
  name?: string | null | undefined;
  isListed?: boolean | null | undefined;
}>;


export type ChangeClubMutation = { changeClub:
    | { id: string, name: string | null, link: string, isListed: boolean, createdAt: string, canOrganise: boolean, organisers: Array<{ playerId: string, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, organiserCode: { code: string, link: string, expiresAt: string } | null, members: Array<{ id: string, name: string | null, isActive: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, code: { code: string, link: string, expiresAt: string } | null }>, myMember: { id: string } | null, seasons: Array<{ id: string, name: string | null, link: string, eveningCount: number, rules: { scoring: SeasonScoring, placePoints: Array<number>, bestOf: number | null, ranksGuests: boolean } }> }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type InviteToClubMutationVariables = Exact<{
  key: string;
  clubId: string;
  memberId?: string | null | undefined;
}>;


export type InviteToClubMutation = { inviteToClub:
    | { id: string, name: string | null, link: string, isListed: boolean, createdAt: string, canOrganise: boolean, organisers: Array<{ playerId: string, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, organiserCode: { code: string, link: string, expiresAt: string } | null, members: Array<{ id: string, name: string | null, isActive: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, code: { code: string, link: string, expiresAt: string } | null }>, myMember: { id: string } | null, seasons: Array<{ id: string, name: string | null, link: string, eveningCount: number, rules: { scoring: SeasonScoring, placePoints: Array<number>, bestOf: number | null, ranksGuests: boolean } }> }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type WithdrawClubInvitationMutationVariables = Exact<{
  key: string;
  clubId: string;
  memberId?: string | null | undefined;
}>;


export type WithdrawClubInvitationMutation = { withdrawClubInvitation:
    | { id: string, name: string | null, link: string, isListed: boolean, createdAt: string, canOrganise: boolean, organisers: Array<{ playerId: string, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, organiserCode: { code: string, link: string, expiresAt: string } | null, members: Array<{ id: string, name: string | null, isActive: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, code: { code: string, link: string, expiresAt: string } | null }>, myMember: { id: string } | null, seasons: Array<{ id: string, name: string | null, link: string, eveningCount: number, rules: { scoring: SeasonScoring, placePoints: Array<number>, bestOf: number | null, ranksGuests: boolean } }> }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type AcceptClubInvitationMutationVariables = Exact<{
  key: string;
  code: string;
}>;


export type AcceptClubInvitationMutation = { acceptClubInvitation:
    | { id: string, name: string | null, link: string, isListed: boolean, createdAt: string, canOrganise: boolean, organisers: Array<{ playerId: string, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, organiserCode: { code: string, link: string, expiresAt: string } | null, members: Array<{ id: string, name: string | null, isActive: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, code: { code: string, link: string, expiresAt: string } | null }>, myMember: { id: string } | null, seasons: Array<{ id: string, name: string | null, link: string, eveningCount: number, rules: { scoring: SeasonScoring, placePoints: Array<number>, bestOf: number | null, ranksGuests: boolean } }> }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type RemoveClubOrganiserMutationVariables = Exact<{
  key: string;
  clubId: string;
  playerId: string;
}>;


export type RemoveClubOrganiserMutation = { removeClubOrganiser:
    | { id: string, name: string | null, link: string, isListed: boolean, createdAt: string, canOrganise: boolean, organisers: Array<{ playerId: string, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, organiserCode: { code: string, link: string, expiresAt: string } | null, members: Array<{ id: string, name: string | null, isActive: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, code: { code: string, link: string, expiresAt: string } | null }>, myMember: { id: string } | null, seasons: Array<{ id: string, name: string | null, link: string, eveningCount: number, rules: { scoring: SeasonScoring, placePoints: Array<number>, bestOf: number | null, ranksGuests: boolean } }> }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type AddClubMembersMutationVariables = Exact<{
  key: string;
  clubId: string;
  names: Array<string> | string;
}>;


export type AddClubMembersMutation = { addClubMembers:
    | { id: string, name: string | null, link: string, isListed: boolean, createdAt: string, canOrganise: boolean, organisers: Array<{ playerId: string, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, organiserCode: { code: string, link: string, expiresAt: string } | null, members: Array<{ id: string, name: string | null, isActive: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, code: { code: string, link: string, expiresAt: string } | null }>, myMember: { id: string } | null, seasons: Array<{ id: string, name: string | null, link: string, eveningCount: number, rules: { scoring: SeasonScoring, placePoints: Array<number>, bestOf: number | null, ranksGuests: boolean } }> }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type ChangeClubMemberMutationVariables = Exact<{
  key: string;
  clubId: string;
  memberId: string;
  name?: string | null | undefined;
  isActive?: boolean | null | undefined;
}>;


export type ChangeClubMemberMutation = { changeClubMember:
    | { id: string, name: string | null, link: string, isListed: boolean, createdAt: string, canOrganise: boolean, organisers: Array<{ playerId: string, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, organiserCode: { code: string, link: string, expiresAt: string } | null, members: Array<{ id: string, name: string | null, isActive: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, code: { code: string, link: string, expiresAt: string } | null }>, myMember: { id: string } | null, seasons: Array<{ id: string, name: string | null, link: string, eveningCount: number, rules: { scoring: SeasonScoring, placePoints: Array<number>, bestOf: number | null, ranksGuests: boolean } }> }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type EraseClubMemberMutationVariables = Exact<{
  key: string;
  clubId: string;
  memberId: string;
}>;


export type EraseClubMemberMutation = { eraseClubMember:
    | { id: string, name: string | null, link: string, isListed: boolean, createdAt: string, canOrganise: boolean, organisers: Array<{ playerId: string, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, organiserCode: { code: string, link: string, expiresAt: string } | null, members: Array<{ id: string, name: string | null, isActive: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, code: { code: string, link: string, expiresAt: string } | null }>, myMember: { id: string } | null, seasons: Array<{ id: string, name: string | null, link: string, eveningCount: number, rules: { scoring: SeasonScoring, placePoints: Array<number>, bestOf: number | null, ranksGuests: boolean } }> }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type UnlinkClubMemberMutationVariables = Exact<{
  key: string;
  clubId: string;
  memberId: string;
}>;


export type UnlinkClubMemberMutation = { unlinkClubMember:
    | { id: string, name: string | null, link: string, isListed: boolean, createdAt: string, canOrganise: boolean, organisers: Array<{ playerId: string, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, organiserCode: { code: string, link: string, expiresAt: string } | null, members: Array<{ id: string, name: string | null, isActive: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, code: { code: string, link: string, expiresAt: string } | null }>, myMember: { id: string } | null, seasons: Array<{ id: string, name: string | null, link: string, eveningCount: number, rules: { scoring: SeasonScoring, placePoints: Array<number>, bestOf: number | null, ranksGuests: boolean } }> }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type CreateSeasonMutationVariables = Exact<{
  key: string;
  clubId: string;
  name: string;
  rules?: SeasonRulesInput | null | undefined;
}>;


export type CreateSeasonMutation = { createSeason:
    | { id: string, name: string | null, link: string, isListed: boolean, createdAt: string, canOrganise: boolean, organisers: Array<{ playerId: string, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, organiserCode: { code: string, link: string, expiresAt: string } | null, members: Array<{ id: string, name: string | null, isActive: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, code: { code: string, link: string, expiresAt: string } | null }>, myMember: { id: string } | null, seasons: Array<{ id: string, name: string | null, link: string, eveningCount: number, rules: { scoring: SeasonScoring, placePoints: Array<number>, bestOf: number | null, ranksGuests: boolean } }> }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type ChangeSeasonMutationVariables = Exact<{
  key: string;
  clubId: string;
  seasonId: string;
  name?: string | null | undefined;
  rules?: SeasonRulesInput | null | undefined;
}>;


export type ChangeSeasonMutation = { changeSeason:
    | { id: string, name: string | null, link: string, isListed: boolean, createdAt: string, canOrganise: boolean, organisers: Array<{ playerId: string, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, organiserCode: { code: string, link: string, expiresAt: string } | null, members: Array<{ id: string, name: string | null, isActive: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, code: { code: string, link: string, expiresAt: string } | null }>, myMember: { id: string } | null, seasons: Array<{ id: string, name: string | null, link: string, eveningCount: number, rules: { scoring: SeasonScoring, placePoints: Array<number>, bestOf: number | null, ranksGuests: boolean } }> }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type DeleteSeasonMutationVariables = Exact<{
  key: string;
  clubId: string;
  seasonId: string;
}>;


export type DeleteSeasonMutation = { deleteSeason:
    | { id: string, name: string | null, link: string, isListed: boolean, createdAt: string, canOrganise: boolean, organisers: Array<{ playerId: string, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, organiserCode: { code: string, link: string, expiresAt: string } | null, members: Array<{ id: string, name: string | null, isActive: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, code: { code: string, link: string, expiresAt: string } | null }>, myMember: { id: string } | null, seasons: Array<{ id: string, name: string | null, link: string, eveningCount: number, rules: { scoring: SeasonScoring, placePoints: Array<number>, bestOf: number | null, ranksGuests: boolean } }> }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type CreateClubEveningMutationVariables = Exact<{
  key: string;
  clubId: string;
  seasonId?: string | null | undefined;
  name?: string | null | undefined;
  settings?: TournamentSettingsInput | null | undefined;
}>;


export type CreateClubEveningMutation = { createClubEvening:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, link: string, inviteCode: string | null }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type MoveClubEveningMutationVariables = Exact<{
  key: string;
  clubId: string;
  tournamentId: string;
  seasonId?: string | null | undefined;
}>;


export type MoveClubEveningMutation = { moveClubEvening:
    | { id: string, name: string | null, link: string, isListed: boolean, createdAt: string, canOrganise: boolean, organisers: Array<{ playerId: string, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, organiserCode: { code: string, link: string, expiresAt: string } | null, members: Array<{ id: string, name: string | null, isActive: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, code: { code: string, link: string, expiresAt: string } | null }>, myMember: { id: string } | null, seasons: Array<{ id: string, name: string | null, link: string, eveningCount: number, rules: { scoring: SeasonScoring, placePoints: Array<number>, bestOf: number | null, ranksGuests: boolean } }> }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type RemoveClubEveningMutationVariables = Exact<{
  key: string;
  clubId: string;
  tournamentId: string;
}>;


export type RemoveClubEveningMutation = { removeClubEvening:
    | { id: string, name: string | null, link: string, isListed: boolean, createdAt: string, canOrganise: boolean, organisers: Array<{ playerId: string, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, organiserCode: { code: string, link: string, expiresAt: string } | null, members: Array<{ id: string, name: string | null, isActive: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, code: { code: string, link: string, expiresAt: string } | null }>, myMember: { id: string } | null, seasons: Array<{ id: string, name: string | null, link: string, eveningCount: number, rules: { scoring: SeasonScoring, placePoints: Array<number>, bestOf: number | null, ranksGuests: boolean } }> }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type EnterClubMembersMutationVariables = Exact<{
  key: string;
  clubId: string;
  tournamentId: string;
  memberIds: Array<string> | string;
  pairCount?: number | null | undefined;
  partnerOf?: number | null | undefined;
}>;


export type EnterClubMembersMutation = { enterClubMembers:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, link: string, inviteCode: string | null }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type AssignClubGuestsMutationVariables = Exact<{
  key: string;
  clubId: string;
  tournamentId: string;
  guests: Array<GuestChoiceInput> | GuestChoiceInput;
}>;


export type AssignClubGuestsMutation = { assignClubGuests:
    | { id: string, name: string | null, link: string, isListed: boolean, createdAt: string, canOrganise: boolean, organisers: Array<{ playerId: string, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, organiserCode: { code: string, link: string, expiresAt: string } | null, members: Array<{ id: string, name: string | null, isActive: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, code: { code: string, link: string, expiresAt: string } | null }>, myMember: { id: string } | null, seasons: Array<{ id: string, name: string | null, link: string, eveningCount: number, rules: { scoring: SeasonScoring, placePoints: Array<number>, bestOf: number | null, ranksGuests: boolean } }> }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type CountingHandQueryVariables = Exact<{
  seed: number;
  players?: number;
}>;


export type CountingHandQuery = { countingHand: { dealer: number, sides: Array<number>, winner: number, steps: Array<{ cardCounts: Array<number>, claimant: number | null, faceUpCard: Card | null, opening: Opening | null, points: Array<number>, scored: number, side: number, talonSize: number, tricks: Array<number>, trumps: Suit, turn: number | null, announcement: { kind: AnnouncementKind, lapsed: boolean, seat: number, suit: Suit | null } | null, meld: { kind: MeldKind, points: number, seat: number, suit: Suit } | null, melds: Array<{ kind: MeldKind, points: number, seat: number, suit: Suit }>, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } | null, taken: { winner: number, plays: Array<{ card: Card | null, seat: number }> } | null, trick: Array<{ card: Card | null, counts: boolean, faceDown: boolean, seat: number }>, values: Array<{ card: Card, points: number }> }> } };

export type DealSetPlaceFragment = { kind: DealSetKind, setId: string, number: number, seat: number, endsAt: string };

export type DealPlayFragment = { kind: DealSetKind, setId: string, number: number, handId: string | null, isOriginal: boolean, score: number, entrant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }, outcome: { side: number, gain: number, points: Array<number>, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } } | null };

export type DealPlaysFragment = { nodes: Array<{ kind: DealSetKind, setId: string, number: number, handId: string | null, isOriginal: boolean, score: number, entrant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }, outcome: { side: number, gain: number, points: Array<number>, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } } | null }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } };

export type DealSetFragment = { id: string, kind: DealSetKind, link: string, isFromHand: boolean, endsAt: string, isOver: boolean, commitment: string | null, seed: string | null, nextCommitment: string | null, myScore: number | null, myShareLine: string | null, creator: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, deals: Array<{ number: number, seat: number, myState: AttemptState, myTableId: string | null, myPlay: { kind: DealSetKind, setId: string, number: number, handId: string | null, isOriginal: boolean, score: number, entrant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }, outcome: { side: number, gain: number, points: Array<number>, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } } | null } | null }> };

export type DealStandingFragment = { rank: number | null, score: number, deals: number, entrant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null } };

export type DealStandingsFragment = { nodes: Array<{ rank: number | null, score: number, deals: number, entrant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null } }>, mine: { rank: number | null, score: number, deals: number, entrant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null } } | null, pageInfo: { endCursor: string | null, hasNextPage: boolean } };

export type DailyDealsQueryVariables = Exact<{
  day?: string | null | undefined;
}>;


export type DailyDealsQuery = { dailyDeals: { id: string, kind: DealSetKind, link: string, isFromHand: boolean, endsAt: string, isOver: boolean, commitment: string | null, seed: string | null, nextCommitment: string | null, myScore: number | null, myShareLine: string | null, creator: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, deals: Array<{ number: number, seat: number, myState: AttemptState, myTableId: string | null, myPlay: { kind: DealSetKind, setId: string, number: number, handId: string | null, isOriginal: boolean, score: number, entrant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }, outcome: { side: number, gain: number, points: Array<number>, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } } | null } | null }> } };

export type StartDailyDealMutationVariables = Exact<{
  number: number;
  day?: string | null | undefined;
}>;


export type StartDailyDealMutation = { startDailyDeal:
    | { tableId: string, cursor: string }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type DailyStandingsQueryVariables = Exact<{
  day?: string | null | undefined;
  period?: DailyPeriod;
  clubId?: string | null | undefined;
  first?: number;
  after?: string | null | undefined;
}>;


export type DailyStandingsQuery = { dailyStandings: { nodes: Array<{ rank: number | null, score: number, deals: number, entrant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null } }>, mine: { rank: number | null, score: number, deals: number, entrant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null } } | null, pageInfo: { endCursor: string | null, hasNextPage: boolean } } };

export type MyDailyStreakQueryVariables = Exact<{ [key: string]: never; }>;


export type MyDailyStreakQuery = { myDailyStreak: number };

export type DealPlaysQueryVariables = Exact<{
  setId: string;
  number: number;
  first?: number;
  after?: string | null | undefined;
}>;


export type DealPlaysQuery = { dealPlays: { nodes: Array<{ kind: DealSetKind, setId: string, number: number, handId: string | null, isOriginal: boolean, score: number, entrant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }, outcome: { side: number, gain: number, points: Array<number>, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } } | null }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } };

export type DealPlayRecordsQueryVariables = Exact<{
  setId: string;
  number: number;
  after?: string | null | undefined;
}>;


export type DealPlayRecordsQuery = { dealPlays: { nodes: Array<{ hand: { id: string, record: Record<string, unknown> } | null }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } };

export type MyDealPlaysQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type MyDealPlaysQuery = { myData: { dealPlays: { nodes: Array<{ kind: DealSetKind, setId: string, number: number, handId: string | null, isOriginal: boolean, score: number, hand: { record: Record<string, unknown> } | null, entrant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }, outcome: { side: number, gain: number, points: Array<number>, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } } | null }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } } };

export type CreateChallengeMutationVariables = Exact<{
  key: string;
  handId?: string | null | undefined;
  deals?: number | null | undefined;
  rules?: RulesInput | null | undefined;
}>;


export type CreateChallengeMutation = { createChallenge:
    | { id: string, kind: DealSetKind, link: string, isFromHand: boolean, endsAt: string, isOver: boolean, commitment: string | null, seed: string | null, nextCommitment: string | null, myScore: number | null, myShareLine: string | null, creator: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, deals: Array<{ number: number, seat: number, myState: AttemptState, myTableId: string | null, myPlay: { kind: DealSetKind, setId: string, number: number, handId: string | null, isOriginal: boolean, score: number, entrant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }, outcome: { side: number, gain: number, points: Array<number>, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } } | null } | null }> }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type ChallengeQueryVariables = Exact<{
  id: string;
}>;


export type ChallengeQuery = { challenge: { id: string, kind: DealSetKind, link: string, isFromHand: boolean, endsAt: string, isOver: boolean, commitment: string | null, seed: string | null, nextCommitment: string | null, myScore: number | null, myShareLine: string | null, creator: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, deals: Array<{ number: number, seat: number, myState: AttemptState, myTableId: string | null, myPlay: { kind: DealSetKind, setId: string, number: number, handId: string | null, isOriginal: boolean, score: number, entrant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }, outcome: { side: number, gain: number, points: Array<number>, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } } | null } | null }> } };

export type StartChallengeDealMutationVariables = Exact<{
  challengeId: string;
  number: number;
}>;


export type StartChallengeDealMutation = { startChallengeDeal:
    | { tableId: string, cursor: string }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type ChallengeStandingsQueryVariables = Exact<{
  challengeId: string;
  first?: number;
  after?: string | null | undefined;
}>;


export type ChallengeStandingsQuery = { challengeStandings: { nodes: Array<{ rank: number | null, score: number, deals: number, entrant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null } }>, mine: { rank: number | null, score: number, deals: number, entrant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null } } | null, pageInfo: { endCursor: string | null, hasNextPage: boolean } } | null };

export type MyChallengesQueryVariables = Exact<{
  first?: number;
  after?: string | null | undefined;
}>;


export type MyChallengesQuery = { myChallenges: { nodes: Array<{ id: string, kind: DealSetKind, link: string, isFromHand: boolean, endsAt: string, isOver: boolean, commitment: string | null, seed: string | null, nextCommitment: string | null, myScore: number | null, myShareLine: string | null, creator: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, deals: Array<{ number: number, seat: number, myState: AttemptState, myTableId: string | null, myPlay: { kind: DealSetKind, setId: string, number: number, handId: string | null, isOriginal: boolean, score: number, entrant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }, outcome: { side: number, gain: number, points: Array<number>, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } } | null } | null }> }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } };

export type ChoiceFiguresFragment = { choice: DecisionChoice, card: CardKind | null, share: { count: number, high: number | null, low: number | null, total: number, value: number | null }, winRate: { count: number, high: number | null, low: number | null, total: number, value: number | null }, points: { count: number, high: number | null, low: number | null, total: number, value: number | null }, examples: Array<{ handId: string, step: number, seat: number, won: boolean }> };

export type DecisionFiguresFragment = { occasions: number, choices: Array<{ choice: DecisionChoice, card: CardKind | null, share: { count: number, high: number | null, low: number | null, total: number, value: number | null }, winRate: { count: number, high: number | null, low: number | null, total: number, value: number | null }, points: { count: number, high: number | null, low: number | null, total: number, value: number | null }, examples: Array<{ handId: string, step: number, seat: number, won: boolean }> }>, byCard: Array<{ choice: DecisionChoice, card: CardKind | null, share: { count: number, high: number | null, low: number | null, total: number, value: number | null }, winRate: { count: number, high: number | null, low: number | null, total: number, value: number | null }, points: { count: number, high: number | null, low: number | null, total: number, value: number | null }, examples: Array<{ handId: string, step: number, seat: number, won: boolean }> }> };

export type HandDecisionFragment = { kind: DecisionKind, step: number, seat: number, by: Decider, choice: DecisionChoice, card: CardKind | null, trumpsHeld: number | null, acesHeld: number | null };

export type DecisionReportQueryVariables = Exact<{
  kind: DecisionKind;
  filter?: DecisionFilter | null | undefined;
}>;


export type DecisionReportQuery = { decisionReport: { people: { occasions: number, choices: Array<{ choice: DecisionChoice, card: CardKind | null, share: { count: number, high: number | null, low: number | null, total: number, value: number | null }, winRate: { count: number, high: number | null, low: number | null, total: number, value: number | null }, points: { count: number, high: number | null, low: number | null, total: number, value: number | null }, examples: Array<{ handId: string, step: number, seat: number, won: boolean }> }>, byCard: Array<{ choice: DecisionChoice, card: CardKind | null, share: { count: number, high: number | null, low: number | null, total: number, value: number | null }, winRate: { count: number, high: number | null, low: number | null, total: number, value: number | null }, points: { count: number, high: number | null, low: number | null, total: number, value: number | null }, examples: Array<{ handId: string, step: number, seat: number, won: boolean }> }> }, bots: { occasions: number, choices: Array<{ choice: DecisionChoice, card: CardKind | null, share: { count: number, high: number | null, low: number | null, total: number, value: number | null }, winRate: { count: number, high: number | null, low: number | null, total: number, value: number | null }, points: { count: number, high: number | null, low: number | null, total: number, value: number | null }, examples: Array<{ handId: string, step: number, seat: number, won: boolean }> }>, byCard: Array<{ choice: DecisionChoice, card: CardKind | null, share: { count: number, high: number | null, low: number | null, total: number, value: number | null }, winRate: { count: number, high: number | null, low: number | null, total: number, value: number | null }, points: { count: number, high: number | null, low: number | null, total: number, value: number | null }, examples: Array<{ handId: string, step: number, seat: number, won: boolean }> }> } } };

export type HandDecisionsQueryVariables = Exact<{
  id: string;
}>;


export type HandDecisionsQuery = { finishedHand: { decisions: Array<{ kind: DecisionKind, step: number, seat: number, by: Decider, choice: DecisionChoice, card: CardKind | null, trumpsHeld: number | null, acesHeld: number | null }> } };

export type ImportHandsMutationVariables = Exact<{
  records: Array<Record<string, unknown>> | Record<string, unknown>;
  seat?: number | null | undefined;
}>;


export type ImportHandsMutation = { importHands:
    | { outcomes: Array<{ status: ImportStatus, handId: string | null, cause: string | null, retryAfterMs: number | null, leftOut: Array<{ key: string, reason: LeftOutReason, cause: string }> }> }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type MyImportsQueryVariables = Exact<{
  first?: number;
  after?: string | null | undefined;
}>;


export type MyImportsQuery = { myImports: { nodes: Array<{ id: string, imported: boolean, tableId: string | null, matchId: string | null, tournamentId: string | null, number: number, startedAt: string, endedAt: string, visibility: Visibility, dealer: number, trumps: Suit, points: Array<number>, tricks: Array<number>, gigackel: boolean, rulesRevision: number, sides: Array<number>, dealSet: { kind: DealSetKind, setId: string, number: number, seat: number, endsAt: string } | null, occupants: Array<{ botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null }, standing: { pool: number | null, scores: Array<number> } | null, proof: { commitment: string, cut: number | null, cutBy: CutBy, salts: Array<string | null>, seed: string } | null }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } };

export type ImporterQueryVariables = Exact<{
  id: string;
}>;


export type ImporterQuery = { finishedHand: { importer: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null } };

export type RemoveMyImportsMutationVariables = Exact<{
  handIds: Array<string> | string;
}>;


export type RemoveMyImportsMutation = { removeMyImports:
    | { handIds: Array<string> }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type RemoveImportMutationVariables = Exact<{
  key: string;
  handId: string;
  reason: string;
}>;


export type RemoveImportMutation = { removeImport:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, kind: ModerationActionKind, at: string, isConfirmed: boolean, grounds: string | null, moderatorId: string | null, playerId: string | null, scorePadId: string | null, tableId: string | null, handId: string | null, reportId: string | null, moderator: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, text: { id: string, kind: TextKind, at: string, text: string, isRemoved: boolean, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null } | null }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type MyImportedRecordsQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type MyImportedRecordsQuery = { myData: { imports: { nodes: Array<{ id: string, record: Record<string, unknown> }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } } };

export type TableLinkQueryVariables = Exact<{
  id: string;
}>;


export type TableLinkQuery = { table: { link: string | null } };

export type RulesLinkQueryVariables = Exact<{
  input: RulesInput;
}>;


export type RulesLinkQuery = { rules: { link: string } };

export type InvitationFromLinkQueryVariables = Exact<{
  link: string;
}>;


export type InvitationFromLinkQuery = { invitationFromLink: { tableId: string, inviteCode: string | null } };

export type RulesFromLinkQueryVariables = Exact<{
  link: string;
}>;


export type RulesFromLinkQuery = { rulesFromLink: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } };

export type SiteInfoFragment = { publicUrl: string | null, imprintUrl: string | null, privacyUrl: string | null, simulated: boolean, chatDays: number };

export type SiteQueryVariables = Exact<{ [key: string]: never; }>;


export type SiteQuery = { site: { publicUrl: string | null, imprintUrl: string | null, privacyUrl: string | null, simulated: boolean, chatDays: number } };

export type TableSummaryFragment = { id: string, name: string | null, createdAt: string, hostId: string | null, phase: LobbyPhase, freeSeats: number, settingsDigest: string, isPractice: boolean, dealSet: { kind: DealSetKind, setId: string, number: number, seat: number, endsAt: string } | null, tournament: { round: number, tableNumber: number } | null, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } }, occupants: Array<{ botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null } | null> };

export type MyTableFragment = { mySeat: number | null, isMyTurn: boolean, summary: { id: string, name: string | null, createdAt: string, hostId: string | null, phase: LobbyPhase, freeSeats: number, settingsDigest: string, isPractice: boolean, dealSet: { kind: DealSetKind, setId: string, number: number, seat: number, endsAt: string } | null, tournament: { round: number, tableNumber: number } | null, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } }, occupants: Array<{ botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null } | null> } };

export type RematchOfferFragment = { id: string, name: string | null, rematchOfId: string | null, hostId: string | null, mySeat: number | null, settingsDigest: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } }, agreedSettings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } | null, seats: Array<{ number: number, mustAgree: boolean, reservedForId: string | null, reservedFor: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, occupant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null } | null }>, rematchDeclines: Array<{ playerId: string, cause: DeclineCause, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }> };

export type LobbyQueryVariables = Exact<{
  filter?: LobbyFilter | null | undefined;
  first?: number;
  after?: string | null | undefined;
}>;


export type LobbyQuery = { lobby: { nodes: Array<{ id: string, name: string | null, createdAt: string, hostId: string | null, phase: LobbyPhase, freeSeats: number, settingsDigest: string, isPractice: boolean, dealSet: { kind: DealSetKind, setId: string, number: number, seat: number, endsAt: string } | null, tournament: { round: number, tableNumber: number } | null, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } }, occupants: Array<{ botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null } | null> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type LobbyUpdatesSubscriptionVariables = Exact<{
  filter?: LobbyFilter | null | undefined;
  first?: number;
  after?: string | null | undefined;
}>;


export type LobbyUpdatesSubscription = { lobbyUpdates: { ids: Array<string>, hasNextPage: boolean, endCursor: string | null, changed: Array<{ id: string, name: string | null, createdAt: string, hostId: string | null, phase: LobbyPhase, freeSeats: number, settingsDigest: string, isPractice: boolean, dealSet: { kind: DealSetKind, setId: string, number: number, seat: number, endsAt: string } | null, tournament: { round: number, tableNumber: number } | null, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } }, occupants: Array<{ botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null } | null> }> } };

export type MyTablesQueryVariables = Exact<{ [key: string]: never; }>;


export type MyTablesQuery = { myTables: Array<{ mySeat: number | null, isMyTurn: boolean, summary: { id: string, name: string | null, createdAt: string, hostId: string | null, phase: LobbyPhase, freeSeats: number, settingsDigest: string, isPractice: boolean, dealSet: { kind: DealSetKind, setId: string, number: number, seat: number, endsAt: string } | null, tournament: { round: number, tableNumber: number } | null, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } }, occupants: Array<{ botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null } | null> } }> };

export type MyTablesUpdatesSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type MyTablesUpdatesSubscription = { myTables: Array<{ mySeat: number | null, isMyTurn: boolean, summary: { id: string, name: string | null, createdAt: string, hostId: string | null, phase: LobbyPhase, freeSeats: number, settingsDigest: string, isPractice: boolean, dealSet: { kind: DealSetKind, setId: string, number: number, seat: number, endsAt: string } | null, tournament: { round: number, tableNumber: number } | null, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } }, occupants: Array<{ botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null } | null> } }> };

export type MyRematchOffersQueryVariables = Exact<{ [key: string]: never; }>;


export type MyRematchOffersQuery = { myRematchOffers: Array<{ id: string, name: string | null, rematchOfId: string | null, hostId: string | null, mySeat: number | null, settingsDigest: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } }, agreedSettings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } | null, seats: Array<{ number: number, mustAgree: boolean, reservedForId: string | null, reservedFor: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, occupant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null } | null }>, rematchDeclines: Array<{ playerId: string, cause: DeclineCause, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }> }> };

export type MyRematchOffersUpdatesSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type MyRematchOffersUpdatesSubscription = { myRematchOffers: Array<{ id: string, name: string | null, rematchOfId: string | null, hostId: string | null, mySeat: number | null, settingsDigest: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } }, agreedSettings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } | null, seats: Array<{ number: number, mustAgree: boolean, reservedForId: string | null, reservedFor: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, occupant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null } | null }>, rematchDeclines: Array<{ playerId: string, cause: DeclineCause, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }> }> };

export type TablePresenceFragment = { seats: Array<number>, playerIds: Array<string>, overdueSeat: number | null };

export type PresenceUpdatesSubscriptionVariables = Exact<{
  tableId: string;
  inviteCode?: string | null | undefined;
}>;


export type PresenceUpdatesSubscription = { presenceUpdates: { seats: Array<number>, playerIds: Array<string>, overdueSeat: number | null } };

export type OwnAbuseReportFragment = { id: string, kind: AbuseReportKind, at: string, isOpen: boolean, comment: string | null, scorePadId: string | null, tableId: string | null, tournamentId: string | null };

export type AbuseReportedFragment = { isNew: boolean, report: { id: string, kind: AbuseReportKind, at: string, isOpen: boolean, comment: string | null, scorePadId: string | null, tableId: string | null, tournamentId: string | null } };

export type ModeratedPlayerFragment = { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean };

export type ModeratedTextFragment = { id: string, kind: TextKind, at: string, text: string, isRemoved: boolean, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null };

export type ModerationActionFragment = { id: string, kind: ModerationActionKind, at: string, isConfirmed: boolean, grounds: string | null, moderatorId: string | null, playerId: string | null, scorePadId: string | null, tableId: string | null, handId: string | null, reportId: string | null, moderator: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, text: { id: string, kind: TextKind, at: string, text: string, isRemoved: boolean, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null } | null };

export type AbuseReportFragment = { id: string, kind: AbuseReportKind, at: string, isOpen: boolean, comment: string | null, scorePadId: string | null, tableId: string | null, tournamentId: string | null, scorePadNames: Array<string> | null, reporter: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, text: { id: string, kind: TextKind, at: string, text: string, isRemoved: boolean, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null } | null, context: Array<{ id: string, kind: TextKind, at: string, text: string, isRemoved: boolean, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null }>, members: Array<{ id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean }>, closedBy: { id: string, kind: ModerationActionKind, at: string, isConfirmed: boolean, grounds: string | null, moderatorId: string | null, playerId: string | null, scorePadId: string | null, tableId: string | null, handId: string | null, reportId: string | null, moderator: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, text: { id: string, kind: TextKind, at: string, text: string, isRemoved: boolean, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null } | null } | null };

export type ReportNameMutationVariables = Exact<{
  playerId: string;
  comment?: string | null | undefined;
}>;


export type ReportNameMutation = { reportName:
    | { isNew: boolean, report: { id: string, kind: AbuseReportKind, at: string, isOpen: boolean, comment: string | null, scorePadId: string | null, tableId: string | null, tournamentId: string | null } }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type ReportChatLineMutationVariables = Exact<{
  tableId: string;
  cursor: string;
  comment?: string | null | undefined;
}>;


export type ReportChatLineMutation = { reportChatLine:
    | { isNew: boolean, report: { id: string, kind: AbuseReportKind, at: string, isOpen: boolean, comment: string | null, scorePadId: string | null, tableId: string | null, tournamentId: string | null } }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type ReportTableMutationVariables = Exact<{
  tableId: string;
  inviteCode?: string | null | undefined;
  comment?: string | null | undefined;
}>;


export type ReportTableMutation = { reportTable:
    | { isNew: boolean, report: { id: string, kind: AbuseReportKind, at: string, isOpen: boolean, comment: string | null, scorePadId: string | null, tableId: string | null, tournamentId: string | null } }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type ReportScorePadMutationVariables = Exact<{
  scorePadId: string;
  comment?: string | null | undefined;
}>;


export type ReportScorePadMutation = { reportScorePad:
    | { isNew: boolean, report: { id: string, kind: AbuseReportKind, at: string, isOpen: boolean, comment: string | null, scorePadId: string | null, tableId: string | null, tournamentId: string | null } }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type ReportTournamentMutationVariables = Exact<{
  tournamentId: string;
  comment?: string | null | undefined;
}>;


export type ReportTournamentMutation = { reportTournament:
    | { isNew: boolean, report: { id: string, kind: AbuseReportKind, at: string, isOpen: boolean, comment: string | null, scorePadId: string | null, tableId: string | null, tournamentId: string | null } }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type ReportClubMutationVariables = Exact<{
  clubId: string;
  comment?: string | null | undefined;
}>;


export type ReportClubMutation = { reportClub:
    | { isNew: boolean, report: { id: string, kind: AbuseReportKind, at: string, isOpen: boolean, comment: string | null, scorePadId: string | null, tableId: string | null, tournamentId: string | null } }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type MyAbuseReportsQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type MyAbuseReportsQuery = { myData: { abuseReports: { nodes: Array<{ id: string, kind: AbuseReportKind, at: string, isOpen: boolean, comment: string | null, scorePadId: string | null, tableId: string | null, tournamentId: string | null }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } } };

export type IsModeratorQueryVariables = Exact<{ [key: string]: never; }>;


export type IsModeratorQuery = { myData: { isModerator: boolean } };

export type AbuseReportsQueryVariables = Exact<{
  closed?: boolean;
  first?: number;
  after?: string | null | undefined;
}>;


export type AbuseReportsQuery = { abuseReports: { nodes: Array<{ id: string, kind: AbuseReportKind, at: string, isOpen: boolean, comment: string | null, scorePadId: string | null, tableId: string | null, tournamentId: string | null, scorePadNames: Array<string> | null, reporter: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, text: { id: string, kind: TextKind, at: string, text: string, isRemoved: boolean, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null } | null, context: Array<{ id: string, kind: TextKind, at: string, text: string, isRemoved: boolean, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null }>, members: Array<{ id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean }>, closedBy: { id: string, kind: ModerationActionKind, at: string, isConfirmed: boolean, grounds: string | null, moderatorId: string | null, playerId: string | null, scorePadId: string | null, tableId: string | null, handId: string | null, reportId: string | null, moderator: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, text: { id: string, kind: TextKind, at: string, text: string, isRemoved: boolean, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null } | null } | null }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } };

export type AbuseReportQueryVariables = Exact<{
  id: string;
}>;


export type AbuseReportQuery = { abuseReport: { id: string, kind: AbuseReportKind, at: string, isOpen: boolean, comment: string | null, scorePadId: string | null, tableId: string | null, tournamentId: string | null, scorePadNames: Array<string> | null, reporter: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, text: { id: string, kind: TextKind, at: string, text: string, isRemoved: boolean, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null } | null, context: Array<{ id: string, kind: TextKind, at: string, text: string, isRemoved: boolean, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null }>, members: Array<{ id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean }>, closedBy: { id: string, kind: ModerationActionKind, at: string, isConfirmed: boolean, grounds: string | null, moderatorId: string | null, playerId: string | null, scorePadId: string | null, tableId: string | null, handId: string | null, reportId: string | null, moderator: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, text: { id: string, kind: TextKind, at: string, text: string, isRemoved: boolean, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null } | null } | null } };

export type BannedPlayersQueryVariables = Exact<{
  first?: number;
  after?: string | null | undefined;
}>;


export type BannedPlayersQuery = { bannedPlayers: { nodes: Array<{ id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } };

export type ModerationLogQueryVariables = Exact<{
  playerId?: string | null | undefined;
  first?: number;
  after?: string | null | undefined;
}>;


export type ModerationLogQuery = { moderationLog: { nodes: Array<{ id: string, kind: ModerationActionKind, at: string, isConfirmed: boolean, grounds: string | null, moderatorId: string | null, playerId: string | null, scorePadId: string | null, tableId: string | null, handId: string | null, reportId: string | null, moderator: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, text: { id: string, kind: TextKind, at: string, text: string, isRemoved: boolean, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null } | null }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } };

export type RemoveTextMutationVariables = Exact<{
  key: string;
  textId: string;
  reason: string;
}>;


export type RemoveTextMutation = { removeText:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, kind: ModerationActionKind, at: string, isConfirmed: boolean, grounds: string | null, moderatorId: string | null, playerId: string | null, scorePadId: string | null, tableId: string | null, handId: string | null, reportId: string | null, moderator: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, text: { id: string, kind: TextKind, at: string, text: string, isRemoved: boolean, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null } | null }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type ResetNameMutationVariables = Exact<{
  key: string;
  playerId: string;
  reason: string;
}>;


export type ResetNameMutation = { resetName:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, kind: ModerationActionKind, at: string, isConfirmed: boolean, grounds: string | null, moderatorId: string | null, playerId: string | null, scorePadId: string | null, tableId: string | null, handId: string | null, reportId: string | null, moderator: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, text: { id: string, kind: TextKind, at: string, text: string, isRemoved: boolean, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null } | null }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type RemoveScorePadMutationVariables = Exact<{
  key: string;
  scorePadId: string;
  reason: string;
}>;


export type RemoveScorePadMutation = { removeScorePad:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, kind: ModerationActionKind, at: string, isConfirmed: boolean, grounds: string | null, moderatorId: string | null, playerId: string | null, scorePadId: string | null, tableId: string | null, handId: string | null, reportId: string | null, moderator: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, text: { id: string, kind: TextKind, at: string, text: string, isRemoved: boolean, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null } | null }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type ForceCloseTableMutationVariables = Exact<{
  key: string;
  tableId: string;
  reason: string;
}>;


export type ForceCloseTableMutation = { forceCloseTable:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, kind: ModerationActionKind, at: string, isConfirmed: boolean, grounds: string | null, moderatorId: string | null, playerId: string | null, scorePadId: string | null, tableId: string | null, handId: string | null, reportId: string | null, moderator: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, text: { id: string, kind: TextKind, at: string, text: string, isRemoved: boolean, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null } | null }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type BanPlayerMutationVariables = Exact<{
  key: string;
  playerId: string;
  reason: string;
}>;


export type BanPlayerMutation = { banPlayer:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, kind: ModerationActionKind, at: string, isConfirmed: boolean, grounds: string | null, moderatorId: string | null, playerId: string | null, scorePadId: string | null, tableId: string | null, handId: string | null, reportId: string | null, moderator: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, text: { id: string, kind: TextKind, at: string, text: string, isRemoved: boolean, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null } | null }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type UnbanPlayerMutationVariables = Exact<{
  key: string;
  playerId: string;
  reason: string;
}>;


export type UnbanPlayerMutation = { unbanPlayer:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, kind: ModerationActionKind, at: string, isConfirmed: boolean, grounds: string | null, moderatorId: string | null, playerId: string | null, scorePadId: string | null, tableId: string | null, handId: string | null, reportId: string | null, moderator: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, text: { id: string, kind: TextKind, at: string, text: string, isRemoved: boolean, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null } | null }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type DismissReportMutationVariables = Exact<{
  key: string;
  reportId: string;
  reason: string;
}>;


export type DismissReportMutation = { dismissReport:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, kind: ModerationActionKind, at: string, isConfirmed: boolean, grounds: string | null, moderatorId: string | null, playerId: string | null, scorePadId: string | null, tableId: string | null, handId: string | null, reportId: string | null, moderator: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null, text: { id: string, kind: TextKind, at: string, text: string, isRemoved: boolean, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, isBanned: boolean } | null } | null }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type GiveSaltMutationVariables = Exact<{
  key: string;
  tableId: string;
  commitment: string;
  salt: string;
}>;


export type GiveSaltMutation = { giveSalt:
    | { tableId: string, cursor: string }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type CutMutationVariables = Exact<{
  key: string;
  tableId: string;
  lift: number;
}>;


export type CutMutation = { cut:
    | { tableId: string, cursor: string }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type KnockMutationVariables = Exact<{
  key: string;
  tableId: string;
}>;


export type KnockMutation = { knock:
    | { tableId: string, cursor: string }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type MoveMutationVariables = Exact<{
  key: string;
  tableId: string;
  seen: string;
  move: MoveInput;
}>;


export type MoveMutation = { move:
    | { cursor: string }
    | { rule: RuleId, code: FailureCode, reason: FailureReason | null, message: string }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type SignalMutationVariables = Exact<{
  key: string;
  tableId: string;
  signal: SignalInput;
}>;


export type SignalMutation = { signal:
    | { tableId: string, cursor: string }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type CallStandInMutationVariables = Exact<{
  key: string;
  tableId: string;
  seat: number;
}>;


export type CallStandInMutation = { callStandIn:
    | { tableId: string, cursor: string }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type TakeSeatBackMutationVariables = Exact<{
  key: string;
  tableId: string;
}>;


export type TakeSeatBackMutation = { takeSeatBack:
    | { tableId: string, cursor: string }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type TableChangeFragment = { cursor: string, hasMore: boolean, awaitedSeat: number | null, deadline: string | null, leavingAborts: boolean, points: Array<number> | null, events: Array<
    | { __typename: 'AnnouncementLapsed', seat: number, at: string, cursor: string }
    | { __typename: 'AusCalled', seat: number, standIn: boolean, upheld: boolean, at: string, cursor: string }
    | { __typename: 'BonusAwarded', bonus: Bonus, points: number, side: number, at: string, cursor: string }
    | { __typename: 'CardPlayed', card: Card | null, counts: boolean, faceDown: boolean, opening: Opening | null, seat: number, standIn: boolean, at: string, cursor: string }
    | { __typename: 'CardsDealt', dealer: number, hands: Array<Array<Card | null> | null>, knock: boolean, trumpCard: Card, at: string, cursor: string }
    | { __typename: 'CardsDrawn', at: string, cursor: string, draws: Array<{ card: Card | null, seat: number }> }
    | { __typename: 'ChatPosted', at: string, cursor: string, playerId: string, text: string | null, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }
    | { __typename: 'ClockStarted', deadline: string, seat: number, at: string, cursor: string }
    | { __typename: 'DeckCut', cut: number | null, handId: string, handNumber: number, seat: number, standIn: boolean, at: string, cursor: string }
    | { __typename: 'DissMelded', points: number, seat: number, standIn: boolean, at: string, cursor: string }
    | { __typename: 'FiveAnnounced', announcedSuit: Suit | null, announcement: AnnouncementKind, seat: number, standIn: boolean, at: string, cursor: string }
    | { __typename: 'HandEnded', gigackel: boolean, sidePoints: Array<number>, trickCards: Array<Array<Card>> | null, trickWinners: Array<number> | null, tricks: Array<number>, at: string, cursor: string, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } }
    | { __typename: 'HandScored', handId: string, handNumber: number, at: string, cursor: string, proof: { commitment: string, cut: number | null, cutBy: CutBy, salts: Array<string | null>, seed: string }, standing: { pool: number | null, scores: Array<number> } }
    | { __typename: 'HostChanged', hostId: string | null, at: string, cursor: string }
    | { __typename: 'MatchEnded', abortedBy: Array<number> | null, outcome: MatchOutcome, ranking: Array<number>, at: string, cursor: string }
    | { __typename: 'MatchStarted', dealer: number, matchId: string, at: string, cursor: string }
    | { __typename: 'MuteChanged', muted: boolean, mutedId: string, at: string, cursor: string }
    | { __typename: 'PairMelded', points: number, seat: number, standIn: boolean, suit: Suit, at: string, cursor: string }
    | { __typename: 'PauseChanged', paused: boolean, at: string, cursor: string }
    | { __typename: 'RematchDeclined', declineCause: DeclineCause, playerId: string, at: string, cursor: string }
    | { __typename: 'RematchOffered', playerId: string, tableId: string, at: string, cursor: string }
    | { __typename: 'SaltGiven', handNumber: number, playerId: string, at: string, cursor: string }
    | { __typename: 'SeatTaken', seat: number, at: string, cursor: string, occupant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null } }
    | { __typename: 'SeatTakenBack', seat: number, at: string, cursor: string }
    | { __typename: 'SeatVacated', seat: number, vacancyCause: VacancyCause, at: string, cursor: string }
    | { __typename: 'SeatsDrawn', order: Array<number>, at: string, cursor: string, cards: Array<{ card: Card | null, seat: number }> }
    | { __typename: 'SeedCommitted', commitment: string, handNumber: number, at: string, cursor: string }
    | { __typename: 'SettingsAgreed', playerId: string, at: string, cursor: string }
    | { __typename: 'SettingsChanged', at: string, cursor: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } }
    | { __typename: 'SideChallenged', seat: number, side: number, standIn: boolean, upheld: boolean, at: string, cursor: string }
    | { __typename: 'SignalSent', seat: number, seenBy: Array<number> | null, at: string, cursor: string, signal: { kind: SignalKind, suit: Suit | null } }
    | { __typename: 'StandInTookOver', calledBy: number | null, seat: number, at: string, cursor: string }
    | { __typename: 'TableClosed', closingCause: ClosingCause, at: string, cursor: string }
    | { __typename: 'TableCreated', at: string, cursor: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } }
    | { __typename: 'TrickTaken', seat: number, trickPoints: number | null, at: string, cursor: string, plays: Array<{ card: Card | null, seat: number }> }
    | { __typename: 'TrumpClaimed', seat: number, standIn: boolean, at: string, cursor: string }
    | { __typename: 'TrumpRobbed', automatic: boolean, claimant: number | null, robbedCard: Card, seat: number, standIn: boolean, at: string, cursor: string }
  >, legalMoves: Array<{ card: Card | null, side: number | null, suit: Suit | null, verb: Verb }>, refusedCards: Array<{ card: Card, rule: RuleId }>, seating: { inviteCode: string | null, mySeat: number | null, settingsDigest: string, agreedSettings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } | null, nextDeal: { commitment: string, handNumber: number, saltGiven: boolean } | null, seats: Array<{ mustAgree: boolean, number: number, reservedForId: string | null, side: number, standIn: boolean, occupant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null } | null }> } | null, firstTable?: { awaitedSeat: number | null, closed: boolean, createdAt: string, cursor: string, deadline: string | null, dealer: number | null, hostId: string | null, id: string, inviteCode: string | null, leavingAborts: boolean, matchId: string | null, mutedIds: Array<string>, mySeat: number | null, paused: boolean, phase: TablePhase, rematchId: string | null, rematchOfId: string | null, settingsDigest: string, agreedSettings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } | null, dealSet: { endsAt: string, kind: DealSetKind, number: number, seat: number, setId: string } | null, hand: { cardCounts: Array<number>, cards: Array<Card>, claimant: number | null, commitment: string | null, dealer: number, faceUpCard: Card | null, id: string, number: number, opening: Opening | null, points: Array<number> | null, talonSize: number, tricks: Array<number>, trumps: Suit, turn: number | null, announcement: { kind: AnnouncementKind, lapsed: boolean, seat: number, suit: Suit | null } | null, lastTrick: { winner: number, plays: Array<{ card: Card | null, seat: number }> } | null, legalMoves: Array<{ card: Card | null, side: number | null, suit: Suit | null, verb: Verb }>, melds: Array<{ kind: MeldKind, points: number, seat: number, suit: Suit }>, pastTricks: Array<{ winner: number, plays: Array<{ card: Card | null, seat: number }> }> | null, proof: { commitment: string, cut: number | null, cutBy: CutBy, salts: Array<string | null>, seed: string } | null, refusedCards: Array<{ card: Card, rule: RuleId }>, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } | null, trick: Array<{ card: Card | null, counts: boolean, faceDown: boolean, seat: number }> } | null, nextDeal: { commitment: string, handNumber: number, saltGiven: boolean } | null, practice: { handId: string, step: number } | null, rematchDeclines: Array<{ cause: DeclineCause, playerId: string }>, result: { abortedBy: Array<number> | null, outcome: MatchOutcome, ranking: Array<number> } | null, seats: Array<{ mustAgree: boolean, number: number, reservedForId: string | null, side: number, standIn: boolean, occupant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null } | null }>, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } }, standing: { pool: number | null, scores: Array<number> } | null, tournament: { round: number, tableNumber: number, tournamentId: string } | null } | null };

export type TableUpdatesSubscriptionVariables = Exact<{
  tableId: string;
  after?: string | null | undefined;
  inviteCode?: string | null | undefined;
  withTable?: boolean;
}>;


export type TableUpdatesSubscription = { tableUpdates: { short: string | null, long: { cursor: string, hasMore: boolean, awaitedSeat: number | null, deadline: string | null, leavingAborts: boolean, points: Array<number> | null, events: Array<
        | { __typename: 'AnnouncementLapsed', seat: number, at: string, cursor: string }
        | { __typename: 'AusCalled', seat: number, standIn: boolean, upheld: boolean, at: string, cursor: string }
        | { __typename: 'BonusAwarded', bonus: Bonus, points: number, side: number, at: string, cursor: string }
        | { __typename: 'CardPlayed', card: Card | null, counts: boolean, faceDown: boolean, opening: Opening | null, seat: number, standIn: boolean, at: string, cursor: string }
        | { __typename: 'CardsDealt', dealer: number, hands: Array<Array<Card | null> | null>, knock: boolean, trumpCard: Card, at: string, cursor: string }
        | { __typename: 'CardsDrawn', at: string, cursor: string, draws: Array<{ card: Card | null, seat: number }> }
        | { __typename: 'ChatPosted', at: string, cursor: string, playerId: string, text: string | null, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }
        | { __typename: 'ClockStarted', deadline: string, seat: number, at: string, cursor: string }
        | { __typename: 'DeckCut', cut: number | null, handId: string, handNumber: number, seat: number, standIn: boolean, at: string, cursor: string }
        | { __typename: 'DissMelded', points: number, seat: number, standIn: boolean, at: string, cursor: string }
        | { __typename: 'FiveAnnounced', announcedSuit: Suit | null, announcement: AnnouncementKind, seat: number, standIn: boolean, at: string, cursor: string }
        | { __typename: 'HandEnded', gigackel: boolean, sidePoints: Array<number>, trickCards: Array<Array<Card>> | null, trickWinners: Array<number> | null, tricks: Array<number>, at: string, cursor: string, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } }
        | { __typename: 'HandScored', handId: string, handNumber: number, at: string, cursor: string, proof: { commitment: string, cut: number | null, cutBy: CutBy, salts: Array<string | null>, seed: string }, standing: { pool: number | null, scores: Array<number> } }
        | { __typename: 'HostChanged', hostId: string | null, at: string, cursor: string }
        | { __typename: 'MatchEnded', abortedBy: Array<number> | null, outcome: MatchOutcome, ranking: Array<number>, at: string, cursor: string }
        | { __typename: 'MatchStarted', dealer: number, matchId: string, at: string, cursor: string }
        | { __typename: 'MuteChanged', muted: boolean, mutedId: string, at: string, cursor: string }
        | { __typename: 'PairMelded', points: number, seat: number, standIn: boolean, suit: Suit, at: string, cursor: string }
        | { __typename: 'PauseChanged', paused: boolean, at: string, cursor: string }
        | { __typename: 'RematchDeclined', declineCause: DeclineCause, playerId: string, at: string, cursor: string }
        | { __typename: 'RematchOffered', playerId: string, tableId: string, at: string, cursor: string }
        | { __typename: 'SaltGiven', handNumber: number, playerId: string, at: string, cursor: string }
        | { __typename: 'SeatTaken', seat: number, at: string, cursor: string, occupant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null } }
        | { __typename: 'SeatTakenBack', seat: number, at: string, cursor: string }
        | { __typename: 'SeatVacated', seat: number, vacancyCause: VacancyCause, at: string, cursor: string }
        | { __typename: 'SeatsDrawn', order: Array<number>, at: string, cursor: string, cards: Array<{ card: Card | null, seat: number }> }
        | { __typename: 'SeedCommitted', commitment: string, handNumber: number, at: string, cursor: string }
        | { __typename: 'SettingsAgreed', playerId: string, at: string, cursor: string }
        | { __typename: 'SettingsChanged', at: string, cursor: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } }
        | { __typename: 'SideChallenged', seat: number, side: number, standIn: boolean, upheld: boolean, at: string, cursor: string }
        | { __typename: 'SignalSent', seat: number, seenBy: Array<number> | null, at: string, cursor: string, signal: { kind: SignalKind, suit: Suit | null } }
        | { __typename: 'StandInTookOver', calledBy: number | null, seat: number, at: string, cursor: string }
        | { __typename: 'TableClosed', closingCause: ClosingCause, at: string, cursor: string }
        | { __typename: 'TableCreated', at: string, cursor: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } }
        | { __typename: 'TrickTaken', seat: number, trickPoints: number | null, at: string, cursor: string, plays: Array<{ card: Card | null, seat: number }> }
        | { __typename: 'TrumpClaimed', seat: number, standIn: boolean, at: string, cursor: string }
        | { __typename: 'TrumpRobbed', automatic: boolean, claimant: number | null, robbedCard: Card, seat: number, standIn: boolean, at: string, cursor: string }
      >, legalMoves: Array<{ card: Card | null, side: number | null, suit: Suit | null, verb: Verb }>, refusedCards: Array<{ card: Card, rule: RuleId }>, seating: { inviteCode: string | null, mySeat: number | null, settingsDigest: string, agreedSettings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } | null, nextDeal: { commitment: string, handNumber: number, saltGiven: boolean } | null, seats: Array<{ mustAgree: boolean, number: number, reservedForId: string | null, side: number, standIn: boolean, occupant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null } | null }> } | null, firstTable?: { awaitedSeat: number | null, closed: boolean, createdAt: string, cursor: string, deadline: string | null, dealer: number | null, hostId: string | null, id: string, inviteCode: string | null, leavingAborts: boolean, matchId: string | null, mutedIds: Array<string>, mySeat: number | null, paused: boolean, phase: TablePhase, rematchId: string | null, rematchOfId: string | null, settingsDigest: string, agreedSettings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } | null, dealSet: { endsAt: string, kind: DealSetKind, number: number, seat: number, setId: string } | null, hand: { cardCounts: Array<number>, cards: Array<Card>, claimant: number | null, commitment: string | null, dealer: number, faceUpCard: Card | null, id: string, number: number, opening: Opening | null, points: Array<number> | null, talonSize: number, tricks: Array<number>, trumps: Suit, turn: number | null, announcement: { kind: AnnouncementKind, lapsed: boolean, seat: number, suit: Suit | null } | null, lastTrick: { winner: number, plays: Array<{ card: Card | null, seat: number }> } | null, legalMoves: Array<{ card: Card | null, side: number | null, suit: Suit | null, verb: Verb }>, melds: Array<{ kind: MeldKind, points: number, seat: number, suit: Suit }>, pastTricks: Array<{ winner: number, plays: Array<{ card: Card | null, seat: number }> }> | null, proof: { commitment: string, cut: number | null, cutBy: CutBy, salts: Array<string | null>, seed: string } | null, refusedCards: Array<{ card: Card, rule: RuleId }>, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } | null, trick: Array<{ card: Card | null, counts: boolean, faceDown: boolean, seat: number }> } | null, nextDeal: { commitment: string, handNumber: number, saltGiven: boolean } | null, practice: { handId: string, step: number } | null, rematchDeclines: Array<{ cause: DeclineCause, playerId: string }>, result: { abortedBy: Array<number> | null, outcome: MatchOutcome, ranking: Array<number> } | null, seats: Array<{ mustAgree: boolean, number: number, reservedForId: string | null, side: number, standIn: boolean, occupant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null } | null }>, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } }, standing: { pool: number | null, scores: Array<number> } | null, tournament: { round: number, tableNumber: number, tournamentId: string } | null } | null } | null } };

export type PlayerFragment = { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string };

export type SignedInFragment = { token: string, expiresAt: string, recoveryCode: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } };

export type StatisticsFragment = { hands: number, wins: number, points: number, melds: number, twenties: number, forties: number, robs: number, ausCalls: number, falseAusCalls: number, gigackelGiven: number, gigackelTaken: number };

export type MeQueryVariables = Exact<{ [key: string]: never; }>;


export type MeQuery = { me: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } };

export type PlayerQueryVariables = Exact<{
  id: string;
}>;


export type PlayerQuery = { player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } };

export type StatisticsQueryVariables = Exact<{
  id: string;
  waitFor?: string | null | undefined;
}>;


export type StatisticsQuery = { player: { statistics: { hands: number, wins: number, points: number, melds: number, twenties: number, forties: number, robs: number, ausCalls: number, falseAusCalls: number, gigackelGiven: number, gigackelTaken: number } } };

export type SearchPlayersQueryVariables = Exact<{
  name: string;
  first?: number;
  after?: string | null | undefined;
}>;


export type SearchPlayersQuery = { playerSearch: { nodes: Array<{ id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } };

export type FindPlayersQueryVariables = Exact<{
  name: string;
  first?: number;
}>;


export type FindPlayersQuery = { players: Array<{ id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string }> };

export type BlockFragment = { playerId: string, since: string, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null };

export type MyBlocksQueryVariables = Exact<{ [key: string]: never; }>;


export type MyBlocksQuery = { myBlocks: Array<{ playerId: string, since: string, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }> };

export type BlockPlayerMutationVariables = Exact<{
  playerId: string;
}>;


export type BlockPlayerMutation = { blockPlayer:
    | { blocked: boolean }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type UnblockPlayerMutationVariables = Exact<{
  playerId: string;
}>;


export type UnblockPlayerMutation = { unblockPlayer:
    | { blocked: boolean }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type CreatePracticeTableMutationVariables = Exact<{
  key: string;
  handId: string;
  step: number;
  seat: number;
  level?: BotLevel;
}>;


export type CreatePracticeTableMutation = { createPracticeTable:
    | { tableId: string, cursor: string }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type HintedMoveFragment = { chance: number, error: number, move: { verb: Verb, card: Card | null, suit: Suit | null, side: number | null } };

export type HintFragment = { cursor: string, choice: { chance: number, error: number, move: { verb: Verb, card: Card | null, suit: Suit | null, side: number | null } }, alternatives: Array<{ chance: number, error: number, move: { verb: Verb, card: Card | null, suit: Suit | null, side: number | null } }> };

export type AskHintMutationVariables = Exact<{
  tableId: string;
}>;


export type AskHintMutation = { askHint:
    | { cursor: string, choice: { chance: number, error: number, move: { verb: Verb, card: Card | null, suit: Suit | null, side: number | null } }, alternatives: Array<{ chance: number, error: number, move: { verb: Verb, card: Card | null, suit: Suit | null, side: number | null } }> }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type PuzzleLineFragment = { chance: number, isGood: boolean, moves: Array<{ card: Card | null, side: number | null, suit: Suit | null, verb: Verb }>, reason: { kind: MistakeKind, card: Card | null, points: number | null, made: number, advised: number } | null };

export type PuzzleTryFragment = { puzzleId: string, at: string, isSolved: boolean, ratingBefore: number | null, ratingAfter: number | null, moves: Array<{ card: Card | null, side: number | null, suit: Suit | null, verb: Verb }> };

export type PuzzleStandingFragment = { rating: number, tries: number, solved: number };

export type PuzzleFragment = { id: string, source: PuzzleSource, rating: number | null, seat: number, dealer: number, sides: Array<number>, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, events: Array<
    | { __typename: 'AnnouncementLapsed', seat: number, at: string, cursor: string }
    | { __typename: 'AusCalled', seat: number, standIn: boolean, upheld: boolean, at: string, cursor: string }
    | { __typename: 'BonusAwarded', bonus: Bonus, points: number, side: number, at: string, cursor: string }
    | { __typename: 'CardPlayed', card: Card | null, counts: boolean, faceDown: boolean, opening: Opening | null, seat: number, standIn: boolean, at: string, cursor: string }
    | { __typename: 'CardsDealt', dealer: number, hands: Array<Array<Card | null> | null>, knock: boolean, trumpCard: Card, at: string, cursor: string }
    | { __typename: 'CardsDrawn', at: string, cursor: string, draws: Array<{ card: Card | null, seat: number }> }
    | { __typename: 'ChatPosted', at: string, cursor: string, playerId: string, text: string | null, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }
    | { __typename: 'ClockStarted', deadline: string, seat: number, at: string, cursor: string }
    | { __typename: 'DeckCut', cut: number | null, handId: string, handNumber: number, seat: number, standIn: boolean, at: string, cursor: string }
    | { __typename: 'DissMelded', points: number, seat: number, standIn: boolean, at: string, cursor: string }
    | { __typename: 'FiveAnnounced', announcedSuit: Suit | null, announcement: AnnouncementKind, seat: number, standIn: boolean, at: string, cursor: string }
    | { __typename: 'HandEnded', gigackel: boolean, sidePoints: Array<number>, trickCards: Array<Array<Card>> | null, trickWinners: Array<number> | null, tricks: Array<number>, at: string, cursor: string, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } }
    | { __typename: 'HandScored', handId: string, handNumber: number, at: string, cursor: string, proof: { commitment: string, cut: number | null, cutBy: CutBy, salts: Array<string | null>, seed: string }, standing: { pool: number | null, scores: Array<number> } }
    | { __typename: 'HostChanged', hostId: string | null, at: string, cursor: string }
    | { __typename: 'MatchEnded', abortedBy: Array<number> | null, outcome: MatchOutcome, ranking: Array<number>, at: string, cursor: string }
    | { __typename: 'MatchStarted', dealer: number, matchId: string, at: string, cursor: string }
    | { __typename: 'MuteChanged', muted: boolean, mutedId: string, at: string, cursor: string }
    | { __typename: 'PairMelded', points: number, seat: number, standIn: boolean, suit: Suit, at: string, cursor: string }
    | { __typename: 'PauseChanged', paused: boolean, at: string, cursor: string }
    | { __typename: 'RematchDeclined', declineCause: DeclineCause, playerId: string, at: string, cursor: string }
    | { __typename: 'RematchOffered', playerId: string, tableId: string, at: string, cursor: string }
    | { __typename: 'SaltGiven', handNumber: number, playerId: string, at: string, cursor: string }
    | { __typename: 'SeatTaken', seat: number, at: string, cursor: string, occupant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null } }
    | { __typename: 'SeatTakenBack', seat: number, at: string, cursor: string }
    | { __typename: 'SeatVacated', seat: number, vacancyCause: VacancyCause, at: string, cursor: string }
    | { __typename: 'SeatsDrawn', order: Array<number>, at: string, cursor: string, cards: Array<{ card: Card | null, seat: number }> }
    | { __typename: 'SeedCommitted', commitment: string, handNumber: number, at: string, cursor: string }
    | { __typename: 'SettingsAgreed', playerId: string, at: string, cursor: string }
    | { __typename: 'SettingsChanged', at: string, cursor: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } }
    | { __typename: 'SideChallenged', seat: number, side: number, standIn: boolean, upheld: boolean, at: string, cursor: string }
    | { __typename: 'SignalSent', seat: number, seenBy: Array<number> | null, at: string, cursor: string, signal: { kind: SignalKind, suit: Suit | null } }
    | { __typename: 'StandInTookOver', calledBy: number | null, seat: number, at: string, cursor: string }
    | { __typename: 'TableClosed', closingCause: ClosingCause, at: string, cursor: string }
    | { __typename: 'TableCreated', at: string, cursor: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } }
    | { __typename: 'TrickTaken', seat: number, trickPoints: number | null, at: string, cursor: string, plays: Array<{ card: Card | null, seat: number }> }
    | { __typename: 'TrumpClaimed', seat: number, standIn: boolean, at: string, cursor: string }
    | { __typename: 'TrumpRobbed', automatic: boolean, claimant: number | null, robbedCard: Card, seat: number, standIn: boolean, at: string, cursor: string }
  >, positions: Array<{ cardCounts: Array<number>, cards: Array<Card>, claimant: number | null, faceUpCard: Card | null, opening: Opening | null, points: Array<number> | null, talonSize: number, tricks: Array<number>, trumps: Suit, turn: number | null, announcement: { kind: AnnouncementKind, lapsed: boolean, seat: number, suit: Suit | null } | null, choices: Array<{ next: number | null, move: { card: Card | null, side: number | null, suit: Suit | null, verb: Verb } }>, melds: Array<{ kind: MeldKind, points: number, seat: number, suit: Suit }>, pastTricks: Array<{ winner: number, plays: Array<{ card: Card | null, seat: number }> }>, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } | null, trick: Array<{ card: Card | null, counts: boolean, faceDown: boolean, seat: number }> }>, firstTry: { puzzleId: string, at: string, isSolved: boolean, ratingBefore: number | null, ratingAfter: number | null, moves: Array<{ card: Card | null, side: number | null, suit: Suit | null, verb: Verb }> } | null, solution: { themes: Array<PuzzleTheme>, isExact: boolean, handId: string | null, step: number, lines: Array<{ chance: number, isGood: boolean, moves: Array<{ card: Card | null, side: number | null, suit: Suit | null, verb: Verb }>, reason: { kind: MistakeKind, card: Card | null, points: number | null, made: number, advised: number } | null }>, played: { card: Card | null, side: number | null, suit: Suit | null, verb: Verb } } | null };

export type PuzzleQueryVariables = Exact<{
  id: string;
}>;


export type PuzzleQuery = { puzzle: { id: string, source: PuzzleSource, rating: number | null, seat: number, dealer: number, sides: Array<number>, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, events: Array<
      | { __typename: 'AnnouncementLapsed', seat: number, at: string, cursor: string }
      | { __typename: 'AusCalled', seat: number, standIn: boolean, upheld: boolean, at: string, cursor: string }
      | { __typename: 'BonusAwarded', bonus: Bonus, points: number, side: number, at: string, cursor: string }
      | { __typename: 'CardPlayed', card: Card | null, counts: boolean, faceDown: boolean, opening: Opening | null, seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'CardsDealt', dealer: number, hands: Array<Array<Card | null> | null>, knock: boolean, trumpCard: Card, at: string, cursor: string }
      | { __typename: 'CardsDrawn', at: string, cursor: string, draws: Array<{ card: Card | null, seat: number }> }
      | { __typename: 'ChatPosted', at: string, cursor: string, playerId: string, text: string | null, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }
      | { __typename: 'ClockStarted', deadline: string, seat: number, at: string, cursor: string }
      | { __typename: 'DeckCut', cut: number | null, handId: string, handNumber: number, seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'DissMelded', points: number, seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'FiveAnnounced', announcedSuit: Suit | null, announcement: AnnouncementKind, seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'HandEnded', gigackel: boolean, sidePoints: Array<number>, trickCards: Array<Array<Card>> | null, trickWinners: Array<number> | null, tricks: Array<number>, at: string, cursor: string, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } }
      | { __typename: 'HandScored', handId: string, handNumber: number, at: string, cursor: string, proof: { commitment: string, cut: number | null, cutBy: CutBy, salts: Array<string | null>, seed: string }, standing: { pool: number | null, scores: Array<number> } }
      | { __typename: 'HostChanged', hostId: string | null, at: string, cursor: string }
      | { __typename: 'MatchEnded', abortedBy: Array<number> | null, outcome: MatchOutcome, ranking: Array<number>, at: string, cursor: string }
      | { __typename: 'MatchStarted', dealer: number, matchId: string, at: string, cursor: string }
      | { __typename: 'MuteChanged', muted: boolean, mutedId: string, at: string, cursor: string }
      | { __typename: 'PairMelded', points: number, seat: number, standIn: boolean, suit: Suit, at: string, cursor: string }
      | { __typename: 'PauseChanged', paused: boolean, at: string, cursor: string }
      | { __typename: 'RematchDeclined', declineCause: DeclineCause, playerId: string, at: string, cursor: string }
      | { __typename: 'RematchOffered', playerId: string, tableId: string, at: string, cursor: string }
      | { __typename: 'SaltGiven', handNumber: number, playerId: string, at: string, cursor: string }
      | { __typename: 'SeatTaken', seat: number, at: string, cursor: string, occupant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null } }
      | { __typename: 'SeatTakenBack', seat: number, at: string, cursor: string }
      | { __typename: 'SeatVacated', seat: number, vacancyCause: VacancyCause, at: string, cursor: string }
      | { __typename: 'SeatsDrawn', order: Array<number>, at: string, cursor: string, cards: Array<{ card: Card | null, seat: number }> }
      | { __typename: 'SeedCommitted', commitment: string, handNumber: number, at: string, cursor: string }
      | { __typename: 'SettingsAgreed', playerId: string, at: string, cursor: string }
      | { __typename: 'SettingsChanged', at: string, cursor: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } }
      | { __typename: 'SideChallenged', seat: number, side: number, standIn: boolean, upheld: boolean, at: string, cursor: string }
      | { __typename: 'SignalSent', seat: number, seenBy: Array<number> | null, at: string, cursor: string, signal: { kind: SignalKind, suit: Suit | null } }
      | { __typename: 'StandInTookOver', calledBy: number | null, seat: number, at: string, cursor: string }
      | { __typename: 'TableClosed', closingCause: ClosingCause, at: string, cursor: string }
      | { __typename: 'TableCreated', at: string, cursor: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } }
      | { __typename: 'TrickTaken', seat: number, trickPoints: number | null, at: string, cursor: string, plays: Array<{ card: Card | null, seat: number }> }
      | { __typename: 'TrumpClaimed', seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'TrumpRobbed', automatic: boolean, claimant: number | null, robbedCard: Card, seat: number, standIn: boolean, at: string, cursor: string }
    >, positions: Array<{ cardCounts: Array<number>, cards: Array<Card>, claimant: number | null, faceUpCard: Card | null, opening: Opening | null, points: Array<number> | null, talonSize: number, tricks: Array<number>, trumps: Suit, turn: number | null, announcement: { kind: AnnouncementKind, lapsed: boolean, seat: number, suit: Suit | null } | null, choices: Array<{ next: number | null, move: { card: Card | null, side: number | null, suit: Suit | null, verb: Verb } }>, melds: Array<{ kind: MeldKind, points: number, seat: number, suit: Suit }>, pastTricks: Array<{ winner: number, plays: Array<{ card: Card | null, seat: number }> }>, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } | null, trick: Array<{ card: Card | null, counts: boolean, faceDown: boolean, seat: number }> }>, firstTry: { puzzleId: string, at: string, isSolved: boolean, ratingBefore: number | null, ratingAfter: number | null, moves: Array<{ card: Card | null, side: number | null, suit: Suit | null, verb: Verb }> } | null, solution: { themes: Array<PuzzleTheme>, isExact: boolean, handId: string | null, step: number, lines: Array<{ chance: number, isGood: boolean, moves: Array<{ card: Card | null, side: number | null, suit: Suit | null, verb: Verb }>, reason: { kind: MistakeKind, card: Card | null, points: number | null, made: number, advised: number } | null }>, played: { card: Card | null, side: number | null, suit: Suit | null, verb: Verb } } | null } };

export type PuzzleOfTheDayQueryVariables = Exact<{ [key: string]: never; }>;


export type PuzzleOfTheDayQuery = { puzzleOfTheDay: { day: string, puzzle: { id: string, source: PuzzleSource, rating: number | null, seat: number, dealer: number, sides: Array<number>, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, events: Array<
        | { __typename: 'AnnouncementLapsed', seat: number, at: string, cursor: string }
        | { __typename: 'AusCalled', seat: number, standIn: boolean, upheld: boolean, at: string, cursor: string }
        | { __typename: 'BonusAwarded', bonus: Bonus, points: number, side: number, at: string, cursor: string }
        | { __typename: 'CardPlayed', card: Card | null, counts: boolean, faceDown: boolean, opening: Opening | null, seat: number, standIn: boolean, at: string, cursor: string }
        | { __typename: 'CardsDealt', dealer: number, hands: Array<Array<Card | null> | null>, knock: boolean, trumpCard: Card, at: string, cursor: string }
        | { __typename: 'CardsDrawn', at: string, cursor: string, draws: Array<{ card: Card | null, seat: number }> }
        | { __typename: 'ChatPosted', at: string, cursor: string, playerId: string, text: string | null, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }
        | { __typename: 'ClockStarted', deadline: string, seat: number, at: string, cursor: string }
        | { __typename: 'DeckCut', cut: number | null, handId: string, handNumber: number, seat: number, standIn: boolean, at: string, cursor: string }
        | { __typename: 'DissMelded', points: number, seat: number, standIn: boolean, at: string, cursor: string }
        | { __typename: 'FiveAnnounced', announcedSuit: Suit | null, announcement: AnnouncementKind, seat: number, standIn: boolean, at: string, cursor: string }
        | { __typename: 'HandEnded', gigackel: boolean, sidePoints: Array<number>, trickCards: Array<Array<Card>> | null, trickWinners: Array<number> | null, tricks: Array<number>, at: string, cursor: string, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } }
        | { __typename: 'HandScored', handId: string, handNumber: number, at: string, cursor: string, proof: { commitment: string, cut: number | null, cutBy: CutBy, salts: Array<string | null>, seed: string }, standing: { pool: number | null, scores: Array<number> } }
        | { __typename: 'HostChanged', hostId: string | null, at: string, cursor: string }
        | { __typename: 'MatchEnded', abortedBy: Array<number> | null, outcome: MatchOutcome, ranking: Array<number>, at: string, cursor: string }
        | { __typename: 'MatchStarted', dealer: number, matchId: string, at: string, cursor: string }
        | { __typename: 'MuteChanged', muted: boolean, mutedId: string, at: string, cursor: string }
        | { __typename: 'PairMelded', points: number, seat: number, standIn: boolean, suit: Suit, at: string, cursor: string }
        | { __typename: 'PauseChanged', paused: boolean, at: string, cursor: string }
        | { __typename: 'RematchDeclined', declineCause: DeclineCause, playerId: string, at: string, cursor: string }
        | { __typename: 'RematchOffered', playerId: string, tableId: string, at: string, cursor: string }
        | { __typename: 'SaltGiven', handNumber: number, playerId: string, at: string, cursor: string }
        | { __typename: 'SeatTaken', seat: number, at: string, cursor: string, occupant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null } }
        | { __typename: 'SeatTakenBack', seat: number, at: string, cursor: string }
        | { __typename: 'SeatVacated', seat: number, vacancyCause: VacancyCause, at: string, cursor: string }
        | { __typename: 'SeatsDrawn', order: Array<number>, at: string, cursor: string, cards: Array<{ card: Card | null, seat: number }> }
        | { __typename: 'SeedCommitted', commitment: string, handNumber: number, at: string, cursor: string }
        | { __typename: 'SettingsAgreed', playerId: string, at: string, cursor: string }
        | { __typename: 'SettingsChanged', at: string, cursor: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } }
        | { __typename: 'SideChallenged', seat: number, side: number, standIn: boolean, upheld: boolean, at: string, cursor: string }
        | { __typename: 'SignalSent', seat: number, seenBy: Array<number> | null, at: string, cursor: string, signal: { kind: SignalKind, suit: Suit | null } }
        | { __typename: 'StandInTookOver', calledBy: number | null, seat: number, at: string, cursor: string }
        | { __typename: 'TableClosed', closingCause: ClosingCause, at: string, cursor: string }
        | { __typename: 'TableCreated', at: string, cursor: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } }
        | { __typename: 'TrickTaken', seat: number, trickPoints: number | null, at: string, cursor: string, plays: Array<{ card: Card | null, seat: number }> }
        | { __typename: 'TrumpClaimed', seat: number, standIn: boolean, at: string, cursor: string }
        | { __typename: 'TrumpRobbed', automatic: boolean, claimant: number | null, robbedCard: Card, seat: number, standIn: boolean, at: string, cursor: string }
      >, positions: Array<{ cardCounts: Array<number>, cards: Array<Card>, claimant: number | null, faceUpCard: Card | null, opening: Opening | null, points: Array<number> | null, talonSize: number, tricks: Array<number>, trumps: Suit, turn: number | null, announcement: { kind: AnnouncementKind, lapsed: boolean, seat: number, suit: Suit | null } | null, choices: Array<{ next: number | null, move: { card: Card | null, side: number | null, suit: Suit | null, verb: Verb } }>, melds: Array<{ kind: MeldKind, points: number, seat: number, suit: Suit }>, pastTricks: Array<{ winner: number, plays: Array<{ card: Card | null, seat: number }> }>, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } | null, trick: Array<{ card: Card | null, counts: boolean, faceDown: boolean, seat: number }> }>, firstTry: { puzzleId: string, at: string, isSolved: boolean, ratingBefore: number | null, ratingAfter: number | null, moves: Array<{ card: Card | null, side: number | null, suit: Suit | null, verb: Verb }> } | null, solution: { themes: Array<PuzzleTheme>, isExact: boolean, handId: string | null, step: number, lines: Array<{ chance: number, isGood: boolean, moves: Array<{ card: Card | null, side: number | null, suit: Suit | null, verb: Verb }>, reason: { kind: MistakeKind, card: Card | null, points: number | null, made: number, advised: number } | null }>, played: { card: Card | null, side: number | null, suit: Suit | null, verb: Verb } } | null } } };

export type NextPuzzleQueryVariables = Exact<{
  theme?: PuzzleTheme | null | undefined;
}>;


export type NextPuzzleQuery = { nextPuzzle: { id: string, source: PuzzleSource, rating: number | null, seat: number, dealer: number, sides: Array<number>, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, events: Array<
      | { __typename: 'AnnouncementLapsed', seat: number, at: string, cursor: string }
      | { __typename: 'AusCalled', seat: number, standIn: boolean, upheld: boolean, at: string, cursor: string }
      | { __typename: 'BonusAwarded', bonus: Bonus, points: number, side: number, at: string, cursor: string }
      | { __typename: 'CardPlayed', card: Card | null, counts: boolean, faceDown: boolean, opening: Opening | null, seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'CardsDealt', dealer: number, hands: Array<Array<Card | null> | null>, knock: boolean, trumpCard: Card, at: string, cursor: string }
      | { __typename: 'CardsDrawn', at: string, cursor: string, draws: Array<{ card: Card | null, seat: number }> }
      | { __typename: 'ChatPosted', at: string, cursor: string, playerId: string, text: string | null, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }
      | { __typename: 'ClockStarted', deadline: string, seat: number, at: string, cursor: string }
      | { __typename: 'DeckCut', cut: number | null, handId: string, handNumber: number, seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'DissMelded', points: number, seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'FiveAnnounced', announcedSuit: Suit | null, announcement: AnnouncementKind, seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'HandEnded', gigackel: boolean, sidePoints: Array<number>, trickCards: Array<Array<Card>> | null, trickWinners: Array<number> | null, tricks: Array<number>, at: string, cursor: string, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } }
      | { __typename: 'HandScored', handId: string, handNumber: number, at: string, cursor: string, proof: { commitment: string, cut: number | null, cutBy: CutBy, salts: Array<string | null>, seed: string }, standing: { pool: number | null, scores: Array<number> } }
      | { __typename: 'HostChanged', hostId: string | null, at: string, cursor: string }
      | { __typename: 'MatchEnded', abortedBy: Array<number> | null, outcome: MatchOutcome, ranking: Array<number>, at: string, cursor: string }
      | { __typename: 'MatchStarted', dealer: number, matchId: string, at: string, cursor: string }
      | { __typename: 'MuteChanged', muted: boolean, mutedId: string, at: string, cursor: string }
      | { __typename: 'PairMelded', points: number, seat: number, standIn: boolean, suit: Suit, at: string, cursor: string }
      | { __typename: 'PauseChanged', paused: boolean, at: string, cursor: string }
      | { __typename: 'RematchDeclined', declineCause: DeclineCause, playerId: string, at: string, cursor: string }
      | { __typename: 'RematchOffered', playerId: string, tableId: string, at: string, cursor: string }
      | { __typename: 'SaltGiven', handNumber: number, playerId: string, at: string, cursor: string }
      | { __typename: 'SeatTaken', seat: number, at: string, cursor: string, occupant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null } }
      | { __typename: 'SeatTakenBack', seat: number, at: string, cursor: string }
      | { __typename: 'SeatVacated', seat: number, vacancyCause: VacancyCause, at: string, cursor: string }
      | { __typename: 'SeatsDrawn', order: Array<number>, at: string, cursor: string, cards: Array<{ card: Card | null, seat: number }> }
      | { __typename: 'SeedCommitted', commitment: string, handNumber: number, at: string, cursor: string }
      | { __typename: 'SettingsAgreed', playerId: string, at: string, cursor: string }
      | { __typename: 'SettingsChanged', at: string, cursor: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } }
      | { __typename: 'SideChallenged', seat: number, side: number, standIn: boolean, upheld: boolean, at: string, cursor: string }
      | { __typename: 'SignalSent', seat: number, seenBy: Array<number> | null, at: string, cursor: string, signal: { kind: SignalKind, suit: Suit | null } }
      | { __typename: 'StandInTookOver', calledBy: number | null, seat: number, at: string, cursor: string }
      | { __typename: 'TableClosed', closingCause: ClosingCause, at: string, cursor: string }
      | { __typename: 'TableCreated', at: string, cursor: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } }
      | { __typename: 'TrickTaken', seat: number, trickPoints: number | null, at: string, cursor: string, plays: Array<{ card: Card | null, seat: number }> }
      | { __typename: 'TrumpClaimed', seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'TrumpRobbed', automatic: boolean, claimant: number | null, robbedCard: Card, seat: number, standIn: boolean, at: string, cursor: string }
    >, positions: Array<{ cardCounts: Array<number>, cards: Array<Card>, claimant: number | null, faceUpCard: Card | null, opening: Opening | null, points: Array<number> | null, talonSize: number, tricks: Array<number>, trumps: Suit, turn: number | null, announcement: { kind: AnnouncementKind, lapsed: boolean, seat: number, suit: Suit | null } | null, choices: Array<{ next: number | null, move: { card: Card | null, side: number | null, suit: Suit | null, verb: Verb } }>, melds: Array<{ kind: MeldKind, points: number, seat: number, suit: Suit }>, pastTricks: Array<{ winner: number, plays: Array<{ card: Card | null, seat: number }> }>, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } | null, trick: Array<{ card: Card | null, counts: boolean, faceDown: boolean, seat: number }> }>, firstTry: { puzzleId: string, at: string, isSolved: boolean, ratingBefore: number | null, ratingAfter: number | null, moves: Array<{ card: Card | null, side: number | null, suit: Suit | null, verb: Verb }> } | null, solution: { themes: Array<PuzzleTheme>, isExact: boolean, handId: string | null, step: number, lines: Array<{ chance: number, isGood: boolean, moves: Array<{ card: Card | null, side: number | null, suit: Suit | null, verb: Verb }>, reason: { kind: MistakeKind, card: Card | null, points: number | null, made: number, advised: number } | null }>, played: { card: Card | null, side: number | null, suit: Suit | null, verb: Verb } } | null } | null };

export type NextMistakeQueryVariables = Exact<{ [key: string]: never; }>;


export type NextMistakeQuery = { nextMistake: { id: string, source: PuzzleSource, rating: number | null, seat: number, dealer: number, sides: Array<number>, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, events: Array<
      | { __typename: 'AnnouncementLapsed', seat: number, at: string, cursor: string }
      | { __typename: 'AusCalled', seat: number, standIn: boolean, upheld: boolean, at: string, cursor: string }
      | { __typename: 'BonusAwarded', bonus: Bonus, points: number, side: number, at: string, cursor: string }
      | { __typename: 'CardPlayed', card: Card | null, counts: boolean, faceDown: boolean, opening: Opening | null, seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'CardsDealt', dealer: number, hands: Array<Array<Card | null> | null>, knock: boolean, trumpCard: Card, at: string, cursor: string }
      | { __typename: 'CardsDrawn', at: string, cursor: string, draws: Array<{ card: Card | null, seat: number }> }
      | { __typename: 'ChatPosted', at: string, cursor: string, playerId: string, text: string | null, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }
      | { __typename: 'ClockStarted', deadline: string, seat: number, at: string, cursor: string }
      | { __typename: 'DeckCut', cut: number | null, handId: string, handNumber: number, seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'DissMelded', points: number, seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'FiveAnnounced', announcedSuit: Suit | null, announcement: AnnouncementKind, seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'HandEnded', gigackel: boolean, sidePoints: Array<number>, trickCards: Array<Array<Card>> | null, trickWinners: Array<number> | null, tricks: Array<number>, at: string, cursor: string, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } }
      | { __typename: 'HandScored', handId: string, handNumber: number, at: string, cursor: string, proof: { commitment: string, cut: number | null, cutBy: CutBy, salts: Array<string | null>, seed: string }, standing: { pool: number | null, scores: Array<number> } }
      | { __typename: 'HostChanged', hostId: string | null, at: string, cursor: string }
      | { __typename: 'MatchEnded', abortedBy: Array<number> | null, outcome: MatchOutcome, ranking: Array<number>, at: string, cursor: string }
      | { __typename: 'MatchStarted', dealer: number, matchId: string, at: string, cursor: string }
      | { __typename: 'MuteChanged', muted: boolean, mutedId: string, at: string, cursor: string }
      | { __typename: 'PairMelded', points: number, seat: number, standIn: boolean, suit: Suit, at: string, cursor: string }
      | { __typename: 'PauseChanged', paused: boolean, at: string, cursor: string }
      | { __typename: 'RematchDeclined', declineCause: DeclineCause, playerId: string, at: string, cursor: string }
      | { __typename: 'RematchOffered', playerId: string, tableId: string, at: string, cursor: string }
      | { __typename: 'SaltGiven', handNumber: number, playerId: string, at: string, cursor: string }
      | { __typename: 'SeatTaken', seat: number, at: string, cursor: string, occupant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null } }
      | { __typename: 'SeatTakenBack', seat: number, at: string, cursor: string }
      | { __typename: 'SeatVacated', seat: number, vacancyCause: VacancyCause, at: string, cursor: string }
      | { __typename: 'SeatsDrawn', order: Array<number>, at: string, cursor: string, cards: Array<{ card: Card | null, seat: number }> }
      | { __typename: 'SeedCommitted', commitment: string, handNumber: number, at: string, cursor: string }
      | { __typename: 'SettingsAgreed', playerId: string, at: string, cursor: string }
      | { __typename: 'SettingsChanged', at: string, cursor: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } }
      | { __typename: 'SideChallenged', seat: number, side: number, standIn: boolean, upheld: boolean, at: string, cursor: string }
      | { __typename: 'SignalSent', seat: number, seenBy: Array<number> | null, at: string, cursor: string, signal: { kind: SignalKind, suit: Suit | null } }
      | { __typename: 'StandInTookOver', calledBy: number | null, seat: number, at: string, cursor: string }
      | { __typename: 'TableClosed', closingCause: ClosingCause, at: string, cursor: string }
      | { __typename: 'TableCreated', at: string, cursor: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } }
      | { __typename: 'TrickTaken', seat: number, trickPoints: number | null, at: string, cursor: string, plays: Array<{ card: Card | null, seat: number }> }
      | { __typename: 'TrumpClaimed', seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'TrumpRobbed', automatic: boolean, claimant: number | null, robbedCard: Card, seat: number, standIn: boolean, at: string, cursor: string }
    >, positions: Array<{ cardCounts: Array<number>, cards: Array<Card>, claimant: number | null, faceUpCard: Card | null, opening: Opening | null, points: Array<number> | null, talonSize: number, tricks: Array<number>, trumps: Suit, turn: number | null, announcement: { kind: AnnouncementKind, lapsed: boolean, seat: number, suit: Suit | null } | null, choices: Array<{ next: number | null, move: { card: Card | null, side: number | null, suit: Suit | null, verb: Verb } }>, melds: Array<{ kind: MeldKind, points: number, seat: number, suit: Suit }>, pastTricks: Array<{ winner: number, plays: Array<{ card: Card | null, seat: number }> }>, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } | null, trick: Array<{ card: Card | null, counts: boolean, faceDown: boolean, seat: number }> }>, firstTry: { puzzleId: string, at: string, isSolved: boolean, ratingBefore: number | null, ratingAfter: number | null, moves: Array<{ card: Card | null, side: number | null, suit: Suit | null, verb: Verb }> } | null, solution: { themes: Array<PuzzleTheme>, isExact: boolean, handId: string | null, step: number, lines: Array<{ chance: number, isGood: boolean, moves: Array<{ card: Card | null, side: number | null, suit: Suit | null, verb: Verb }>, reason: { kind: MistakeKind, card: Card | null, points: number | null, made: number, advised: number } | null }>, played: { card: Card | null, side: number | null, suit: Suit | null, verb: Verb } } | null } | null };

export type PuzzleReplayQueryVariables = Exact<{
  id: string;
}>;


export type PuzzleReplayQuery = { puzzleReplay: { events: Array<
      | { __typename: 'AnnouncementLapsed', seat: number, at: string, cursor: string }
      | { __typename: 'AusCalled', seat: number, standIn: boolean, upheld: boolean, at: string, cursor: string }
      | { __typename: 'BonusAwarded', bonus: Bonus, points: number, side: number, at: string, cursor: string }
      | { __typename: 'CardPlayed', card: Card | null, counts: boolean, faceDown: boolean, opening: Opening | null, seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'CardsDealt', dealer: number, hands: Array<Array<Card | null> | null>, knock: boolean, trumpCard: Card, at: string, cursor: string }
      | { __typename: 'CardsDrawn', at: string, cursor: string, draws: Array<{ card: Card | null, seat: number }> }
      | { __typename: 'ChatPosted', at: string, cursor: string, playerId: string, text: string | null, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }
      | { __typename: 'ClockStarted', deadline: string, seat: number, at: string, cursor: string }
      | { __typename: 'DeckCut', cut: number | null, handId: string, handNumber: number, seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'DissMelded', points: number, seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'FiveAnnounced', announcedSuit: Suit | null, announcement: AnnouncementKind, seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'HandEnded', gigackel: boolean, sidePoints: Array<number>, trickCards: Array<Array<Card>> | null, trickWinners: Array<number> | null, tricks: Array<number>, at: string, cursor: string, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } }
      | { __typename: 'HandScored', handId: string, handNumber: number, at: string, cursor: string, proof: { commitment: string, cut: number | null, cutBy: CutBy, salts: Array<string | null>, seed: string }, standing: { pool: number | null, scores: Array<number> } }
      | { __typename: 'HostChanged', hostId: string | null, at: string, cursor: string }
      | { __typename: 'MatchEnded', abortedBy: Array<number> | null, outcome: MatchOutcome, ranking: Array<number>, at: string, cursor: string }
      | { __typename: 'MatchStarted', dealer: number, matchId: string, at: string, cursor: string }
      | { __typename: 'MuteChanged', muted: boolean, mutedId: string, at: string, cursor: string }
      | { __typename: 'PairMelded', points: number, seat: number, standIn: boolean, suit: Suit, at: string, cursor: string }
      | { __typename: 'PauseChanged', paused: boolean, at: string, cursor: string }
      | { __typename: 'RematchDeclined', declineCause: DeclineCause, playerId: string, at: string, cursor: string }
      | { __typename: 'RematchOffered', playerId: string, tableId: string, at: string, cursor: string }
      | { __typename: 'SaltGiven', handNumber: number, playerId: string, at: string, cursor: string }
      | { __typename: 'SeatTaken', seat: number, at: string, cursor: string, occupant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null } }
      | { __typename: 'SeatTakenBack', seat: number, at: string, cursor: string }
      | { __typename: 'SeatVacated', seat: number, vacancyCause: VacancyCause, at: string, cursor: string }
      | { __typename: 'SeatsDrawn', order: Array<number>, at: string, cursor: string, cards: Array<{ card: Card | null, seat: number }> }
      | { __typename: 'SeedCommitted', commitment: string, handNumber: number, at: string, cursor: string }
      | { __typename: 'SettingsAgreed', playerId: string, at: string, cursor: string }
      | { __typename: 'SettingsChanged', at: string, cursor: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } }
      | { __typename: 'SideChallenged', seat: number, side: number, standIn: boolean, upheld: boolean, at: string, cursor: string }
      | { __typename: 'SignalSent', seat: number, seenBy: Array<number> | null, at: string, cursor: string, signal: { kind: SignalKind, suit: Suit | null } }
      | { __typename: 'StandInTookOver', calledBy: number | null, seat: number, at: string, cursor: string }
      | { __typename: 'TableClosed', closingCause: ClosingCause, at: string, cursor: string }
      | { __typename: 'TableCreated', at: string, cursor: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } }
      | { __typename: 'TrickTaken', seat: number, trickPoints: number | null, at: string, cursor: string, plays: Array<{ card: Card | null, seat: number }> }
      | { __typename: 'TrumpClaimed', seat: number, standIn: boolean, at: string, cursor: string }
      | { __typename: 'TrumpRobbed', automatic: boolean, claimant: number | null, robbedCard: Card, seat: number, standIn: boolean, at: string, cursor: string }
    >, states: Array<{ at: string, cardCounts: Array<number>, claimant: number | null, faceUpCard: Card | null, hands: Array<Array<Card | null> | null>, opening: Opening | null, points: Array<number>, step: number, talon: Array<Card> | null, talonSize: number, tricks: Array<number>, trumps: Suit, turn: number | null, announcement: { kind: AnnouncementKind, lapsed: boolean, seat: number, suit: Suit | null } | null, melds: Array<{ kind: MeldKind, points: number, seat: number, suit: Suit }>, pastTricks: Array<{ winner: number, plays: Array<{ card: Card | null, seat: number }> }>, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } | null, trick: Array<{ card: Card | null, counts: boolean, faceDown: boolean, seat: number }> }> } | null };

export type MyPuzzleStandingQueryVariables = Exact<{ [key: string]: never; }>;


export type MyPuzzleStandingQuery = { myData: { puzzleStanding: { rating: number, tries: number, solved: number } } };

export type MyPuzzleTriesQueryVariables = Exact<{
  first?: number;
  after?: string | null | undefined;
}>;


export type MyPuzzleTriesQuery = { myData: { puzzleTries: { nodes: Array<{ puzzleId: string, at: string, isSolved: boolean, ratingBefore: number | null, ratingAfter: number | null, moves: Array<{ card: Card | null, side: number | null, suit: Suit | null, verb: Verb }> }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } } };

export type AnswerPuzzleMutationVariables = Exact<{
  id: string;
  moves: Array<MoveInput> | MoveInput;
}>;


export type AnswerPuzzleMutation = { answerPuzzle:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { isSolved: boolean, line: { chance: number, isGood: boolean, moves: Array<{ card: Card | null, side: number | null, suit: Suit | null, verb: Verb }>, reason: { kind: MistakeKind, card: Card | null, points: number | null, made: number, advised: number } | null } | null, puzzle: { id: string, source: PuzzleSource, rating: number | null, seat: number, dealer: number, sides: Array<number>, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, events: Array<
          | { __typename: 'AnnouncementLapsed', seat: number, at: string, cursor: string }
          | { __typename: 'AusCalled', seat: number, standIn: boolean, upheld: boolean, at: string, cursor: string }
          | { __typename: 'BonusAwarded', bonus: Bonus, points: number, side: number, at: string, cursor: string }
          | { __typename: 'CardPlayed', card: Card | null, counts: boolean, faceDown: boolean, opening: Opening | null, seat: number, standIn: boolean, at: string, cursor: string }
          | { __typename: 'CardsDealt', dealer: number, hands: Array<Array<Card | null> | null>, knock: boolean, trumpCard: Card, at: string, cursor: string }
          | { __typename: 'CardsDrawn', at: string, cursor: string, draws: Array<{ card: Card | null, seat: number }> }
          | { __typename: 'ChatPosted', at: string, cursor: string, playerId: string, text: string | null, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }
          | { __typename: 'ClockStarted', deadline: string, seat: number, at: string, cursor: string }
          | { __typename: 'DeckCut', cut: number | null, handId: string, handNumber: number, seat: number, standIn: boolean, at: string, cursor: string }
          | { __typename: 'DissMelded', points: number, seat: number, standIn: boolean, at: string, cursor: string }
          | { __typename: 'FiveAnnounced', announcedSuit: Suit | null, announcement: AnnouncementKind, seat: number, standIn: boolean, at: string, cursor: string }
          | { __typename: 'HandEnded', gigackel: boolean, sidePoints: Array<number>, trickCards: Array<Array<Card>> | null, trickWinners: Array<number> | null, tricks: Array<number>, at: string, cursor: string, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } }
          | { __typename: 'HandScored', handId: string, handNumber: number, at: string, cursor: string, proof: { commitment: string, cut: number | null, cutBy: CutBy, salts: Array<string | null>, seed: string }, standing: { pool: number | null, scores: Array<number> } }
          | { __typename: 'HostChanged', hostId: string | null, at: string, cursor: string }
          | { __typename: 'MatchEnded', abortedBy: Array<number> | null, outcome: MatchOutcome, ranking: Array<number>, at: string, cursor: string }
          | { __typename: 'MatchStarted', dealer: number, matchId: string, at: string, cursor: string }
          | { __typename: 'MuteChanged', muted: boolean, mutedId: string, at: string, cursor: string }
          | { __typename: 'PairMelded', points: number, seat: number, standIn: boolean, suit: Suit, at: string, cursor: string }
          | { __typename: 'PauseChanged', paused: boolean, at: string, cursor: string }
          | { __typename: 'RematchDeclined', declineCause: DeclineCause, playerId: string, at: string, cursor: string }
          | { __typename: 'RematchOffered', playerId: string, tableId: string, at: string, cursor: string }
          | { __typename: 'SaltGiven', handNumber: number, playerId: string, at: string, cursor: string }
          | { __typename: 'SeatTaken', seat: number, at: string, cursor: string, occupant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null } }
          | { __typename: 'SeatTakenBack', seat: number, at: string, cursor: string }
          | { __typename: 'SeatVacated', seat: number, vacancyCause: VacancyCause, at: string, cursor: string }
          | { __typename: 'SeatsDrawn', order: Array<number>, at: string, cursor: string, cards: Array<{ card: Card | null, seat: number }> }
          | { __typename: 'SeedCommitted', commitment: string, handNumber: number, at: string, cursor: string }
          | { __typename: 'SettingsAgreed', playerId: string, at: string, cursor: string }
          | { __typename: 'SettingsChanged', at: string, cursor: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } }
          | { __typename: 'SideChallenged', seat: number, side: number, standIn: boolean, upheld: boolean, at: string, cursor: string }
          | { __typename: 'SignalSent', seat: number, seenBy: Array<number> | null, at: string, cursor: string, signal: { kind: SignalKind, suit: Suit | null } }
          | { __typename: 'StandInTookOver', calledBy: number | null, seat: number, at: string, cursor: string }
          | { __typename: 'TableClosed', closingCause: ClosingCause, at: string, cursor: string }
          | { __typename: 'TableCreated', at: string, cursor: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } }
          | { __typename: 'TrickTaken', seat: number, trickPoints: number | null, at: string, cursor: string, plays: Array<{ card: Card | null, seat: number }> }
          | { __typename: 'TrumpClaimed', seat: number, standIn: boolean, at: string, cursor: string }
          | { __typename: 'TrumpRobbed', automatic: boolean, claimant: number | null, robbedCard: Card, seat: number, standIn: boolean, at: string, cursor: string }
        >, positions: Array<{ cardCounts: Array<number>, cards: Array<Card>, claimant: number | null, faceUpCard: Card | null, opening: Opening | null, points: Array<number> | null, talonSize: number, tricks: Array<number>, trumps: Suit, turn: number | null, announcement: { kind: AnnouncementKind, lapsed: boolean, seat: number, suit: Suit | null } | null, choices: Array<{ next: number | null, move: { card: Card | null, side: number | null, suit: Suit | null, verb: Verb } }>, melds: Array<{ kind: MeldKind, points: number, seat: number, suit: Suit }>, pastTricks: Array<{ winner: number, plays: Array<{ card: Card | null, seat: number }> }>, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } | null, trick: Array<{ card: Card | null, counts: boolean, faceDown: boolean, seat: number }> }>, firstTry: { puzzleId: string, at: string, isSolved: boolean, ratingBefore: number | null, ratingAfter: number | null, moves: Array<{ card: Card | null, side: number | null, suit: Suit | null, verb: Verb }> } | null, solution: { themes: Array<PuzzleTheme>, isExact: boolean, handId: string | null, step: number, lines: Array<{ chance: number, isGood: boolean, moves: Array<{ card: Card | null, side: number | null, suit: Suit | null, verb: Verb }>, reason: { kind: MistakeKind, card: Card | null, points: number | null, made: number, advised: number } | null }>, played: { card: Card | null, side: number | null, suit: Suit | null, verb: Verb } } | null } }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type TicketFragment = { id: string, status: TicketStatus, playersMissing: number | null, renewEveryMs: number | null, tableId: string | null };

export type JoinQuickPlayMutationVariables = Exact<{
  key: string;
  rules?: RulesInput | null | undefined;
  withBots?: boolean;
  rated?: boolean;
}>;


export type JoinQuickPlayMutation = { joinQuickPlay:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, status: TicketStatus, playersMissing: number | null, renewEveryMs: number | null, tableId: string | null }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type LeaveQuickPlayMutationVariables = Exact<{
  ticketId: string;
}>;


export type LeaveQuickPlayMutation = { leaveQuickPlay:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, status: TicketStatus, playersMissing: number | null, renewEveryMs: number | null, tableId: string | null }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type TicketUpdatesSubscriptionVariables = Exact<{
  ticketId: string;
}>;


export type TicketUpdatesSubscription = { ticketUpdates: { id: string, status: TicketStatus, playersMissing: number | null, renewEveryMs: number | null, tableId: string | null } };

export type OwnTicketFragment = { rated: boolean | null, onHold: boolean, withdrawal: TicketWithdrawal | null, isMissedAtTable: boolean, id: string, status: TicketStatus, playersMissing: number | null, renewEveryMs: number | null, tableId: string | null, rules: { preset: PresetName, options: { players: number } } };

export type TakeTicketMutationVariables = Exact<{
  key: string;
  rules?: RulesInput | null | undefined;
  withBots?: boolean;
  rated?: boolean;
}>;


export type TakeTicketMutation = { joinQuickPlay:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { rated: boolean | null, onHold: boolean, withdrawal: TicketWithdrawal | null, isMissedAtTable: boolean, id: string, status: TicketStatus, playersMissing: number | null, renewEveryMs: number | null, tableId: string | null, rules: { preset: PresetName, options: { players: number } } }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type RenewTicketMutationVariables = Exact<{
  ticketId: string;
}>;


export type RenewTicketMutation = { renewTicket:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, status: TicketStatus, playersMissing: number | null, renewEveryMs: number | null, tableId: string | null }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type MyTicketQueryVariables = Exact<{ [key: string]: never; }>;


export type MyTicketQuery = { myTicket: { rated: boolean | null, onHold: boolean, withdrawal: TicketWithdrawal | null, isMissedAtTable: boolean, id: string, status: TicketStatus, playersMissing: number | null, renewEveryMs: number | null, tableId: string | null, rules: { preset: PresetName, options: { players: number } } } | null };

export type MyTicketUpdatesSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type MyTicketUpdatesSubscription = { myTicket: { rated: boolean | null, onHold: boolean, withdrawal: TicketWithdrawal | null, isMissedAtTable: boolean, id: string, status: TicketStatus, playersMissing: number | null, renewEveryMs: number | null, tableId: string | null, rules: { preset: PresetName, options: { players: number } } } | null };

export type QuickPlayCooldownQueryVariables = Exact<{ [key: string]: never; }>;


export type QuickPlayCooldownQuery = { quickPlayCooldown: { aborts: number, remainingMs: number } | null };

export type LeaderboardQueryVariables = Exact<{
  players?: number;
  bots?: boolean;
  withProvisional?: boolean;
  first?: number;
  after?: string | null | undefined;
}>;


export type LeaderboardQuery = { leaderboard: { nodes: Array<{ rank: number, playerId: string, rating: number, matches: number, wins: number, provisional: boolean, lastMatchAt: string, player: { name: string } | null }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } };

export type PlayerRatingsQueryVariables = Exact<{
  id: string;
}>;


export type PlayerRatingsQuery = { player: { ratings: Array<{ players: number, rating: number, mu: number, sigma: number, matches: number, wins: number, provisional: boolean, opponentsMissing: number, lastMatchAt: string }> } };

export type RatingHistoryQueryVariables = Exact<{
  id: string;
  players?: number;
  from?: string | null | undefined;
  until?: string | null | undefined;
  first?: number;
  after?: string | null | undefined;
}>;


export type RatingHistoryQuery = { player: { ratingHistory: { nodes: Array<{ matchId: string, endedAt: string, place: number, rating: number, change: number, weight: number, mu: number, sigma: number, provisional: boolean }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } } };

export type ReviewProgressFragment = { state: ReviewState, share: number, ahead: number };

export type AnyMoveFragment = { verb: Verb, card: Card | null, suit: Suit | null, side: number | null };

export type ReviewedMoveFragment = { step: number, seat: number, standIn: boolean, chances: Array<number>, beforeDraw: Array<number> | null, move: { verb: Verb, card: Card | null, suit: Suit | null, side: number | null }, decision: { loss: number, error: number, mark: Mark | null, alternatives: Array<{ chance: number, isMade: boolean, isAdvised: boolean, isGood: boolean, move: { verb: Verb, card: Card | null, suit: Suit | null, side: number | null } | null, followUp: Array<{ verb: Verb, card: Card | null, suit: Suit | null, side: number | null }> }>, reason: { kind: MistakeKind, card: Card | null, points: number | null, made: number, advised: number } | null } | null };

export type LessonFragment = { verdict: LessonVerdict, costliest: { step: number, seat: number, standIn: boolean, chances: Array<number>, beforeDraw: Array<number> | null, move: { verb: Verb, card: Card | null, suit: Suit | null, side: number | null }, decision: { loss: number, error: number, mark: Mark | null, alternatives: Array<{ chance: number, isMade: boolean, isAdvised: boolean, isGood: boolean, move: { verb: Verb, card: Card | null, suit: Suit | null, side: number | null } | null, followUp: Array<{ verb: Verb, card: Card | null, suit: Suit | null, side: number | null }> }>, reason: { kind: MistakeKind, card: Card | null, points: number | null, made: number, advised: number } | null } | null } | null, balance: { deal: number, draws: number, ownLoss: number, partnerLoss: number, standInLoss: number } };

export type ReviewFragment = { version: number, isOutdated: boolean, samples: number, chances: Array<number>, moves: Array<{ step: number, seat: number, standIn: boolean, chances: Array<number>, beforeDraw: Array<number> | null, move: { verb: Verb, card: Card | null, suit: Suit | null, side: number | null }, decision: { loss: number, error: number, mark: Mark | null, alternatives: Array<{ chance: number, isMade: boolean, isAdvised: boolean, isGood: boolean, move: { verb: Verb, card: Card | null, suit: Suit | null, side: number | null } | null, followUp: Array<{ verb: Verb, card: Card | null, suit: Suit | null, side: number | null }> }>, reason: { kind: MistakeKind, card: Card | null, points: number | null, made: number, advised: number } | null } | null }>, missed: Array<{ step: number, seat: number, standIn: boolean, move: { verb: Verb, card: Card | null, suit: Suit | null, side: number | null } }>, seats: Array<{ decisions: number, accuracy: number | null, marks: { inaccuracy: number, mistake: number, blunder: number }, lesson: { verdict: LessonVerdict, costliest: { step: number, seat: number, standIn: boolean, chances: Array<number>, beforeDraw: Array<number> | null, move: { verb: Verb, card: Card | null, suit: Suit | null, side: number | null }, decision: { loss: number, error: number, mark: Mark | null, alternatives: Array<{ chance: number, isMade: boolean, isAdvised: boolean, isGood: boolean, move: { verb: Verb, card: Card | null, suit: Suit | null, side: number | null } | null, followUp: Array<{ verb: Verb, card: Card | null, suit: Suit | null, side: number | null }> }>, reason: { kind: MistakeKind, card: Card | null, points: number | null, made: number, advised: number } | null } | null } | null, balance: { deal: number, draws: number, ownLoss: number, partnerLoss: number, standInLoss: number } } | null }> };

export type HandReviewQueryVariables = Exact<{
  id: string;
}>;


export type HandReviewQuery = { finishedHand: { review: { version: number, isOutdated: boolean, samples: number, chances: Array<number>, moves: Array<{ step: number, seat: number, standIn: boolean, chances: Array<number>, beforeDraw: Array<number> | null, move: { verb: Verb, card: Card | null, suit: Suit | null, side: number | null }, decision: { loss: number, error: number, mark: Mark | null, alternatives: Array<{ chance: number, isMade: boolean, isAdvised: boolean, isGood: boolean, move: { verb: Verb, card: Card | null, suit: Suit | null, side: number | null } | null, followUp: Array<{ verb: Verb, card: Card | null, suit: Suit | null, side: number | null }> }>, reason: { kind: MistakeKind, card: Card | null, points: number | null, made: number, advised: number } | null } | null }>, missed: Array<{ step: number, seat: number, standIn: boolean, move: { verb: Verb, card: Card | null, suit: Suit | null, side: number | null } }>, seats: Array<{ decisions: number, accuracy: number | null, marks: { inaccuracy: number, mistake: number, blunder: number }, lesson: { verdict: LessonVerdict, costliest: { step: number, seat: number, standIn: boolean, chances: Array<number>, beforeDraw: Array<number> | null, move: { verb: Verb, card: Card | null, suit: Suit | null, side: number | null }, decision: { loss: number, error: number, mark: Mark | null, alternatives: Array<{ chance: number, isMade: boolean, isAdvised: boolean, isGood: boolean, move: { verb: Verb, card: Card | null, suit: Suit | null, side: number | null } | null, followUp: Array<{ verb: Verb, card: Card | null, suit: Suit | null, side: number | null }> }>, reason: { kind: MistakeKind, card: Card | null, points: number | null, made: number, advised: number } | null } | null } | null, balance: { deal: number, draws: number, ownLoss: number, partnerLoss: number, standInLoss: number } } | null }> } | null } };

export type MatchLessonQueryVariables = Exact<{
  id: string;
  seat: number;
}>;


export type MatchLessonQuery = { finishedMatch: { lesson: { handsReviewed: number, handsToReview: Array<string>, costliestHandId: string | null, lesson: { verdict: LessonVerdict, costliest: { step: number, seat: number, standIn: boolean, chances: Array<number>, beforeDraw: Array<number> | null, move: { verb: Verb, card: Card | null, suit: Suit | null, side: number | null }, decision: { loss: number, error: number, mark: Mark | null, alternatives: Array<{ chance: number, isMade: boolean, isAdvised: boolean, isGood: boolean, move: { verb: Verb, card: Card | null, suit: Suit | null, side: number | null } | null, followUp: Array<{ verb: Verb, card: Card | null, suit: Suit | null, side: number | null }> }>, reason: { kind: MistakeKind, card: Card | null, points: number | null, made: number, advised: number } | null } | null } | null, balance: { deal: number, draws: number, ownLoss: number, partnerLoss: number, standInLoss: number } } | null } } };

export type RequestReviewMutationVariables = Exact<{
  handId: string;
}>;


export type RequestReviewMutation = { requestReview:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { state: ReviewState, share: number, ahead: number }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type ReviewUpdatesSubscriptionVariables = Exact<{
  handId: string;
}>;


export type ReviewUpdatesSubscription = { reviewProgress: { state: ReviewState, share: number, ahead: number } };

export type CouldHaveWonQueryVariables = Exact<{
  handId: string;
  seat: number;
  step: number;
}>;


export type CouldHaveWonQuery = { couldHaveWon: { verdict: OpenVerdict, chance: number, line: Array<{ seat: number, move: { verb: Verb, card: Card | null, suit: Suit | null, side: number | null } }> } };

export type PlayerAccuracyQueryVariables = Exact<{
  playerId: string;
  filter?: StatisticsFilter | null | undefined;
}>;


export type PlayerAccuracyQuery = { playerAccuracy: { value: number | null, hands: number, decisions: number, handsSearched: number, hasOlderHands: boolean } };

export type PresetsQueryVariables = Exact<{ [key: string]: never; }>;


export type PresetsQuery = { presets: Array<{ name: PresetName, description: string, playerCounts: Array<number>, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }> };

export type RuleOptionsQueryVariables = Exact<{ [key: string]: never; }>;


export type RuleOptionsQuery = { ruleOptions: Array<{ name: HouseRule, description: string, values: Array<string> }> };

export type ResolveRulesQueryVariables = Exact<{
  input: RulesInput;
}>;


export type ResolveRulesQuery = { rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } };

export type ResolveSettingsQueryVariables = Exact<{
  input: TableSettingsInput;
}>;


export type ResolveSettingsQuery = { tableSettings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } };

export type ScorePadFragment = { id: string, link: string, revision: number, expiresAt: string, names: Array<string>, firstDealer: number, format: { kind: MatchKind, pool: number | null, hands: number | null }, matches: Array<{ winner: number | null, dealer: number | null, hands: Array<{ ranking: Array<number>, isDouble: boolean, blanks: number }>, standing: { pool: number | null, scores: Array<number> } }> };

export type ScorePadQueryVariables = Exact<{
  id: string;
}>;


export type ScorePadQuery = { scorePad: { id: string, link: string, revision: number, expiresAt: string, names: Array<string>, firstDealer: number, format: { kind: MatchKind, pool: number | null, hands: number | null }, matches: Array<{ winner: number | null, dealer: number | null, hands: Array<{ ranking: Array<number>, isDouble: boolean, blanks: number }>, standing: { pool: number | null, scores: Array<number> } }> } };

export type ScorePadUpdatesSubscriptionVariables = Exact<{
  id: string;
}>;


export type ScorePadUpdatesSubscription = { scorePadUpdates: { id: string, link: string, revision: number, expiresAt: string, names: Array<string>, firstDealer: number, format: { kind: MatchKind, pool: number | null, hands: number | null }, matches: Array<{ winner: number | null, dealer: number | null, hands: Array<{ ranking: Array<number>, isDouble: boolean, blanks: number }>, standing: { pool: number | null, scores: Array<number> } }> } };

export type ShareScorePadMutationVariables = Exact<{
  secret: string;
  sheet: ScorePadInput;
}>;


export type ShareScorePadMutation = { shareScorePad:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, link: string, revision: number, expiresAt: string, names: Array<string>, firstDealer: number, format: { kind: MatchKind, pool: number | null, hands: number | null }, matches: Array<{ winner: number | null, dealer: number | null, hands: Array<{ ranking: Array<number>, isDouble: boolean, blanks: number }>, standing: { pool: number | null, scores: Array<number> } }> }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type SaveScorePadMutationVariables = Exact<{
  secret: string;
  revision: number;
  sheet: ScorePadInput;
}>;


export type SaveScorePadMutation = { saveScorePad:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, link: string, revision: number, expiresAt: string, names: Array<string>, firstDealer: number, format: { kind: MatchKind, pool: number | null, hands: number | null }, matches: Array<{ winner: number | null, dealer: number | null, hands: Array<{ ranking: Array<number>, isDouble: boolean, blanks: number }>, standing: { pool: number | null, scores: Array<number> } }> }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type DeleteScorePadMutationVariables = Exact<{
  secret: string;
}>;


export type DeleteScorePadMutation = { deleteScorePad:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type CompanionFragment = { hands: number, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, winRate: { count: number, high: number | null, low: number | null, total: number, value: number | null }, points: { count: number, high: number | null, low: number | null, total: number, value: number | null } };

export type LuckFigureFragment = { fair: number | null, dealt: { count: number, high: number | null, low: number | null, total: number, value: number | null } };

export type PlayerReportQueryVariables = Exact<{
  playerId: string;
  filter?: StatisticsFilter | null | undefined;
  waitFor?: string | null | undefined;
}>;


export type PlayerReportQuery = { playerReport: { hands: number, matchWinRate: { count: number, high: number | null, low: number | null, total: number, value: number | null }, metrics: { acesDealt: { count: number, high: number | null, low: number | null, total: number, value: number | null }, ausCalls: { count: number, high: number | null, low: number | null, total: number, value: number | null }, ausHands: { count: number, high: number | null, low: number | null, total: number, value: number | null }, challengeHands: { count: number, high: number | null, low: number | null, total: number, value: number | null }, challenges: { count: number, high: number | null, low: number | null, total: number, value: number | null }, challengesUpheld: { count: number, high: number | null, low: number | null, total: number, value: number | null }, claims: { count: number, high: number | null, low: number | null, total: number, value: number | null }, forehandWinRate: { count: number, high: number | null, low: number | null, total: number, value: number | null }, forties: { count: number, high: number | null, low: number | null, total: number, value: number | null }, gigackelGiven: { count: number, high: number | null, low: number | null, total: number, value: number | null }, gigackelHands: { count: number, high: number | null, low: number | null, total: number, value: number | null }, gigackelTaken: { count: number, high: number | null, low: number | null, total: number, value: number | null }, openingWinRate: { count: number, high: number | null, low: number | null, total: number, value: number | null }, pairsDealt: { count: number, high: number | null, low: number | null, total: number, value: number | null }, points: { count: number, high: number | null, low: number | null, total: number, value: number | null }, robs: { count: number, high: number | null, low: number | null, total: number, value: number | null }, thinkingSeconds: { count: number, high: number | null, low: number | null, total: number, value: number | null }, trumpsDealt: { count: number, high: number | null, low: number | null, total: number, value: number | null }, twenties: { count: number, high: number | null, low: number | null, total: number, value: number | null }, uebergaigeln: { count: number, high: number | null, low: number | null, total: number, value: number | null }, uebergaigelnHands: { count: number, high: number | null, low: number | null, total: number, value: number | null }, untergaigeln: { count: number, high: number | null, low: number | null, total: number, value: number | null }, winRate: { count: number, high: number | null, low: number | null, total: number, value: number | null } }, luck: { trumps: { fair: number | null, dealt: { count: number, high: number | null, low: number | null, total: number, value: number | null } }, aces: { fair: number | null, dealt: { count: number, high: number | null, low: number | null, total: number, value: number | null } }, pairs: { fair: number | null, dealt: { count: number, high: number | null, low: number | null, total: number, value: number | null } } }, openings: Array<{ opening: Opening, share: { count: number, high: number | null, low: number | null, total: number, value: number | null }, winRate: { count: number, high: number | null, low: number | null, total: number, value: number | null } }>, streaks: { current: number, longestWinning: number, longestLosing: number, winRate: { count: number, high: number | null, low: number | null, total: number, value: number | null } }, form: Array<{ key: string, hands: number, metrics: { winRate: { count: number, high: number | null, low: number | null, total: number, value: number | null }, points: { count: number, high: number | null, low: number | null, total: number, value: number | null } } }>, partners: Array<{ hands: number, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, winRate: { count: number, high: number | null, low: number | null, total: number, value: number | null }, points: { count: number, high: number | null, low: number | null, total: number, value: number | null } }>, opponents: Array<{ hands: number, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, winRate: { count: number, high: number | null, low: number | null, total: number, value: number | null }, points: { count: number, high: number | null, low: number | null, total: number, value: number | null } }> } };

export type ServerReportQueryVariables = Exact<{
  filter?: StatisticsFilter | null | undefined;
  by?: Period;
  first?: number | null | undefined;
}>;


export type ServerReportQuery = { serverReport: { hands: number, matches: number, metrics: { acesDealt: { count: number, high: number | null, low: number | null, total: number, value: number | null }, ausCalls: { count: number, high: number | null, low: number | null, total: number, value: number | null }, ausHands: { count: number, high: number | null, low: number | null, total: number, value: number | null }, challengeHands: { count: number, high: number | null, low: number | null, total: number, value: number | null }, challenges: { count: number, high: number | null, low: number | null, total: number, value: number | null }, challengesUpheld: { count: number, high: number | null, low: number | null, total: number, value: number | null }, claims: { count: number, high: number | null, low: number | null, total: number, value: number | null }, forehandWinRate: { count: number, high: number | null, low: number | null, total: number, value: number | null }, forties: { count: number, high: number | null, low: number | null, total: number, value: number | null }, gigackelGiven: { count: number, high: number | null, low: number | null, total: number, value: number | null }, gigackelHands: { count: number, high: number | null, low: number | null, total: number, value: number | null }, gigackelTaken: { count: number, high: number | null, low: number | null, total: number, value: number | null }, openingWinRate: { count: number, high: number | null, low: number | null, total: number, value: number | null }, pairsDealt: { count: number, high: number | null, low: number | null, total: number, value: number | null }, points: { count: number, high: number | null, low: number | null, total: number, value: number | null }, robs: { count: number, high: number | null, low: number | null, total: number, value: number | null }, thinkingSeconds: { count: number, high: number | null, low: number | null, total: number, value: number | null }, trumpsDealt: { count: number, high: number | null, low: number | null, total: number, value: number | null }, twenties: { count: number, high: number | null, low: number | null, total: number, value: number | null }, uebergaigeln: { count: number, high: number | null, low: number | null, total: number, value: number | null }, uebergaigelnHands: { count: number, high: number | null, low: number | null, total: number, value: number | null }, untergaigeln: { count: number, high: number | null, low: number | null, total: number, value: number | null }, winRate: { count: number, high: number | null, low: number | null, total: number, value: number | null } }, activity: Array<{ period: string, hands: number, players: number }>, pointsDistribution: Array<{ from: number, to: number, share: { count: number, high: number | null, low: number | null, total: number, value: number | null } }>, forehandAdvantage: Array<{ tableSize: number, fair: number, winRate: { count: number, high: number | null, low: number | null, total: number, value: number | null } }>, shuffleAudit: { decks: number, suspicious: boolean | null, places: { statistic: number, pValue: number } | null, twins: { statistic: number, pValue: number } | null } } };

export type HouseRuleQueryVariables = Exact<{
  option: HouseRule;
  filter?: StatisticsFilter | null | undefined;
}>;


export type HouseRuleQuery = { serverReport: { houseRule: Array<{ key: string, hands: number, metrics: { acesDealt: { count: number, high: number | null, low: number | null, total: number, value: number | null }, ausCalls: { count: number, high: number | null, low: number | null, total: number, value: number | null }, ausHands: { count: number, high: number | null, low: number | null, total: number, value: number | null }, challengeHands: { count: number, high: number | null, low: number | null, total: number, value: number | null }, challenges: { count: number, high: number | null, low: number | null, total: number, value: number | null }, challengesUpheld: { count: number, high: number | null, low: number | null, total: number, value: number | null }, claims: { count: number, high: number | null, low: number | null, total: number, value: number | null }, forehandWinRate: { count: number, high: number | null, low: number | null, total: number, value: number | null }, forties: { count: number, high: number | null, low: number | null, total: number, value: number | null }, gigackelGiven: { count: number, high: number | null, low: number | null, total: number, value: number | null }, gigackelHands: { count: number, high: number | null, low: number | null, total: number, value: number | null }, gigackelTaken: { count: number, high: number | null, low: number | null, total: number, value: number | null }, openingWinRate: { count: number, high: number | null, low: number | null, total: number, value: number | null }, pairsDealt: { count: number, high: number | null, low: number | null, total: number, value: number | null }, points: { count: number, high: number | null, low: number | null, total: number, value: number | null }, robs: { count: number, high: number | null, low: number | null, total: number, value: number | null }, thinkingSeconds: { count: number, high: number | null, low: number | null, total: number, value: number | null }, trumpsDealt: { count: number, high: number | null, low: number | null, total: number, value: number | null }, twenties: { count: number, high: number | null, low: number | null, total: number, value: number | null }, uebergaigeln: { count: number, high: number | null, low: number | null, total: number, value: number | null }, uebergaigelnHands: { count: number, high: number | null, low: number | null, total: number, value: number | null }, untergaigeln: { count: number, high: number | null, low: number | null, total: number, value: number | null }, winRate: { count: number, high: number | null, low: number | null, total: number, value: number | null } } }> } };

export type InsightsQueryVariables = Exact<{
  metric: Metric;
  by: Dimension;
  thenBy?: Dimension | null | undefined;
  playerId?: string | null | undefined;
  filter?: StatisticsFilter | null | undefined;
  first?: number | null | undefined;
}>;


export type InsightsQuery = { insights: Array<{ key: string, thenKey: string | null, hands: number, estimate: { count: number, high: number | null, low: number | null, total: number, value: number | null } }> };

export type LiveTotalsSubscriptionVariables = Exact<{
  includeBotTables?: boolean;
}>;


export type LiveTotalsSubscription = { liveTotals: { hands: number, matches: number } };

export type HandFinishedSubscriptionVariables = Exact<{
  includeBotTables?: boolean;
}>;


export type HandFinishedSubscription = { handFinished: { hand: { id: string, imported: boolean, tableId: string | null, matchId: string | null, tournamentId: string | null, number: number, startedAt: string, endedAt: string, visibility: Visibility, dealer: number, trumps: Suit, points: Array<number>, tricks: Array<number>, gigackel: boolean, rulesRevision: number, sides: Array<number>, dealSet: { kind: DealSetKind, setId: string, number: number, seat: number, endsAt: string } | null, occupants: Array<{ botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null }, standing: { pool: number | null, scores: Array<number> } | null, proof: { commitment: string, cut: number | null, cutBy: CutBy, salts: Array<string | null>, seed: string } | null } | null } };

export type NamedOccupantFragment = { botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null };

export type TableQueryVariables = Exact<{
  id: string;
  inviteCode?: string | null | undefined;
}>;


export type TableQuery = { table: { awaitedSeat: number | null, closed: boolean, createdAt: string, cursor: string, deadline: string | null, dealer: number | null, hostId: string | null, id: string, inviteCode: string | null, leavingAborts: boolean, matchId: string | null, mutedIds: Array<string>, mySeat: number | null, paused: boolean, phase: TablePhase, rematchId: string | null, rematchOfId: string | null, settingsDigest: string, agreedSettings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } | null, dealSet: { endsAt: string, kind: DealSetKind, number: number, seat: number, setId: string } | null, hand: { cardCounts: Array<number>, cards: Array<Card>, claimant: number | null, commitment: string | null, dealer: number, faceUpCard: Card | null, id: string, number: number, opening: Opening | null, points: Array<number> | null, talonSize: number, tricks: Array<number>, trumps: Suit, turn: number | null, announcement: { kind: AnnouncementKind, lapsed: boolean, seat: number, suit: Suit | null } | null, lastTrick: { winner: number, plays: Array<{ card: Card | null, seat: number }> } | null, legalMoves: Array<{ card: Card | null, side: number | null, suit: Suit | null, verb: Verb }>, melds: Array<{ kind: MeldKind, points: number, seat: number, suit: Suit }>, pastTricks: Array<{ winner: number, plays: Array<{ card: Card | null, seat: number }> }> | null, proof: { commitment: string, cut: number | null, cutBy: CutBy, salts: Array<string | null>, seed: string } | null, refusedCards: Array<{ card: Card, rule: RuleId }>, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } | null, trick: Array<{ card: Card | null, counts: boolean, faceDown: boolean, seat: number }> } | null, nextDeal: { commitment: string, handNumber: number, saltGiven: boolean } | null, practice: { handId: string, step: number } | null, rematchDeclines: Array<{ cause: DeclineCause, playerId: string }>, result: { abortedBy: Array<number> | null, outcome: MatchOutcome, ranking: Array<number> } | null, seats: Array<{ mustAgree: boolean, number: number, reservedForId: string | null, side: number, standIn: boolean, occupant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null } | null }>, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } }, standing: { pool: number | null, scores: Array<number> } | null, tournament: { round: number, tableNumber: number, tournamentId: string } | null } };

export type TableNamesQueryVariables = Exact<{
  id: string;
  inviteCode?: string | null | undefined;
}>;


export type TableNamesQuery = { table: { name: string | null, seats: Array<{ number: number, occupant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null } | null, reservedFor: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, rematchDeclines: Array<{ playerId: string, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }> } };

export type TableSeatDrawQueryVariables = Exact<{
  id: string;
  inviteCode?: string | null | undefined;
}>;


export type TableSeatDrawQuery = { table: { seatDraw: { order: Array<number>, cards: Array<{ seat: number, card: Card | null }> } | null } };

export type CreateTableMutationVariables = Exact<{
  key: string;
  name?: string | null | undefined;
  settings?: TableSettingsInput | null | undefined;
  sit?: boolean;
}>;


export type CreateTableMutation = { createTable:
    | { tableId: string, cursor: string }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type JoinTableMutationVariables = Exact<{
  key: string;
  tableId: string;
  seat?: number | null | undefined;
  inviteCode?: string | null | undefined;
  settingsDigest?: string | null | undefined;
}>;


export type JoinTableMutation = { joinTable:
    | { tableId: string, cursor: string }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type SeatBotMutationVariables = Exact<{
  key: string;
  tableId: string;
  seat?: number | null | undefined;
  level?: BotLevel;
}>;


export type SeatBotMutation = { seatBot:
    | { tableId: string, cursor: string }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type ClearSeatMutationVariables = Exact<{
  key: string;
  tableId: string;
  seat: number;
}>;


export type ClearSeatMutation = { clearSeat:
    | { tableId: string, cursor: string }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type ChangeSettingsMutationVariables = Exact<{
  key: string;
  tableId: string;
  settings: TableSettingsInput;
}>;


export type ChangeSettingsMutation = { changeSettings:
    | { tableId: string, cursor: string }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type AgreeToSettingsMutationVariables = Exact<{
  key: string;
  tableId: string;
  settingsDigest: string;
}>;


export type AgreeToSettingsMutation = { agreeToSettings:
    | { tableId: string, cursor: string }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type StartTableMutationVariables = Exact<{
  key: string;
  tableId: string;
}>;


export type StartTableMutation = { startTable:
    | { tableId: string, cursor: string }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type LeaveTableMutationVariables = Exact<{
  key: string;
  tableId: string;
}>;


export type LeaveTableMutation = { leaveTable:
    | { tableId: string, cursor: string }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type CloseTableMutationVariables = Exact<{
  key: string;
  tableId: string;
}>;


export type CloseTableMutation = { closeTable:
    | { tableId: string, cursor: string }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type RematchMutationVariables = Exact<{
  tableId: string;
  settingsDigest?: string | null | undefined;
}>;


export type RematchMutation = { rematch:
    | { tableId: string, cursor: string }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type DeclineRematchMutationVariables = Exact<{
  tableId: string;
}>;


export type DeclineRematchMutation = { declineRematch:
    | { tableId: string, cursor: string }
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type TournamentSettingsFragment = { kind: TournamentKind, cards: TournamentCards, partners: TournamentPartners, scoring: TournamentScoring, rounds: number, playOff: number, clockSeconds: number, showPoints: boolean, access: TournamentAccess, nextRound: NextRound, botLevel: BotLevel, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, format: { kind: MatchKind, pool: number | null, hands: number | null } };

export type TournamentTableFragment = { round: number, number: number, tableId: string | null, matchId: string | null, hands: number, finished: boolean, calledOff: boolean, entered: boolean, sentResult: { scores: Array<number>, cutShort: boolean } | null, sides: Array<{ entry: number | null, entries: Array<number>, playerIds: Array<string | null>, score: number, won: boolean, corrected: boolean, missed: boolean }> };

export type EntryFragment = { number: number, place: number | null, score: number, opponentsScore: number | null, tieBreak: number | null, players: Array<{ playerId: string | null, name: string | null, enteredByName: boolean, claimed: boolean, onRoster: boolean, status: EntrantStatus, checkOutCause: CheckOutCause | null, mustAgree: boolean, sharesPlace: boolean, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, results: Array<{ round: number, deciding: boolean, score: number, bye: boolean, entered: boolean, corrected: boolean, missed: boolean, tableNumber: number | null, matchId: string | null, finished: boolean }> };

export type TournamentBriefFragment = { id: string, name: string | null, createdAt: string, endedAt: string | null, settings: { kind: TournamentKind, rounds: number }, rounds: Array<{ deciding: boolean, playOff: number | null, unit: ScoreUnit }> };

export type TournamentSummaryFragment = { id: string, name: string | null, link: string, createdAt: string, endedAt: string | null, phase: TournamentPhase, paused: boolean, playerCount: number, organiserId: string | null, organiser: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, settings: { kind: TournamentKind, cards: TournamentCards, partners: TournamentPartners, scoring: TournamentScoring, rounds: number, playOff: number, clockSeconds: number, showPoints: boolean, access: TournamentAccess, nextRound: NextRound, botLevel: BotLevel, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, format: { kind: MatchKind, pool: number | null, hands: number | null } }, myEntry: { number: number, place: number | null, score: number, opponentsScore: number | null, tieBreak: number | null, players: Array<{ playerId: string | null, name: string | null, enteredByName: boolean, claimed: boolean, onRoster: boolean, status: EntrantStatus, checkOutCause: CheckOutCause | null, mustAgree: boolean, sharesPlace: boolean, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, results: Array<{ round: number, deciding: boolean, score: number, bye: boolean, entered: boolean, corrected: boolean, missed: boolean, tableNumber: number | null, matchId: string | null, finished: boolean }> } | null, myTable: { round: number, number: number, tableId: string | null, matchId: string | null, hands: number, finished: boolean, calledOff: boolean, entered: boolean, sentResult: { scores: Array<number>, cutShort: boolean } | null, sides: Array<{ entry: number | null, entries: Array<number>, playerIds: Array<string | null>, score: number, won: boolean, corrected: boolean, missed: boolean }> } | null };

export type TournamentFragment = { closed: boolean, canOrganise: boolean, isClubEvening: boolean, acceptsEntries: boolean, upcoming: Upcoming | null, timerEndsAt: string | null, endNeedsConfirmation: boolean, settingsVersion: number | null, nextCommitment: string | null, id: string, name: string | null, link: string, createdAt: string, endedAt: string | null, phase: TournamentPhase, paused: boolean, playerCount: number, organiserId: string | null, nextSeating: { players: number, tables: number, tablesOfTwo: number, byes: number, drawnPairs: number, incompletePairs: number, houseBots: number } | null, myEntrant: { playerId: string | null } | null, myAgreedSettings: { kind: TournamentKind, cards: TournamentCards, partners: TournamentPartners, scoring: TournamentScoring, rounds: number, playOff: number, clockSeconds: number, showPoints: boolean, access: TournamentAccess, nextRound: NextRound, botLevel: BotLevel, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, format: { kind: MatchKind, pool: number | null, hands: number | null } } | null, standings: Array<{ number: number, place: number | null, score: number, opponentsScore: number | null, tieBreak: number | null, players: Array<{ playerId: string | null, name: string | null, enteredByName: boolean, claimed: boolean, onRoster: boolean, status: EntrantStatus, checkOutCause: CheckOutCause | null, mustAgree: boolean, sharesPlace: boolean, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, results: Array<{ round: number, deciding: boolean, score: number, bye: boolean, entered: boolean, corrected: boolean, missed: boolean, tableNumber: number | null, matchId: string | null, finished: boolean }> }>, rounds: Array<{ number: number, deciding: boolean, commitment: string, seed: string, bye: number | null, byes: Array<number>, playOff: number | null, unit: ScoreUnit, tiesStand: boolean, format: { kind: MatchKind, pool: number | null, hands: number | null } }>, currentRound: { number: number, deciding: boolean, bye: number | null, byes: Array<number>, playOff: number | null, tables: Array<{ round: number, number: number, tableId: string | null, matchId: string | null, hands: number, finished: boolean, calledOff: boolean, entered: boolean, sentResult: { scores: Array<number>, cutShort: boolean } | null, sides: Array<{ entry: number | null, entries: Array<number>, playerIds: Array<string | null>, score: number, won: boolean, corrected: boolean, missed: boolean }> }> } | null, corrections: Array<{ round: number, entry: number, from: number, to: number, reason: string | null, replacesResult: boolean, at: string }>, organiser: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, settings: { kind: TournamentKind, cards: TournamentCards, partners: TournamentPartners, scoring: TournamentScoring, rounds: number, playOff: number, clockSeconds: number, showPoints: boolean, access: TournamentAccess, nextRound: NextRound, botLevel: BotLevel, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, format: { kind: MatchKind, pool: number | null, hands: number | null } }, myEntry: { number: number, place: number | null, score: number, opponentsScore: number | null, tieBreak: number | null, players: Array<{ playerId: string | null, name: string | null, enteredByName: boolean, claimed: boolean, onRoster: boolean, status: EntrantStatus, checkOutCause: CheckOutCause | null, mustAgree: boolean, sharesPlace: boolean, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, results: Array<{ round: number, deciding: boolean, score: number, bye: boolean, entered: boolean, corrected: boolean, missed: boolean, tableNumber: number | null, matchId: string | null, finished: boolean }> } | null, myTable: { round: number, number: number, tableId: string | null, matchId: string | null, hands: number, finished: boolean, calledOff: boolean, entered: boolean, sentResult: { scores: Array<number>, cutShort: boolean } | null, sides: Array<{ entry: number | null, entries: Array<number>, playerIds: Array<string | null>, score: number, won: boolean, corrected: boolean, missed: boolean }> } | null };

export type TournamentSeatFragment = { id: string, phase: TournamentPhase, paused: boolean, acceptsEntries: boolean, myEntrant: { status: EntrantStatus, checkOutCause: CheckOutCause | null, mustAgree: boolean } | null, myTable: { round: number, number: number, tableId: string | null } | null };

export type CorrectionPreviewFragment = { leadersBefore: Array<number>, leaders: Array<number>, upcomingBefore: Upcoming | null, upcoming: Upcoming | null, changes: Array<{ entry: number, scoreBefore: number, score: number, placeBefore: number | null, place: number | null }> };

type TournamentResult_InvalidInput_Fragment = { field: string, code: FailureCode, reason: FailureReason | null, message: string };

type TournamentResult_Refused_Fragment = { code: FailureCode, reason: FailureReason | null, message: string };

type TournamentResult_Tournament_Fragment = { id: string, link: string, inviteCode: string | null };

type TournamentResult_TryAgain_Fragment = { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string };

export type TournamentResultFragment =
  | TournamentResult_InvalidInput_Fragment
  | TournamentResult_Refused_Fragment
  | TournamentResult_Tournament_Fragment
  | TournamentResult_TryAgain_Fragment
;

export type TournamentQueryVariables = Exact<{
  id: string;
}>;


export type TournamentQuery = { tournament: { closed: boolean, canOrganise: boolean, isClubEvening: boolean, acceptsEntries: boolean, upcoming: Upcoming | null, timerEndsAt: string | null, endNeedsConfirmation: boolean, settingsVersion: number | null, nextCommitment: string | null, id: string, name: string | null, link: string, createdAt: string, endedAt: string | null, phase: TournamentPhase, paused: boolean, playerCount: number, organiserId: string | null, nextSeating: { players: number, tables: number, tablesOfTwo: number, byes: number, drawnPairs: number, incompletePairs: number, houseBots: number } | null, myEntrant: { playerId: string | null } | null, myAgreedSettings: { kind: TournamentKind, cards: TournamentCards, partners: TournamentPartners, scoring: TournamentScoring, rounds: number, playOff: number, clockSeconds: number, showPoints: boolean, access: TournamentAccess, nextRound: NextRound, botLevel: BotLevel, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, format: { kind: MatchKind, pool: number | null, hands: number | null } } | null, standings: Array<{ number: number, place: number | null, score: number, opponentsScore: number | null, tieBreak: number | null, players: Array<{ playerId: string | null, name: string | null, enteredByName: boolean, claimed: boolean, onRoster: boolean, status: EntrantStatus, checkOutCause: CheckOutCause | null, mustAgree: boolean, sharesPlace: boolean, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, results: Array<{ round: number, deciding: boolean, score: number, bye: boolean, entered: boolean, corrected: boolean, missed: boolean, tableNumber: number | null, matchId: string | null, finished: boolean }> }>, rounds: Array<{ number: number, deciding: boolean, commitment: string, seed: string, bye: number | null, byes: Array<number>, playOff: number | null, unit: ScoreUnit, tiesStand: boolean, format: { kind: MatchKind, pool: number | null, hands: number | null } }>, currentRound: { number: number, deciding: boolean, bye: number | null, byes: Array<number>, playOff: number | null, tables: Array<{ round: number, number: number, tableId: string | null, matchId: string | null, hands: number, finished: boolean, calledOff: boolean, entered: boolean, sentResult: { scores: Array<number>, cutShort: boolean } | null, sides: Array<{ entry: number | null, entries: Array<number>, playerIds: Array<string | null>, score: number, won: boolean, corrected: boolean, missed: boolean }> }> } | null, corrections: Array<{ round: number, entry: number, from: number, to: number, reason: string | null, replacesResult: boolean, at: string }>, organiser: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, settings: { kind: TournamentKind, cards: TournamentCards, partners: TournamentPartners, scoring: TournamentScoring, rounds: number, playOff: number, clockSeconds: number, showPoints: boolean, access: TournamentAccess, nextRound: NextRound, botLevel: BotLevel, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, format: { kind: MatchKind, pool: number | null, hands: number | null } }, myEntry: { number: number, place: number | null, score: number, opponentsScore: number | null, tieBreak: number | null, players: Array<{ playerId: string | null, name: string | null, enteredByName: boolean, claimed: boolean, onRoster: boolean, status: EntrantStatus, checkOutCause: CheckOutCause | null, mustAgree: boolean, sharesPlace: boolean, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, results: Array<{ round: number, deciding: boolean, score: number, bye: boolean, entered: boolean, corrected: boolean, missed: boolean, tableNumber: number | null, matchId: string | null, finished: boolean }> } | null, myTable: { round: number, number: number, tableId: string | null, matchId: string | null, hands: number, finished: boolean, calledOff: boolean, entered: boolean, sentResult: { scores: Array<number>, cutShort: boolean } | null, sides: Array<{ entry: number | null, entries: Array<number>, playerIds: Array<string | null>, score: number, won: boolean, corrected: boolean, missed: boolean }> } | null } };

export type TournamentBriefQueryVariables = Exact<{
  id: string;
}>;


export type TournamentBriefQuery = { tournament: { id: string, name: string | null, createdAt: string, endedAt: string | null, settings: { kind: TournamentKind, rounds: number }, rounds: Array<{ deciding: boolean, playOff: number | null, unit: ScoreUnit }> } };

export type ResolveTournamentSettingsQueryVariables = Exact<{
  input?: TournamentSettingsInput | null | undefined;
}>;


export type ResolveTournamentSettingsQuery = { tournamentSettings: { kind: TournamentKind, cards: TournamentCards, partners: TournamentPartners, scoring: TournamentScoring, rounds: number, playOff: number, clockSeconds: number, showPoints: boolean, access: TournamentAccess, nextRound: NextRound, botLevel: BotLevel, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, format: { kind: MatchKind, pool: number | null, hands: number | null } } };

export type TournamentRoundsQueryVariables = Exact<{
  id: string;
}>;


export type TournamentRoundsQuery = { tournament: { rounds: Array<{ tables: Array<{ round: number, number: number, tableId: string | null, matchId: string | null, hands: number, finished: boolean, calledOff: boolean, entered: boolean, sentResult: { scores: Array<number>, cutShort: boolean } | null, sides: Array<{ entry: number | null, entries: Array<number>, playerIds: Array<string | null>, score: number, won: boolean, corrected: boolean, missed: boolean }> }> }> } };

export type TournamentCodesQueryVariables = Exact<{
  tournamentId: string;
}>;


export type TournamentCodesQuery = { tournamentCodes: { slips: Array<{ round: number, tableNumber: number, code: string }>, claims: Array<{ playerId: string, code: string }> } };

export type TableOfSlipQueryVariables = Exact<{
  tournamentId: string;
  code: string;
}>;


export type TableOfSlipQuery = { tableOfSlip: { round: number, number: number, tableId: string | null, matchId: string | null, hands: number, finished: boolean, calledOff: boolean, entered: boolean, sentResult: { scores: Array<number>, cutShort: boolean } | null, sides: Array<{ entry: number | null, entries: Array<number>, playerIds: Array<string | null>, score: number, won: boolean, corrected: boolean, missed: boolean }> } };

export type PreviewCorrectionQueryVariables = Exact<{
  tournamentId: string;
  round: number;
  tableNumber?: number | null | undefined;
  scores?: Array<number> | number | null | undefined;
  entry?: number | null | undefined;
  score?: number | null | undefined;
}>;


export type PreviewCorrectionQuery = { correctionPreview: { leadersBefore: Array<number>, leaders: Array<number>, upcomingBefore: Upcoming | null, upcoming: Upcoming | null, changes: Array<{ entry: number, scoreBefore: number, score: number, placeBefore: number | null, place: number | null }> } };

export type TournamentUpdatesSubscriptionVariables = Exact<{
  id: string;
}>;


export type TournamentUpdatesSubscription = { tournamentUpdates: { closed: boolean, canOrganise: boolean, isClubEvening: boolean, acceptsEntries: boolean, upcoming: Upcoming | null, timerEndsAt: string | null, endNeedsConfirmation: boolean, settingsVersion: number | null, nextCommitment: string | null, id: string, name: string | null, link: string, createdAt: string, endedAt: string | null, phase: TournamentPhase, paused: boolean, playerCount: number, organiserId: string | null, nextSeating: { players: number, tables: number, tablesOfTwo: number, byes: number, drawnPairs: number, incompletePairs: number, houseBots: number } | null, myEntrant: { playerId: string | null } | null, myAgreedSettings: { kind: TournamentKind, cards: TournamentCards, partners: TournamentPartners, scoring: TournamentScoring, rounds: number, playOff: number, clockSeconds: number, showPoints: boolean, access: TournamentAccess, nextRound: NextRound, botLevel: BotLevel, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, format: { kind: MatchKind, pool: number | null, hands: number | null } } | null, standings: Array<{ number: number, place: number | null, score: number, opponentsScore: number | null, tieBreak: number | null, players: Array<{ playerId: string | null, name: string | null, enteredByName: boolean, claimed: boolean, onRoster: boolean, status: EntrantStatus, checkOutCause: CheckOutCause | null, mustAgree: boolean, sharesPlace: boolean, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, results: Array<{ round: number, deciding: boolean, score: number, bye: boolean, entered: boolean, corrected: boolean, missed: boolean, tableNumber: number | null, matchId: string | null, finished: boolean }> }>, rounds: Array<{ number: number, deciding: boolean, commitment: string, seed: string, bye: number | null, byes: Array<number>, playOff: number | null, unit: ScoreUnit, tiesStand: boolean, format: { kind: MatchKind, pool: number | null, hands: number | null } }>, currentRound: { number: number, deciding: boolean, bye: number | null, byes: Array<number>, playOff: number | null, tables: Array<{ round: number, number: number, tableId: string | null, matchId: string | null, hands: number, finished: boolean, calledOff: boolean, entered: boolean, sentResult: { scores: Array<number>, cutShort: boolean } | null, sides: Array<{ entry: number | null, entries: Array<number>, playerIds: Array<string | null>, score: number, won: boolean, corrected: boolean, missed: boolean }> }> } | null, corrections: Array<{ round: number, entry: number, from: number, to: number, reason: string | null, replacesResult: boolean, at: string }>, organiser: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, settings: { kind: TournamentKind, cards: TournamentCards, partners: TournamentPartners, scoring: TournamentScoring, rounds: number, playOff: number, clockSeconds: number, showPoints: boolean, access: TournamentAccess, nextRound: NextRound, botLevel: BotLevel, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, format: { kind: MatchKind, pool: number | null, hands: number | null } }, myEntry: { number: number, place: number | null, score: number, opponentsScore: number | null, tieBreak: number | null, players: Array<{ playerId: string | null, name: string | null, enteredByName: boolean, claimed: boolean, onRoster: boolean, status: EntrantStatus, checkOutCause: CheckOutCause | null, mustAgree: boolean, sharesPlace: boolean, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, results: Array<{ round: number, deciding: boolean, score: number, bye: boolean, entered: boolean, corrected: boolean, missed: boolean, tableNumber: number | null, matchId: string | null, finished: boolean }> } | null, myTable: { round: number, number: number, tableId: string | null, matchId: string | null, hands: number, finished: boolean, calledOff: boolean, entered: boolean, sentResult: { scores: Array<number>, cutShort: boolean } | null, sides: Array<{ entry: number | null, entries: Array<number>, playerIds: Array<string | null>, score: number, won: boolean, corrected: boolean, missed: boolean }> } | null } };

export type TournamentSeatUpdatesSubscriptionVariables = Exact<{
  id: string;
}>;


export type TournamentSeatUpdatesSubscription = { tournamentUpdates: { id: string, phase: TournamentPhase, paused: boolean, acceptsEntries: boolean, myEntrant: { status: EntrantStatus, checkOutCause: CheckOutCause | null, mustAgree: boolean } | null, myTable: { round: number, number: number, tableId: string | null } | null } };

export type CurrentTournamentsQueryVariables = Exact<{
  first?: number;
  after?: string | null | undefined;
}>;


export type CurrentTournamentsQuery = { currentTournaments: { nodes: Array<{ id: string, name: string | null, link: string, createdAt: string, endedAt: string | null, phase: TournamentPhase, paused: boolean, playerCount: number, organiserId: string | null, organiser: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, settings: { kind: TournamentKind, cards: TournamentCards, partners: TournamentPartners, scoring: TournamentScoring, rounds: number, playOff: number, clockSeconds: number, showPoints: boolean, access: TournamentAccess, nextRound: NextRound, botLevel: BotLevel, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, format: { kind: MatchKind, pool: number | null, hands: number | null } }, myEntry: { number: number, place: number | null, score: number, opponentsScore: number | null, tieBreak: number | null, players: Array<{ playerId: string | null, name: string | null, enteredByName: boolean, claimed: boolean, onRoster: boolean, status: EntrantStatus, checkOutCause: CheckOutCause | null, mustAgree: boolean, sharesPlace: boolean, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, results: Array<{ round: number, deciding: boolean, score: number, bye: boolean, entered: boolean, corrected: boolean, missed: boolean, tableNumber: number | null, matchId: string | null, finished: boolean }> } | null, myTable: { round: number, number: number, tableId: string | null, matchId: string | null, hands: number, finished: boolean, calledOff: boolean, entered: boolean, sentResult: { scores: Array<number>, cutShort: boolean } | null, sides: Array<{ entry: number | null, entries: Array<number>, playerIds: Array<string | null>, score: number, won: boolean, corrected: boolean, missed: boolean }> } | null }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } };

export type PastTournamentsQueryVariables = Exact<{
  first?: number;
  after?: string | null | undefined;
}>;


export type PastTournamentsQuery = { pastTournaments: { nodes: Array<{ id: string, name: string | null, link: string, createdAt: string, endedAt: string | null, phase: TournamentPhase, paused: boolean, playerCount: number, organiserId: string | null, organiser: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, settings: { kind: TournamentKind, cards: TournamentCards, partners: TournamentPartners, scoring: TournamentScoring, rounds: number, playOff: number, clockSeconds: number, showPoints: boolean, access: TournamentAccess, nextRound: NextRound, botLevel: BotLevel, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, format: { kind: MatchKind, pool: number | null, hands: number | null } }, myEntry: { number: number, place: number | null, score: number, opponentsScore: number | null, tieBreak: number | null, players: Array<{ playerId: string | null, name: string | null, enteredByName: boolean, claimed: boolean, onRoster: boolean, status: EntrantStatus, checkOutCause: CheckOutCause | null, mustAgree: boolean, sharesPlace: boolean, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, results: Array<{ round: number, deciding: boolean, score: number, bye: boolean, entered: boolean, corrected: boolean, missed: boolean, tableNumber: number | null, matchId: string | null, finished: boolean }> } | null, myTable: { round: number, number: number, tableId: string | null, matchId: string | null, hands: number, finished: boolean, calledOff: boolean, entered: boolean, sentResult: { scores: Array<number>, cutShort: boolean } | null, sides: Array<{ entry: number | null, entries: Array<number>, playerIds: Array<string | null>, score: number, won: boolean, corrected: boolean, missed: boolean }> } | null }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } };

export type TournamentResultsQueryVariables = Exact<{
  playerId: string;
  first?: number;
  after?: string | null | undefined;
}>;


export type TournamentResultsQuery = { pastTournaments: { nodes: Array<{ id: string, name: string | null, link: string, createdAt: string, endedAt: string | null, phase: TournamentPhase, paused: boolean, playerCount: number, organiserId: string | null, entry: { number: number, place: number | null, score: number, opponentsScore: number | null, tieBreak: number | null, players: Array<{ playerId: string | null, name: string | null, enteredByName: boolean, claimed: boolean, onRoster: boolean, status: EntrantStatus, checkOutCause: CheckOutCause | null, mustAgree: boolean, sharesPlace: boolean, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, results: Array<{ round: number, deciding: boolean, score: number, bye: boolean, entered: boolean, corrected: boolean, missed: boolean, tableNumber: number | null, matchId: string | null, finished: boolean }> } | null, organiser: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null, settings: { kind: TournamentKind, cards: TournamentCards, partners: TournamentPartners, scoring: TournamentScoring, rounds: number, playOff: number, clockSeconds: number, showPoints: boolean, access: TournamentAccess, nextRound: NextRound, botLevel: BotLevel, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } }, format: { kind: MatchKind, pool: number | null, hands: number | null } }, myEntry: { number: number, place: number | null, score: number, opponentsScore: number | null, tieBreak: number | null, players: Array<{ playerId: string | null, name: string | null, enteredByName: boolean, claimed: boolean, onRoster: boolean, status: EntrantStatus, checkOutCause: CheckOutCause | null, mustAgree: boolean, sharesPlace: boolean, player: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }>, results: Array<{ round: number, deciding: boolean, score: number, bye: boolean, entered: boolean, corrected: boolean, missed: boolean, tableNumber: number | null, matchId: string | null, finished: boolean }> } | null, myTable: { round: number, number: number, tableId: string | null, matchId: string | null, hands: number, finished: boolean, calledOff: boolean, entered: boolean, sentResult: { scores: Array<number>, cutShort: boolean } | null, sides: Array<{ entry: number | null, entries: Array<number>, playerIds: Array<string | null>, score: number, won: boolean, corrected: boolean, missed: boolean }> } | null }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } };

export type CreateTournamentMutationVariables = Exact<{
  key: string;
  name?: string | null | undefined;
  settings?: TournamentSettingsInput | null | undefined;
}>;


export type CreateTournamentMutation = { createTournament:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, link: string, inviteCode: string | null }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type ChangeTournamentSettingsMutationVariables = Exact<{
  key: string;
  tournamentId: string;
  settings: TournamentSettingsInput;
}>;


export type ChangeTournamentSettingsMutation = { changeTournamentSettings:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, link: string, inviteCode: string | null }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type EnterTournamentMutationVariables = Exact<{
  key: string;
  tournamentId: string;
  inviteCode?: string | null | undefined;
  partnerOf?: number | null | undefined;
  checkIn?: boolean;
  settingsVersion?: number | null | undefined;
}>;


export type EnterTournamentMutation = { enterTournament:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, link: string, inviteCode: string | null }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type CheckInMutationVariables = Exact<{
  key: string;
  tournamentId: string;
  playerId?: string | null | undefined;
  settingsVersion?: number | null | undefined;
}>;


export type CheckInMutation = { checkIn:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, link: string, inviteCode: string | null }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type CheckOutMutationVariables = Exact<{
  key: string;
  tournamentId: string;
  playerId?: string | null | undefined;
}>;


export type CheckOutMutation = { checkOut:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, link: string, inviteCode: string | null }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type WithdrawFromTournamentMutationVariables = Exact<{
  key: string;
  tournamentId: string;
}>;


export type WithdrawFromTournamentMutation = { withdrawFromTournament:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, link: string, inviteCode: string | null }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type StartRoundMutationVariables = Exact<{
  key: string;
  tournamentId: string;
  round: number;
}>;


export type StartRoundMutation = { startRound:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, link: string, inviteCode: string | null }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type PauseTournamentMutationVariables = Exact<{
  key: string;
  tournamentId: string;
  paused: boolean;
}>;


export type PauseTournamentMutation = { pauseTournament:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, link: string, inviteCode: string | null }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type RemoveFromTournamentMutationVariables = Exact<{
  key: string;
  tournamentId: string;
  playerId: string;
}>;


export type RemoveFromTournamentMutation = { removeFromTournament:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, link: string, inviteCode: string | null }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type CloseTournamentTableMutationVariables = Exact<{
  key: string;
  tournamentId: string;
  round: number;
  tableNumber: number;
}>;


export type CloseTournamentTableMutation = { closeTournamentTable:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, link: string, inviteCode: string | null }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type CorrectScoreMutationVariables = Exact<{
  key: string;
  tournamentId: string;
  round: number;
  entry: number;
  score: number;
  reason: string;
}>;


export type CorrectScoreMutation = { correctScore:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, link: string, inviteCode: string | null }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type CorrectResultMutationVariables = Exact<{
  key: string;
  tournamentId: string;
  round: number;
  tableNumber: number;
  scores: Array<number> | number;
  reason: string;
}>;


export type CorrectResultMutation = { correctResult:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, link: string, inviteCode: string | null }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type CancelTournamentMutationVariables = Exact<{
  key: string;
  tournamentId: string;
}>;


export type CancelTournamentMutation = { cancelTournament:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, link: string, inviteCode: string | null }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type EnterByNameMutationVariables = Exact<{
  key: string;
  tournamentId: string;
  names: Array<string> | string;
  pairCount?: number | null | undefined;
  partnerOf?: number | null | undefined;
}>;


export type EnterByNameMutation = { enterByName:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, link: string, inviteCode: string | null }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type RenameEntrantMutationVariables = Exact<{
  key: string;
  tournamentId: string;
  playerId: string;
  name: string;
}>;


export type RenameEntrantMutation = { renameEntrant:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, link: string, inviteCode: string | null }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type EraseEntrantNameMutationVariables = Exact<{
  key: string;
  tournamentId: string;
  playerId: string;
}>;


export type EraseEntrantNameMutation = { eraseEntrantName:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, link: string, inviteCode: string | null }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type ClaimEntryMutationVariables = Exact<{
  key: string;
  tournamentId: string;
  code: string;
}>;


export type ClaimEntryMutation = { claimEntry:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, link: string, inviteCode: string | null }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type ReleaseClaimMutationVariables = Exact<{
  key: string;
  tournamentId: string;
  playerId: string;
}>;


export type ReleaseClaimMutation = { releaseClaim:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, link: string, inviteCode: string | null }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type RecordResultMutationVariables = Exact<{
  key: string;
  tournamentId: string;
  round: number;
  tableNumber: number;
  scores: Array<number> | number;
  cutShort?: boolean;
}>;


export type RecordResultMutation = { recordResult:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, link: string, inviteCode: string | null }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type SendResultMutationVariables = Exact<{
  tournamentId: string;
  code: string;
  scores: Array<number> | number;
  cutShort?: boolean;
}>;


export type SendResultMutation = { sendResult:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, link: string, inviteCode: string | null }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type SetRoundTimerMutationVariables = Exact<{
  key: string;
  tournamentId: string;
  minutes?: number | null | undefined;
}>;


export type SetRoundTimerMutation = { setRoundTimer:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, link: string, inviteCode: string | null }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type SettleTiesMutationVariables = Exact<{
  key: string;
  tournamentId: string;
  round: number;
  places: Array<number> | number;
}>;


export type SettleTiesMutation = { settleTies:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, link: string, inviteCode: string | null }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type FinishTournamentMutationVariables = Exact<{
  key: string;
  tournamentId: string;
}>;


export type FinishTournamentMutation = { finishTournament:
    | { field: string, code: FailureCode, reason: FailureReason | null, message: string }
    | { code: FailureCode, reason: FailureReason | null, message: string }
    | { id: string, link: string, inviteCode: string | null }
    | { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string }
   };

export type TutorialQueryVariables = Exact<{ [key: string]: never; }>;


export type TutorialQuery = { tutorial: Array<{ topic: TutorialTopic, exercises: Array<{ id: ExerciseId, task: string, winken: boolean, hidesPoints: boolean, solution: Array<{ move: { card: Card | null, side: number | null, suit: Suit | null, verb: Verb } | null, signal: { kind: SignalKind, suit: Suit | null } | null }> }> }> };

export type AttemptExerciseQueryVariables = Exact<{
  id: ExerciseId;
  actions: Array<ExerciseActionInput> | ExerciseActionInput;
}>;


export type AttemptExerciseQuery = { attemptExercise: { verdict: ExerciseVerdict | null, steps: Array<{ cardCounts: Array<number>, cards: Array<Card>, claimant: number | null, dealer: number, faceUpCard: Card | null, opening: Opening | null, points: Array<number>, sides: Array<number>, talonSize: number, tricks: Array<number>, trumps: Suit, turn: number | null, announcement: { kind: AnnouncementKind, lapsed: boolean, seat: number, suit: Suit | null } | null, events: Array<
        | { __typename: 'AnnouncementLapsed', seat: number, at: string, cursor: string }
        | { __typename: 'AusCalled', seat: number, standIn: boolean, upheld: boolean, at: string, cursor: string }
        | { __typename: 'BonusAwarded', bonus: Bonus, points: number, side: number, at: string, cursor: string }
        | { __typename: 'CardPlayed', card: Card | null, counts: boolean, faceDown: boolean, opening: Opening | null, seat: number, standIn: boolean, at: string, cursor: string }
        | { __typename: 'CardsDealt', dealer: number, hands: Array<Array<Card | null> | null>, knock: boolean, trumpCard: Card, at: string, cursor: string }
        | { __typename: 'CardsDrawn', at: string, cursor: string, draws: Array<{ card: Card | null, seat: number }> }
        | { __typename: 'ChatPosted', at: string, cursor: string, playerId: string, text: string | null, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }
        | { __typename: 'ClockStarted', deadline: string, seat: number, at: string, cursor: string }
        | { __typename: 'DeckCut', cut: number | null, handId: string, handNumber: number, seat: number, standIn: boolean, at: string, cursor: string }
        | { __typename: 'DissMelded', points: number, seat: number, standIn: boolean, at: string, cursor: string }
        | { __typename: 'FiveAnnounced', announcedSuit: Suit | null, announcement: AnnouncementKind, seat: number, standIn: boolean, at: string, cursor: string }
        | { __typename: 'HandEnded', gigackel: boolean, sidePoints: Array<number>, trickCards: Array<Array<Card>> | null, trickWinners: Array<number> | null, tricks: Array<number>, at: string, cursor: string, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } }
        | { __typename: 'HandScored', handId: string, handNumber: number, at: string, cursor: string, proof: { commitment: string, cut: number | null, cutBy: CutBy, salts: Array<string | null>, seed: string }, standing: { pool: number | null, scores: Array<number> } }
        | { __typename: 'HostChanged', hostId: string | null, at: string, cursor: string }
        | { __typename: 'MatchEnded', abortedBy: Array<number> | null, outcome: MatchOutcome, ranking: Array<number>, at: string, cursor: string }
        | { __typename: 'MatchStarted', dealer: number, matchId: string, at: string, cursor: string }
        | { __typename: 'MuteChanged', muted: boolean, mutedId: string, at: string, cursor: string }
        | { __typename: 'PairMelded', points: number, seat: number, standIn: boolean, suit: Suit, at: string, cursor: string }
        | { __typename: 'PauseChanged', paused: boolean, at: string, cursor: string }
        | { __typename: 'RematchDeclined', declineCause: DeclineCause, playerId: string, at: string, cursor: string }
        | { __typename: 'RematchOffered', playerId: string, tableId: string, at: string, cursor: string }
        | { __typename: 'SaltGiven', handNumber: number, playerId: string, at: string, cursor: string }
        | { __typename: 'SeatTaken', seat: number, at: string, cursor: string, occupant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null } }
        | { __typename: 'SeatTakenBack', seat: number, at: string, cursor: string }
        | { __typename: 'SeatVacated', seat: number, vacancyCause: VacancyCause, at: string, cursor: string }
        | { __typename: 'SeatsDrawn', order: Array<number>, at: string, cursor: string, cards: Array<{ card: Card | null, seat: number }> }
        | { __typename: 'SeedCommitted', commitment: string, handNumber: number, at: string, cursor: string }
        | { __typename: 'SettingsAgreed', playerId: string, at: string, cursor: string }
        | { __typename: 'SettingsChanged', at: string, cursor: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } }
        | { __typename: 'SideChallenged', seat: number, side: number, standIn: boolean, upheld: boolean, at: string, cursor: string }
        | { __typename: 'SignalSent', seat: number, seenBy: Array<number> | null, at: string, cursor: string, signal: { kind: SignalKind, suit: Suit | null } }
        | { __typename: 'StandInTookOver', calledBy: number | null, seat: number, at: string, cursor: string }
        | { __typename: 'TableClosed', closingCause: ClosingCause, at: string, cursor: string }
        | { __typename: 'TableCreated', at: string, cursor: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } }
        | { __typename: 'TrickTaken', seat: number, trickPoints: number | null, at: string, cursor: string, plays: Array<{ card: Card | null, seat: number }> }
        | { __typename: 'TrumpClaimed', seat: number, standIn: boolean, at: string, cursor: string }
        | { __typename: 'TrumpRobbed', automatic: boolean, claimant: number | null, robbedCard: Card, seat: number, standIn: boolean, at: string, cursor: string }
      >, lastTrick: { winner: number, plays: Array<{ card: Card | null, seat: number }> } | null, legalMoves: Array<{ card: Card | null, side: number | null, suit: Suit | null, verb: Verb }>, melds: Array<{ kind: MeldKind, points: number, seat: number, suit: Suit }>, refusedCards: Array<{ card: Card, rule: RuleId }>, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } | null, trick: Array<{ card: Card | null, counts: boolean, faceDown: boolean, seat: number }> }> } };

type Failure_IllegalMove_Fragment = { rule: RuleId, code: FailureCode, reason: FailureReason | null, message: string };

type Failure_InvalidInput_Fragment = { field: string, code: FailureCode, reason: FailureReason | null, message: string };

type Failure_Refused_Fragment = { code: FailureCode, reason: FailureReason | null, message: string };

type Failure_TryAgain_Fragment = { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string };

export type FailureFragment =
  | Failure_IllegalMove_Fragment
  | Failure_InvalidInput_Fragment
  | Failure_Refused_Fragment
  | Failure_TryAgain_Fragment
;

export type AcceptedFragment = { tableId: string, cursor: string };

type TableResult_Accepted_Fragment = { tableId: string, cursor: string };

type TableResult_InvalidInput_Fragment = { field: string, code: FailureCode, reason: FailureReason | null, message: string };

type TableResult_Refused_Fragment = { code: FailureCode, reason: FailureReason | null, message: string };

type TableResult_TryAgain_Fragment = { retryAfterMs: number, code: FailureCode, reason: FailureReason | null, message: string };

export type TableResultFragment =
  | TableResult_Accepted_Fragment
  | TableResult_InvalidInput_Fragment
  | TableResult_Refused_Fragment
  | TableResult_TryAgain_Fragment
;

export type PageInfoFragment = { endCursor: string | null, hasNextPage: boolean };

type TableEvent_AnnouncementLapsed_Fragment = { __typename: 'AnnouncementLapsed', seat: number, at: string, cursor: string };

type TableEvent_AusCalled_Fragment = { __typename: 'AusCalled', seat: number, standIn: boolean, upheld: boolean, at: string, cursor: string };

type TableEvent_BonusAwarded_Fragment = { __typename: 'BonusAwarded', bonus: Bonus, points: number, side: number, at: string, cursor: string };

type TableEvent_CardPlayed_Fragment = { __typename: 'CardPlayed', card: Card | null, counts: boolean, faceDown: boolean, opening: Opening | null, seat: number, standIn: boolean, at: string, cursor: string };

type TableEvent_CardsDealt_Fragment = { __typename: 'CardsDealt', dealer: number, hands: Array<Array<Card | null> | null>, knock: boolean, trumpCard: Card, at: string, cursor: string };

type TableEvent_CardsDrawn_Fragment = { __typename: 'CardsDrawn', at: string, cursor: string, draws: Array<{ card: Card | null, seat: number }> };

type TableEvent_ChatPosted_Fragment = { __typename: 'ChatPosted', at: string, cursor: string, playerId: string, text: string | null, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null };

type TableEvent_ClockStarted_Fragment = { __typename: 'ClockStarted', deadline: string, seat: number, at: string, cursor: string };

type TableEvent_DeckCut_Fragment = { __typename: 'DeckCut', cut: number | null, handId: string, handNumber: number, seat: number, standIn: boolean, at: string, cursor: string };

type TableEvent_DissMelded_Fragment = { __typename: 'DissMelded', points: number, seat: number, standIn: boolean, at: string, cursor: string };

type TableEvent_FiveAnnounced_Fragment = { __typename: 'FiveAnnounced', announcedSuit: Suit | null, announcement: AnnouncementKind, seat: number, standIn: boolean, at: string, cursor: string };

type TableEvent_HandEnded_Fragment = { __typename: 'HandEnded', gigackel: boolean, sidePoints: Array<number>, trickCards: Array<Array<Card>> | null, trickWinners: Array<number> | null, tricks: Array<number>, at: string, cursor: string, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } };

type TableEvent_HandScored_Fragment = { __typename: 'HandScored', handId: string, handNumber: number, at: string, cursor: string, proof: { commitment: string, cut: number | null, cutBy: CutBy, salts: Array<string | null>, seed: string }, standing: { pool: number | null, scores: Array<number> } };

type TableEvent_HostChanged_Fragment = { __typename: 'HostChanged', hostId: string | null, at: string, cursor: string };

type TableEvent_MatchEnded_Fragment = { __typename: 'MatchEnded', abortedBy: Array<number> | null, outcome: MatchOutcome, ranking: Array<number>, at: string, cursor: string };

type TableEvent_MatchStarted_Fragment = { __typename: 'MatchStarted', dealer: number, matchId: string, at: string, cursor: string };

type TableEvent_MuteChanged_Fragment = { __typename: 'MuteChanged', muted: boolean, mutedId: string, at: string, cursor: string };

type TableEvent_PairMelded_Fragment = { __typename: 'PairMelded', points: number, seat: number, standIn: boolean, suit: Suit, at: string, cursor: string };

type TableEvent_PauseChanged_Fragment = { __typename: 'PauseChanged', paused: boolean, at: string, cursor: string };

type TableEvent_RematchDeclined_Fragment = { __typename: 'RematchDeclined', declineCause: DeclineCause, playerId: string, at: string, cursor: string };

type TableEvent_RematchOffered_Fragment = { __typename: 'RematchOffered', playerId: string, tableId: string, at: string, cursor: string };

type TableEvent_SaltGiven_Fragment = { __typename: 'SaltGiven', handNumber: number, playerId: string, at: string, cursor: string };

type TableEvent_SeatTaken_Fragment = { __typename: 'SeatTaken', seat: number, at: string, cursor: string, occupant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null } };

type TableEvent_SeatTakenBack_Fragment = { __typename: 'SeatTakenBack', seat: number, at: string, cursor: string };

type TableEvent_SeatVacated_Fragment = { __typename: 'SeatVacated', seat: number, vacancyCause: VacancyCause, at: string, cursor: string };

type TableEvent_SeatsDrawn_Fragment = { __typename: 'SeatsDrawn', order: Array<number>, at: string, cursor: string, cards: Array<{ card: Card | null, seat: number }> };

type TableEvent_SeedCommitted_Fragment = { __typename: 'SeedCommitted', commitment: string, handNumber: number, at: string, cursor: string };

type TableEvent_SettingsAgreed_Fragment = { __typename: 'SettingsAgreed', playerId: string, at: string, cursor: string };

type TableEvent_SettingsChanged_Fragment = { __typename: 'SettingsChanged', at: string, cursor: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } };

type TableEvent_SideChallenged_Fragment = { __typename: 'SideChallenged', seat: number, side: number, standIn: boolean, upheld: boolean, at: string, cursor: string };

type TableEvent_SignalSent_Fragment = { __typename: 'SignalSent', seat: number, seenBy: Array<number> | null, at: string, cursor: string, signal: { kind: SignalKind, suit: Suit | null } };

type TableEvent_StandInTookOver_Fragment = { __typename: 'StandInTookOver', calledBy: number | null, seat: number, at: string, cursor: string };

type TableEvent_TableClosed_Fragment = { __typename: 'TableClosed', closingCause: ClosingCause, at: string, cursor: string };

type TableEvent_TableCreated_Fragment = { __typename: 'TableCreated', at: string, cursor: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } };

type TableEvent_TrickTaken_Fragment = { __typename: 'TrickTaken', seat: number, trickPoints: number | null, at: string, cursor: string, plays: Array<{ card: Card | null, seat: number }> };

type TableEvent_TrumpClaimed_Fragment = { __typename: 'TrumpClaimed', seat: number, standIn: boolean, at: string, cursor: string };

type TableEvent_TrumpRobbed_Fragment = { __typename: 'TrumpRobbed', automatic: boolean, claimant: number | null, robbedCard: Card, seat: number, standIn: boolean, at: string, cursor: string };

export type TableEventFragment =
  | TableEvent_AnnouncementLapsed_Fragment
  | TableEvent_AusCalled_Fragment
  | TableEvent_BonusAwarded_Fragment
  | TableEvent_CardPlayed_Fragment
  | TableEvent_CardsDealt_Fragment
  | TableEvent_CardsDrawn_Fragment
  | TableEvent_ChatPosted_Fragment
  | TableEvent_ClockStarted_Fragment
  | TableEvent_DeckCut_Fragment
  | TableEvent_DissMelded_Fragment
  | TableEvent_FiveAnnounced_Fragment
  | TableEvent_HandEnded_Fragment
  | TableEvent_HandScored_Fragment
  | TableEvent_HostChanged_Fragment
  | TableEvent_MatchEnded_Fragment
  | TableEvent_MatchStarted_Fragment
  | TableEvent_MuteChanged_Fragment
  | TableEvent_PairMelded_Fragment
  | TableEvent_PauseChanged_Fragment
  | TableEvent_RematchDeclined_Fragment
  | TableEvent_RematchOffered_Fragment
  | TableEvent_SaltGiven_Fragment
  | TableEvent_SeatTaken_Fragment
  | TableEvent_SeatTakenBack_Fragment
  | TableEvent_SeatVacated_Fragment
  | TableEvent_SeatsDrawn_Fragment
  | TableEvent_SeedCommitted_Fragment
  | TableEvent_SettingsAgreed_Fragment
  | TableEvent_SettingsChanged_Fragment
  | TableEvent_SideChallenged_Fragment
  | TableEvent_SignalSent_Fragment
  | TableEvent_StandInTookOver_Fragment
  | TableEvent_TableClosed_Fragment
  | TableEvent_TableCreated_Fragment
  | TableEvent_TrickTaken_Fragment
  | TableEvent_TrumpClaimed_Fragment
  | TableEvent_TrumpRobbed_Fragment
;

export type TableViewFragment = { awaitedSeat: number | null, closed: boolean, createdAt: string, cursor: string, deadline: string | null, dealer: number | null, hostId: string | null, id: string, inviteCode: string | null, leavingAborts: boolean, matchId: string | null, mutedIds: Array<string>, mySeat: number | null, paused: boolean, phase: TablePhase, rematchId: string | null, rematchOfId: string | null, settingsDigest: string, agreedSettings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } | null, dealSet: { endsAt: string, kind: DealSetKind, number: number, seat: number, setId: string } | null, hand: { cardCounts: Array<number>, cards: Array<Card>, claimant: number | null, commitment: string | null, dealer: number, faceUpCard: Card | null, id: string, number: number, opening: Opening | null, points: Array<number> | null, talonSize: number, tricks: Array<number>, trumps: Suit, turn: number | null, announcement: { kind: AnnouncementKind, lapsed: boolean, seat: number, suit: Suit | null } | null, lastTrick: { winner: number, plays: Array<{ card: Card | null, seat: number }> } | null, legalMoves: Array<{ card: Card | null, side: number | null, suit: Suit | null, verb: Verb }>, melds: Array<{ kind: MeldKind, points: number, seat: number, suit: Suit }>, pastTricks: Array<{ winner: number, plays: Array<{ card: Card | null, seat: number }> }> | null, proof: { commitment: string, cut: number | null, cutBy: CutBy, salts: Array<string | null>, seed: string } | null, refusedCards: Array<{ card: Card, rule: RuleId }>, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } | null, trick: Array<{ card: Card | null, counts: boolean, faceDown: boolean, seat: number }> } | null, nextDeal: { commitment: string, handNumber: number, saltGiven: boolean } | null, practice: { handId: string, step: number } | null, rematchDeclines: Array<{ cause: DeclineCause, playerId: string }>, result: { abortedBy: Array<number> | null, outcome: MatchOutcome, ranking: Array<number> } | null, seats: Array<{ mustAgree: boolean, number: number, reservedForId: string | null, side: number, standIn: boolean, occupant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null } | null }>, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } }, standing: { pool: number | null, scores: Array<number> } | null, tournament: { round: number, tableNumber: number, tournamentId: string } | null };

export type TableSeatingFragment = { inviteCode: string | null, mySeat: number | null, settingsDigest: string, agreedSettings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } | null, nextDeal: { commitment: string, handNumber: number, saltGiven: boolean } | null, seats: Array<{ mustAgree: boolean, number: number, reservedForId: string | null, side: number, standIn: boolean, occupant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null } | null }> };

export type HandViewFragment = { cardCounts: Array<number>, cards: Array<Card>, claimant: number | null, commitment: string | null, dealer: number, faceUpCard: Card | null, id: string, number: number, opening: Opening | null, points: Array<number> | null, talonSize: number, tricks: Array<number>, trumps: Suit, turn: number | null, announcement: { kind: AnnouncementKind, lapsed: boolean, seat: number, suit: Suit | null } | null, lastTrick: { winner: number, plays: Array<{ card: Card | null, seat: number }> } | null, legalMoves: Array<{ card: Card | null, side: number | null, suit: Suit | null, verb: Verb }>, melds: Array<{ kind: MeldKind, points: number, seat: number, suit: Suit }>, pastTricks: Array<{ winner: number, plays: Array<{ card: Card | null, seat: number }> }> | null, proof: { commitment: string, cut: number | null, cutBy: CutBy, salts: Array<string | null>, seed: string } | null, refusedCards: Array<{ card: Card, rule: RuleId }>, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } | null, trick: Array<{ card: Card | null, counts: boolean, faceDown: boolean, seat: number }> };

export type MoveFragment = { card: Card | null, side: number | null, suit: Suit | null, verb: Verb };

export type RefusedCardFragment = { card: Card, rule: RuleId };

export type ReplayStateFragment = { at: string, cardCounts: Array<number>, claimant: number | null, faceUpCard: Card | null, hands: Array<Array<Card | null> | null>, opening: Opening | null, points: Array<number>, step: number, talon: Array<Card> | null, talonSize: number, tricks: Array<number>, trumps: Suit, turn: number | null, announcement: { kind: AnnouncementKind, lapsed: boolean, seat: number, suit: Suit | null } | null, melds: Array<{ kind: MeldKind, points: number, seat: number, suit: Suit }>, pastTricks: Array<{ winner: number, plays: Array<{ card: Card | null, seat: number }> }>, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } | null, trick: Array<{ card: Card | null, counts: boolean, faceDown: boolean, seat: number }> };

export type ExerciseStepFragment = { cardCounts: Array<number>, cards: Array<Card>, claimant: number | null, dealer: number, faceUpCard: Card | null, opening: Opening | null, points: Array<number>, sides: Array<number>, talonSize: number, tricks: Array<number>, trumps: Suit, turn: number | null, announcement: { kind: AnnouncementKind, lapsed: boolean, seat: number, suit: Suit | null } | null, events: Array<
    | { __typename: 'AnnouncementLapsed', seat: number, at: string, cursor: string }
    | { __typename: 'AusCalled', seat: number, standIn: boolean, upheld: boolean, at: string, cursor: string }
    | { __typename: 'BonusAwarded', bonus: Bonus, points: number, side: number, at: string, cursor: string }
    | { __typename: 'CardPlayed', card: Card | null, counts: boolean, faceDown: boolean, opening: Opening | null, seat: number, standIn: boolean, at: string, cursor: string }
    | { __typename: 'CardsDealt', dealer: number, hands: Array<Array<Card | null> | null>, knock: boolean, trumpCard: Card, at: string, cursor: string }
    | { __typename: 'CardsDrawn', at: string, cursor: string, draws: Array<{ card: Card | null, seat: number }> }
    | { __typename: 'ChatPosted', at: string, cursor: string, playerId: string, text: string | null, author: { id: string, name: string, isBot: boolean, isRegistered: boolean, createdAt: string } | null }
    | { __typename: 'ClockStarted', deadline: string, seat: number, at: string, cursor: string }
    | { __typename: 'DeckCut', cut: number | null, handId: string, handNumber: number, seat: number, standIn: boolean, at: string, cursor: string }
    | { __typename: 'DissMelded', points: number, seat: number, standIn: boolean, at: string, cursor: string }
    | { __typename: 'FiveAnnounced', announcedSuit: Suit | null, announcement: AnnouncementKind, seat: number, standIn: boolean, at: string, cursor: string }
    | { __typename: 'HandEnded', gigackel: boolean, sidePoints: Array<number>, trickCards: Array<Array<Card>> | null, trickWinners: Array<number> | null, tricks: Array<number>, at: string, cursor: string, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } }
    | { __typename: 'HandScored', handId: string, handNumber: number, at: string, cursor: string, proof: { commitment: string, cut: number | null, cutBy: CutBy, salts: Array<string | null>, seed: string }, standing: { pool: number | null, scores: Array<number> } }
    | { __typename: 'HostChanged', hostId: string | null, at: string, cursor: string }
    | { __typename: 'MatchEnded', abortedBy: Array<number> | null, outcome: MatchOutcome, ranking: Array<number>, at: string, cursor: string }
    | { __typename: 'MatchStarted', dealer: number, matchId: string, at: string, cursor: string }
    | { __typename: 'MuteChanged', muted: boolean, mutedId: string, at: string, cursor: string }
    | { __typename: 'PairMelded', points: number, seat: number, standIn: boolean, suit: Suit, at: string, cursor: string }
    | { __typename: 'PauseChanged', paused: boolean, at: string, cursor: string }
    | { __typename: 'RematchDeclined', declineCause: DeclineCause, playerId: string, at: string, cursor: string }
    | { __typename: 'RematchOffered', playerId: string, tableId: string, at: string, cursor: string }
    | { __typename: 'SaltGiven', handNumber: number, playerId: string, at: string, cursor: string }
    | { __typename: 'SeatTaken', seat: number, at: string, cursor: string, occupant: { botLevel: BotLevel | null, isBot: boolean, playerId: string | null } }
    | { __typename: 'SeatTakenBack', seat: number, at: string, cursor: string }
    | { __typename: 'SeatVacated', seat: number, vacancyCause: VacancyCause, at: string, cursor: string }
    | { __typename: 'SeatsDrawn', order: Array<number>, at: string, cursor: string, cards: Array<{ card: Card | null, seat: number }> }
    | { __typename: 'SeedCommitted', commitment: string, handNumber: number, at: string, cursor: string }
    | { __typename: 'SettingsAgreed', playerId: string, at: string, cursor: string }
    | { __typename: 'SettingsChanged', at: string, cursor: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } }
    | { __typename: 'SideChallenged', seat: number, side: number, standIn: boolean, upheld: boolean, at: string, cursor: string }
    | { __typename: 'SignalSent', seat: number, seenBy: Array<number> | null, at: string, cursor: string, signal: { kind: SignalKind, suit: Suit | null } }
    | { __typename: 'StandInTookOver', calledBy: number | null, seat: number, at: string, cursor: string }
    | { __typename: 'TableClosed', closingCause: ClosingCause, at: string, cursor: string }
    | { __typename: 'TableCreated', at: string, cursor: string, settings: { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } } }
    | { __typename: 'TrickTaken', seat: number, trickPoints: number | null, at: string, cursor: string, plays: Array<{ card: Card | null, seat: number }> }
    | { __typename: 'TrumpClaimed', seat: number, standIn: boolean, at: string, cursor: string }
    | { __typename: 'TrumpRobbed', automatic: boolean, claimant: number | null, robbedCard: Card, seat: number, standIn: boolean, at: string, cursor: string }
  >, lastTrick: { winner: number, plays: Array<{ card: Card | null, seat: number }> } | null, legalMoves: Array<{ card: Card | null, side: number | null, suit: Suit | null, verb: Verb }>, melds: Array<{ kind: MeldKind, points: number, seat: number, suit: Suit }>, refusedCards: Array<{ card: Card, rule: RuleId }>, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } | null, trick: Array<{ card: Card | null, counts: boolean, faceDown: boolean, seat: number }> };

export type CountingStepFragment = { cardCounts: Array<number>, claimant: number | null, faceUpCard: Card | null, opening: Opening | null, points: Array<number>, scored: number, side: number, talonSize: number, tricks: Array<number>, trumps: Suit, turn: number | null, announcement: { kind: AnnouncementKind, lapsed: boolean, seat: number, suit: Suit | null } | null, meld: { kind: MeldKind, points: number, seat: number, suit: Suit } | null, melds: Array<{ kind: MeldKind, points: number, seat: number, suit: Suit }>, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } | null, taken: { winner: number, plays: Array<{ card: Card | null, seat: number }> } | null, trick: Array<{ card: Card | null, counts: boolean, faceDown: boolean, seat: number }>, values: Array<{ card: Card, points: number }> };

export type PuzzlePositionFragment = { cardCounts: Array<number>, cards: Array<Card>, claimant: number | null, faceUpCard: Card | null, opening: Opening | null, points: Array<number> | null, talonSize: number, tricks: Array<number>, trumps: Suit, turn: number | null, announcement: { kind: AnnouncementKind, lapsed: boolean, seat: number, suit: Suit | null } | null, choices: Array<{ next: number | null, move: { card: Card | null, side: number | null, suit: Suit | null, verb: Verb } }>, melds: Array<{ kind: MeldKind, points: number, seat: number, suit: Suit }>, pastTricks: Array<{ winner: number, plays: Array<{ card: Card | null, seat: number }> }>, result: { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null } | null, trick: Array<{ card: Card | null, counts: boolean, faceDown: boolean, seat: number }> };

export type SettingsFragment = { clockSeconds: number | null, knocking: boolean, noticeChance: number, onLeave: OnLeave, onlookers: boolean, rated: boolean, seating: Seating, showPoints: boolean, visibility: Visibility, winken: boolean, format: { hands: number | null, kind: MatchKind, pool: number | null }, rules: { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } } };

export type RulesFragment = { preset: PresetName, options: { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean } };

export type OptionsFragment = { players: number, handSize: number, trumpTurn: TrumpTurn, geElfen: boolean, openLead: boolean, zweiteAlteAnyRank: boolean, zweiteAlteWinsHand: boolean, firstTrickTrump: FirstTrickTrump, meldTiming: MeldTiming, playFromPair: boolean, secondPair: SecondPair, meldAfterTalon: boolean, meldDiss: boolean, robNeedsTrick: boolean, secondDiss: SecondDiss, autoAus: boolean, ausAfterOwnTrick: boolean, falseAusStake: number, lastTrickBonus: number, doubleUnder30: boolean, dissleGaigel: boolean, fiveSevens: boolean, aufDissle: boolean, aufFarbe: boolean };

export type OccupantFragment = { botLevel: BotLevel | null, isBot: boolean, playerId: string | null };

export type TrickFragment = { winner: number, plays: Array<{ card: Card | null, seat: number }> };

export type HandResultFragment = { prize: Array<number> | null, ranking: Array<number>, reason: EndReason, stake: number | null };

export type StandingFragment = { pool: number | null, scores: Array<number> };

export type ProofFragment = { commitment: string, cut: number | null, cutBy: CutBy, salts: Array<string | null>, seed: string };

export type MetricsFragment = { acesDealt: { count: number, high: number | null, low: number | null, total: number, value: number | null }, ausCalls: { count: number, high: number | null, low: number | null, total: number, value: number | null }, ausHands: { count: number, high: number | null, low: number | null, total: number, value: number | null }, challengeHands: { count: number, high: number | null, low: number | null, total: number, value: number | null }, challenges: { count: number, high: number | null, low: number | null, total: number, value: number | null }, challengesUpheld: { count: number, high: number | null, low: number | null, total: number, value: number | null }, claims: { count: number, high: number | null, low: number | null, total: number, value: number | null }, forehandWinRate: { count: number, high: number | null, low: number | null, total: number, value: number | null }, forties: { count: number, high: number | null, low: number | null, total: number, value: number | null }, gigackelGiven: { count: number, high: number | null, low: number | null, total: number, value: number | null }, gigackelHands: { count: number, high: number | null, low: number | null, total: number, value: number | null }, gigackelTaken: { count: number, high: number | null, low: number | null, total: number, value: number | null }, openingWinRate: { count: number, high: number | null, low: number | null, total: number, value: number | null }, pairsDealt: { count: number, high: number | null, low: number | null, total: number, value: number | null }, points: { count: number, high: number | null, low: number | null, total: number, value: number | null }, robs: { count: number, high: number | null, low: number | null, total: number, value: number | null }, thinkingSeconds: { count: number, high: number | null, low: number | null, total: number, value: number | null }, trumpsDealt: { count: number, high: number | null, low: number | null, total: number, value: number | null }, twenties: { count: number, high: number | null, low: number | null, total: number, value: number | null }, uebergaigeln: { count: number, high: number | null, low: number | null, total: number, value: number | null }, uebergaigelnHands: { count: number, high: number | null, low: number | null, total: number, value: number | null }, untergaigeln: { count: number, high: number | null, low: number | null, total: number, value: number | null }, winRate: { count: number, high: number | null, low: number | null, total: number, value: number | null } };

export type EstimateFragment = { count: number, high: number | null, low: number | null, total: number, value: number | null };

export const CreateGuestDocument: Operation<CreateGuestMutation, CreateGuestMutationVariables> = { text: "mutation CreateGuest($name:String!$key:String!){createGuest(name:$name key:$key){...SignedIn ...Failure}}fragment Player on Player{id name isBot isRegistered createdAt}fragment SignedIn on SignedIn{token expiresAt recoveryCode player{...Player}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const RegisterDocument: Operation<RegisterMutation, RegisterMutationVariables> = { text: "mutation Register($name:String!$password:String!$key:String!){register(name:$name password:$password key:$key){...SignedIn ...Failure}}fragment Player on Player{id name isBot isRegistered createdAt}fragment SignedIn on SignedIn{token expiresAt recoveryCode player{...Player}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const RegisterBotDocument: Operation<RegisterBotMutation, RegisterBotMutationVariables> = { text: "mutation RegisterBot($name:String!$password:String$key:String!){registerBot(name:$name password:$password key:$key){...SignedIn ...Failure}}fragment Player on Player{id name isBot isRegistered createdAt}fragment SignedIn on SignedIn{token expiresAt recoveryCode player{...Player}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const SignInDocument: Operation<SignInMutation, SignInMutationVariables> = { text: "mutation SignIn($name:String!$password:String!$key:String!){signIn(name:$name password:$password key:$key){...SignedIn ...Failure}}fragment Player on Player{id name isBot isRegistered createdAt}fragment SignedIn on SignedIn{token expiresAt recoveryCode player{...Player}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const RefreshTokenDocument: Operation<RefreshTokenMutation, RefreshTokenMutationVariables> = { text: "mutation RefreshToken($key:String!){refreshToken(key:$key){...SignedIn ...Failure}}fragment Player on Player{id name isBot isRegistered createdAt}fragment SignedIn on SignedIn{token expiresAt recoveryCode player{...Player}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const SignOutEverywhereDocument: Operation<SignOutEverywhereMutation, SignOutEverywhereMutationVariables> = { text: "mutation SignOutEverywhere($key:String!){signOutEverywhere(key:$key){...on SignedOut{replacement{...SignedIn}}...Failure}}fragment Player on Player{id name isBot isRegistered createdAt}fragment SignedIn on SignedIn{token expiresAt recoveryCode player{...Player}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const RenameDocument: Operation<RenameMutation, RenameMutationVariables> = { text: "mutation Rename($name:String!$key:String!){rename(name:$name key:$key){...Player ...Failure}}fragment Player on Player{id name isBot isRegistered createdAt}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const ChangePasswordDocument: Operation<ChangePasswordMutation, ChangePasswordMutationVariables> = { text: "mutation ChangePassword($currentPassword:String!$newPassword:String!$key:String!){changePassword(currentPassword:$currentPassword newPassword:$newPassword key:$key){...SignedIn ...Failure}}fragment Player on Player{id name isBot isRegistered createdAt}fragment SignedIn on SignedIn{token expiresAt recoveryCode player{...Player}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const CreateRecoveryCodeDocument: Operation<CreateRecoveryCodeMutation, CreateRecoveryCodeMutationVariables> = { text: "mutation CreateRecoveryCode($password:String!$key:String!){createRecoveryCode(password:$password key:$key){...on RecoveryCodeCreated{recoveryCode}...Failure}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const RecoverAccountDocument: Operation<RecoverAccountMutation, RecoverAccountMutationVariables> = { text: "mutation RecoverAccount($name:String!$recoveryCode:String!$newPassword:String!$key:String!){recoverAccount(name:$name recoveryCode:$recoveryCode newPassword:$newPassword key:$key){...SignedIn ...Failure}}fragment Player on Player{id name isBot isRegistered createdAt}fragment SignedIn on SignedIn{token expiresAt recoveryCode player{...Player}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const EraseAccountDocument: Operation<EraseAccountMutation, EraseAccountMutationVariables> = { text: "mutation EraseAccount($password:String$key:String!){eraseAccount(password:$password key:$key){...on AccountErased{playerId}...Failure}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const MyAccountDocument: Operation<MyAccountQuery, MyAccountQueryVariables> = { text: "query MyAccount{myData{revocations hasRecoveryCode puzzleStanding{...PuzzleStanding}clubs{...ClubMembership}blocks{playerId since}player{...Player statistics{...Statistics}}}}fragment ClubSummary on ClubSummary{id name link isListed createdAt}fragment ClubMembership on ClubMembership{club{...ClubSummary}isOrganiser isOnlyOrganiser isMember memberName}fragment Player on Player{id name isBot isRegistered createdAt}fragment Statistics on PlayerStatistics{hands wins points melds twenties forties robs ausCalls falseAusCalls gigackelGiven gigackelTaken}fragment PuzzleStanding on PuzzleStanding{rating tries solved}" };

export const MyTextsDocument: Operation<MyTextsQuery, MyTextsQueryVariables> = { text: "query MyTexts($after:String){myData{texts(first:100 after:$after){nodes{kind text at}pageInfo{...PageInfo}}}}fragment PageInfo on PageInfo{endCursor hasNextPage}" };

export const MyHandsDocument: Operation<MyHandsQuery, MyHandsQueryVariables> = { text: "query MyHands($after:String){myData{hands(first:50 after:$after){nodes{...FinishedHand record}pageInfo{...PageInfo}}}}fragment FinishedHand on FinishedHand{id imported tableId matchId tournamentId dealSet{...DealSetPlace}number startedAt endedAt visibility dealer trumps points tricks gigackel rulesRevision sides occupants{...NamedOccupant}rules{...Rules}result{...HandResult}standing{...Standing}proof{...Proof}}fragment DealSetPlace on DealSetPlace{kind setId number seat endsAt}fragment Player on Player{id name isBot isRegistered createdAt}fragment NamedOccupant on Occupant{...Occupant player{...Player}}fragment PageInfo on PageInfo{endCursor hasNextPage}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}fragment Occupant on Occupant{botLevel isBot playerId}fragment HandResult on HandResult{prize ranking reason stake}fragment Standing on Standing{pool scores}fragment Proof on DealProof{commitment cut cutBy salts seed}" };

export const FinishedHandDocument: Operation<FinishedHandQuery, FinishedHandQueryVariables> = { text: "fragment FinishedHand on FinishedHand{id imported tableId matchId tournamentId dealSet{...DealSetPlace}number startedAt endedAt visibility dealer trumps points tricks gigackel rulesRevision sides occupants{...NamedOccupant}rules{...Rules}result{...HandResult}standing{...Standing}proof{...Proof}}query FinishedHand($id:ID!$wait:Boolean!=false){finishedHand(id:$id wait:$wait){...FinishedHand}}fragment DealSetPlace on DealSetPlace{kind setId number seat endsAt}fragment Player on Player{id name isBot isRegistered createdAt}fragment NamedOccupant on Occupant{...Occupant player{...Player}}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}fragment Occupant on Occupant{botLevel isBot playerId}fragment HandResult on HandResult{prize ranking reason stake}fragment Standing on Standing{pool scores}fragment Proof on DealProof{commitment cut cutBy salts seed}" };

export const ReplayDocument: Operation<ReplayQuery, ReplayQueryVariables> = { text: "fragment FinishedHand on FinishedHand{id imported tableId matchId tournamentId dealSet{...DealSetPlace}number startedAt endedAt visibility dealer trumps points tricks gigackel rulesRevision sides occupants{...NamedOccupant}rules{...Rules}result{...HandResult}standing{...Standing}proof{...Proof}}query Replay($id:ID!$seat:Int$wait:Boolean!=false){finishedHand(id:$id wait:$wait){...FinishedHand record events(seat:$seat){...TableEvent}}}fragment ChatLine on ChatPosted{cursor at playerId text author{...Player}}fragment DealSetPlace on DealSetPlace{kind setId number seat endsAt}fragment Player on Player{id name isBot isRegistered createdAt}fragment NamedOccupant on Occupant{...Occupant player{...Player}}fragment TableEvent on TableEvent{__typename at cursor ...on AnnouncementLapsed{seat}...on AusCalled{seat standIn upheld}...on BonusAwarded{bonus points side}...on CardPlayed{card counts faceDown opening seat standIn}...on CardsDealt{dealer hands knock trumpCard}...on CardsDrawn{draws{card seat}}...on ChatPosted{...ChatLine}...on ClockStarted{deadline seat}...on DeckCut{cut handId handNumber seat standIn}...on DissMelded{points seat standIn}...on FiveAnnounced{announcedSuit announcement seat standIn}...on HandEnded{gigackel result{...HandResult}sidePoints trickCards trickWinners tricks}...on HandScored{handId handNumber proof{...Proof}standing{...Standing}}...on HostChanged{hostId}...on MatchEnded{abortedBy outcome ranking}...on MatchStarted{dealer matchId}...on MuteChanged{muted mutedId}...on PairMelded{points seat standIn suit}...on PauseChanged{paused}...on RematchDeclined{declineCause playerId}...on RematchOffered{playerId tableId}...on SaltGiven{handNumber playerId}...on SeatTaken{occupant{...Occupant}seat}...on SeatTakenBack{seat}...on SeatVacated{seat vacancyCause}...on SeatsDrawn{cards{card seat}order}...on SeedCommitted{commitment handNumber}...on SettingsAgreed{playerId}...on SettingsChanged{settings{...Settings}}...on SideChallenged{seat side standIn upheld}...on SignalSent{seat seenBy signal{kind suit}}...on StandInTookOver{calledBy seat}...on TableClosed{closingCause}...on TableCreated{settings{...Settings}}...on TrickTaken{plays{card seat}seat trickPoints}...on TrumpClaimed{seat standIn}...on TrumpRobbed{automatic claimant robbedCard seat standIn}}fragment Settings on TableSettings{clockSeconds format{hands kind pool}knocking noticeChance onLeave onlookers rated rules{...Rules}seating showPoints visibility winken}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}fragment Occupant on Occupant{botLevel isBot playerId}fragment HandResult on HandResult{prize ranking reason stake}fragment Standing on Standing{pool scores}fragment Proof on DealProof{commitment cut cutBy salts seed}" };

export const FinishedHandsDocument: Operation<FinishedHandsQuery, FinishedHandsQueryVariables> = { text: "fragment FinishedHand on FinishedHand{id imported tableId matchId tournamentId dealSet{...DealSetPlace}number startedAt endedAt visibility dealer trumps points tricks gigackel rulesRevision sides occupants{...NamedOccupant}rules{...Rules}result{...HandResult}standing{...Standing}proof{...Proof}}query FinishedHands($first:Int!=20$after:String$playerId:ID$matchId:ID$filter:HandFilter$waitFor:ID){finishedHands(first:$first after:$after playerId:$playerId matchId:$matchId filter:$filter waitFor:$waitFor){nodes{...FinishedHand}pageInfo{...PageInfo}}}fragment DealSetPlace on DealSetPlace{kind setId number seat endsAt}fragment Player on Player{id name isBot isRegistered createdAt}fragment NamedOccupant on Occupant{...Occupant player{...Player}}fragment PageInfo on PageInfo{endCursor hasNextPage}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}fragment Occupant on Occupant{botLevel isBot playerId}fragment HandResult on HandResult{prize ranking reason stake}fragment Standing on Standing{pool scores}fragment Proof on DealProof{commitment cut cutBy salts seed}" };

export const HandRecordsDocument: Operation<HandRecordsQuery, HandRecordsQueryVariables> = { text: "query HandRecords($first:Int!=100$after:String$playerId:ID$matchId:ID$filter:HandFilter$waitFor:ID){finishedHands(first:$first after:$after playerId:$playerId matchId:$matchId filter:$filter waitFor:$waitFor){nodes{record}pageInfo{...PageInfo}}}fragment PageInfo on PageInfo{endCursor hasNextPage}" };

export const ReplayStatesDocument: Operation<ReplayStatesQuery, ReplayStatesQueryVariables> = { text: "query ReplayStates($id:ID!$seat:Int$wait:Boolean!=false){finishedHand(id:$id wait:$wait){states(seat:$seat){...ReplayState}}}fragment ReplayState on ReplayState{announcement{kind lapsed seat suit}at cardCounts claimant faceUpCard hands melds{kind points seat suit}opening pastTricks{...Trick}points result{...HandResult}step talon talonSize trick{card counts faceDown seat}tricks trumps turn}fragment Trick on Trick{plays{card seat}winner}fragment HandResult on HandResult{prize ranking reason stake}" };

export const FinishedMatchDocument: Operation<FinishedMatchQuery, FinishedMatchQueryVariables> = { text: "fragment FinishedMatch on FinishedMatch{id tableId tournamentId startedAt endedAt outcome ranking leftSeats handCount sides settings{...Settings}occupants{...NamedOccupant}standing{...Standing}}query FinishedMatch($id:ID!$wait:Boolean!=false){finishedMatch(id:$id wait:$wait){...FinishedMatch events{...TableEvent}}}fragment ChatLine on ChatPosted{cursor at playerId text author{...Player}}fragment Player on Player{id name isBot isRegistered createdAt}fragment NamedOccupant on Occupant{...Occupant player{...Player}}fragment TableEvent on TableEvent{__typename at cursor ...on AnnouncementLapsed{seat}...on AusCalled{seat standIn upheld}...on BonusAwarded{bonus points side}...on CardPlayed{card counts faceDown opening seat standIn}...on CardsDealt{dealer hands knock trumpCard}...on CardsDrawn{draws{card seat}}...on ChatPosted{...ChatLine}...on ClockStarted{deadline seat}...on DeckCut{cut handId handNumber seat standIn}...on DissMelded{points seat standIn}...on FiveAnnounced{announcedSuit announcement seat standIn}...on HandEnded{gigackel result{...HandResult}sidePoints trickCards trickWinners tricks}...on HandScored{handId handNumber proof{...Proof}standing{...Standing}}...on HostChanged{hostId}...on MatchEnded{abortedBy outcome ranking}...on MatchStarted{dealer matchId}...on MuteChanged{muted mutedId}...on PairMelded{points seat standIn suit}...on PauseChanged{paused}...on RematchDeclined{declineCause playerId}...on RematchOffered{playerId tableId}...on SaltGiven{handNumber playerId}...on SeatTaken{occupant{...Occupant}seat}...on SeatTakenBack{seat}...on SeatVacated{seat vacancyCause}...on SeatsDrawn{cards{card seat}order}...on SeedCommitted{commitment handNumber}...on SettingsAgreed{playerId}...on SettingsChanged{settings{...Settings}}...on SideChallenged{seat side standIn upheld}...on SignalSent{seat seenBy signal{kind suit}}...on StandInTookOver{calledBy seat}...on TableClosed{closingCause}...on TableCreated{settings{...Settings}}...on TrickTaken{plays{card seat}seat trickPoints}...on TrumpClaimed{seat standIn}...on TrumpRobbed{automatic claimant robbedCard seat standIn}}fragment Settings on TableSettings{clockSeconds format{hands kind pool}knocking noticeChance onLeave onlookers rated rules{...Rules}seating showPoints visibility winken}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}fragment Occupant on Occupant{botLevel isBot playerId}fragment HandResult on HandResult{prize ranking reason stake}fragment Standing on Standing{pool scores}fragment Proof on DealProof{commitment cut cutBy salts seed}" };

export const FinishedMatchesDocument: Operation<FinishedMatchesQuery, FinishedMatchesQueryVariables> = { text: "fragment FinishedMatch on FinishedMatch{id tableId tournamentId startedAt endedAt outcome ranking leftSeats handCount sides settings{...Settings}occupants{...NamedOccupant}standing{...Standing}}query FinishedMatches($first:Int!=20$after:String$playerId:ID$outcome:MatchOutcome){finishedMatches(first:$first after:$after playerId:$playerId outcome:$outcome){nodes{...FinishedMatch}pageInfo{...PageInfo}}}fragment Player on Player{id name isBot isRegistered createdAt}fragment NamedOccupant on Occupant{...Occupant player{...Player}}fragment PageInfo on PageInfo{endCursor hasNextPage}fragment Settings on TableSettings{clockSeconds format{hands kind pool}knocking noticeChance onLeave onlookers rated rules{...Rules}seating showPoints visibility winken}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}fragment Occupant on Occupant{botLevel isBot playerId}fragment Standing on Standing{pool scores}" };

export const ChatLinesDocument: Operation<ChatLinesQuery, ChatLinesQueryVariables> = { text: "fragment ChatLine on ChatPosted{cursor at playerId text author{...Player}}query ChatLines($id:ID!$first:Int!=50$after:String){table(id:$id){chatLines(first:$first after:$after){nodes{...ChatLine}pageInfo{...PageInfo}}}}fragment Player on Player{id name isBot isRegistered createdAt}fragment PageInfo on PageInfo{endCursor hasNextPage}" };

export const ChatDocument: Operation<ChatMutation, ChatMutationVariables> = { text: "mutation Chat($key:String!$tableId:ID!$text:String!){chat(key:$key tableId:$tableId text:$text){...TableResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}fragment Accepted on Accepted{tableId cursor}fragment TableResult on TableResult{...Accepted ...Failure}" };

export const MuteDocument: Operation<MuteMutation, MuteMutationVariables> = { text: "mutation Mute($key:String!$tableId:ID!$playerId:ID!$muted:Boolean!){mute(key:$key tableId:$tableId playerId:$playerId muted:$muted){...TableResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}fragment Accepted on Accepted{tableId cursor}fragment TableResult on TableResult{...Accepted ...Failure}" };

export const ClubDocument: Operation<ClubQuery, ClubQueryVariables> = { text: "fragment ClubCode on ClubCode{code link expiresAt}fragment ClubMember on ClubMember{id name isActive playerId player{...Player}code{...ClubCode}}fragment SeasonRules on SeasonRules{scoring placePoints bestOf ranksGuests}fragment Season on Season{id name link eveningCount rules{...SeasonRules}}fragment Club on Club{id name link isListed createdAt canOrganise organisers{playerId player{...Player}}organiserCode{...ClubCode}members{...ClubMember}myMember{id}seasons{...Season}}query Club($id:ID!){club(id:$id){...Club}}fragment Player on Player{id name isBot isRegistered createdAt}" };

export const ClubOfTournamentDocument: Operation<ClubOfTournamentQuery, ClubOfTournamentQueryVariables> = { text: "fragment ClubCode on ClubCode{code link expiresAt}fragment ClubMember on ClubMember{id name isActive playerId player{...Player}code{...ClubCode}}fragment SeasonRules on SeasonRules{scoring placePoints bestOf ranksGuests}fragment Season on Season{id name link eveningCount rules{...SeasonRules}}fragment Club on Club{id name link isListed createdAt canOrganise organisers{playerId player{...Player}}organiserCode{...ClubCode}members{...ClubMember}myMember{id}seasons{...Season}}query ClubOfTournament($id:ID!){tournament(id:$id){club{...Club}}}fragment Player on Player{id name isBot isRegistered createdAt}" };

export const ListedClubsDocument: Operation<ListedClubsQuery, ListedClubsQueryVariables> = { text: "fragment ClubSummary on ClubSummary{id name link isListed createdAt}query ListedClubs($first:Int!=20$after:String){listedClubs(first:$first after:$after){nodes{...ClubSummary}pageInfo{...PageInfo}}}fragment PageInfo on PageInfo{endCursor hasNextPage}" };

export const MyClubsDocument: Operation<MyClubsQuery, MyClubsQueryVariables> = { text: "fragment ClubSummary on ClubSummary{id name link isListed createdAt}fragment ClubMembership on ClubMembership{club{...ClubSummary}isOrganiser isOnlyOrganiser isMember memberName}query MyClubs{myClubs{...ClubMembership}}" };

export const ClubInvitationDocument: Operation<ClubInvitationQuery, ClubInvitationQueryVariables> = { text: "fragment ClubSummary on ClubSummary{id name link isListed createdAt}query ClubInvitation($code:String!){clubInvitation(code:$code){club{...ClubSummary}member{id name}}}" };

export const ClubEveningsDocument: Operation<ClubEveningsQuery, ClubEveningsQueryVariables> = { text: "fragment ClubEvening on ClubEvening{tournamentId seasonId link facts{name date phase playerCount settings{...TournamentSettings}}}query ClubEvenings($id:ID!$first:Int!=20$after:String){club(id:$id){evenings(first:$first after:$after){nodes{...ClubEvening}pageInfo{...PageInfo}}}}fragment TournamentSettings on TournamentSettings{kind cards partners scoring rounds playOff clockSeconds showPoints access nextRound botLevel rules{...Rules}format{kind pool hands}}fragment PageInfo on PageInfo{endCursor hasNextPage}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}" };

export const ClubEveningDocument: Operation<ClubEveningQuery, ClubEveningQueryVariables> = { text: "fragment ClubEvening on ClubEvening{tournamentId seasonId link facts{name date phase playerCount settings{...TournamentSettings}}}fragment Attendance on Attendance{memberIds guests{id name memberId}}query ClubEvening($id:ID!$tournamentId:ID!){club(id:$id){evening(tournamentId:$tournamentId){...ClubEvening attendance{...Attendance}}}}fragment TournamentSettings on TournamentSettings{kind cards partners scoring rounds playOff clockSeconds showPoints access nextRound botLevel rules{...Rules}format{kind pool hands}}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}" };

export const SeasonTableDocument: Operation<SeasonTableQuery, SeasonTableQueryVariables> = { text: "fragment ClubSummary on ClubSummary{id name link isListed createdAt}fragment SeasonRules on SeasonRules{scoring placePoints bestOf ranksGuests}fragment Season on Season{id name link eveningCount rules{...SeasonRules}}fragment ClubEvening on ClubEvening{tournamentId seasonId link facts{name date phase playerCount settings{...TournamentSettings}}}fragment SeasonStanding on SeasonStanding{place memberId name player{...Player}total results{tournamentId place score points counts entered}}fragment SeasonTable on SeasonTable{club{...ClubSummary canOrganise}season{...Season}evenings{...ClubEvening}standings{...SeasonStanding}}query SeasonTable($clubId:ID!$seasonId:ID!){seasonTable(clubId:$clubId seasonId:$seasonId){...SeasonTable}}fragment Player on Player{id name isBot isRegistered createdAt}fragment TournamentSettings on TournamentSettings{kind cards partners scoring rounds playOff clockSeconds showPoints access nextRound botLevel rules{...Rules}format{kind pool hands}}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}" };

export const ResolveSeasonRulesDocument: Operation<ResolveSeasonRulesQuery, ResolveSeasonRulesQueryVariables> = { text: "fragment SeasonRules on SeasonRules{scoring placePoints bestOf ranksGuests}query ResolveSeasonRules($input:SeasonRulesInput){seasonRules(input:$input){...SeasonRules}}" };

export const DeleteClubDocument: Operation<DeleteClubMutation, DeleteClubMutationVariables> = { text: "mutation DeleteClub($clubId:ID!){deleteClub(clubId:$clubId){...on ClubDeleted{clubId}...Failure}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const CreateClubDocument: Operation<CreateClubMutation, CreateClubMutationVariables> = { text: "fragment ClubCode on ClubCode{code link expiresAt}fragment ClubMember on ClubMember{id name isActive playerId player{...Player}code{...ClubCode}}fragment SeasonRules on SeasonRules{scoring placePoints bestOf ranksGuests}fragment Season on Season{id name link eveningCount rules{...SeasonRules}}fragment Club on Club{id name link isListed createdAt canOrganise organisers{playerId player{...Player}}organiserCode{...ClubCode}members{...ClubMember}myMember{id}seasons{...Season}}fragment ClubResult on ClubResult{...Club ...Failure}mutation CreateClub($key:String!$name:String!$isListed:Boolean!=false){createClub(key:$key name:$name isListed:$isListed){...ClubResult}}fragment Player on Player{id name isBot isRegistered createdAt}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const ChangeClubDocument: Operation<ChangeClubMutation, ChangeClubMutationVariables> = { text: "fragment ClubCode on ClubCode{code link expiresAt}fragment ClubMember on ClubMember{id name isActive playerId player{...Player}code{...ClubCode}}fragment SeasonRules on SeasonRules{scoring placePoints bestOf ranksGuests}fragment Season on Season{id name link eveningCount rules{...SeasonRules}}fragment Club on Club{id name link isListed createdAt canOrganise organisers{playerId player{...Player}}organiserCode{...ClubCode}members{...ClubMember}myMember{id}seasons{...Season}}fragment ClubResult on ClubResult{...Club ...Failure}mutation ChangeClub($key:String!$clubId:ID!$name:String$isListed:Boolean){changeClub(key:$key clubId:$clubId name:$name isListed:$isListed){...ClubResult}}fragment Player on Player{id name isBot isRegistered createdAt}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const InviteToClubDocument: Operation<InviteToClubMutation, InviteToClubMutationVariables> = { text: "fragment ClubCode on ClubCode{code link expiresAt}fragment ClubMember on ClubMember{id name isActive playerId player{...Player}code{...ClubCode}}fragment SeasonRules on SeasonRules{scoring placePoints bestOf ranksGuests}fragment Season on Season{id name link eveningCount rules{...SeasonRules}}fragment Club on Club{id name link isListed createdAt canOrganise organisers{playerId player{...Player}}organiserCode{...ClubCode}members{...ClubMember}myMember{id}seasons{...Season}}fragment ClubResult on ClubResult{...Club ...Failure}mutation InviteToClub($key:String!$clubId:ID!$memberId:ID){inviteToClub(key:$key clubId:$clubId memberId:$memberId){...ClubResult}}fragment Player on Player{id name isBot isRegistered createdAt}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const WithdrawClubInvitationDocument: Operation<WithdrawClubInvitationMutation, WithdrawClubInvitationMutationVariables> = { text: "fragment ClubCode on ClubCode{code link expiresAt}fragment ClubMember on ClubMember{id name isActive playerId player{...Player}code{...ClubCode}}fragment SeasonRules on SeasonRules{scoring placePoints bestOf ranksGuests}fragment Season on Season{id name link eveningCount rules{...SeasonRules}}fragment Club on Club{id name link isListed createdAt canOrganise organisers{playerId player{...Player}}organiserCode{...ClubCode}members{...ClubMember}myMember{id}seasons{...Season}}fragment ClubResult on ClubResult{...Club ...Failure}mutation WithdrawClubInvitation($key:String!$clubId:ID!$memberId:ID){withdrawClubInvitation(key:$key clubId:$clubId memberId:$memberId){...ClubResult}}fragment Player on Player{id name isBot isRegistered createdAt}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const AcceptClubInvitationDocument: Operation<AcceptClubInvitationMutation, AcceptClubInvitationMutationVariables> = { text: "fragment ClubCode on ClubCode{code link expiresAt}fragment ClubMember on ClubMember{id name isActive playerId player{...Player}code{...ClubCode}}fragment SeasonRules on SeasonRules{scoring placePoints bestOf ranksGuests}fragment Season on Season{id name link eveningCount rules{...SeasonRules}}fragment Club on Club{id name link isListed createdAt canOrganise organisers{playerId player{...Player}}organiserCode{...ClubCode}members{...ClubMember}myMember{id}seasons{...Season}}fragment ClubResult on ClubResult{...Club ...Failure}mutation AcceptClubInvitation($key:String!$code:String!){acceptClubInvitation(key:$key code:$code){...ClubResult}}fragment Player on Player{id name isBot isRegistered createdAt}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const RemoveClubOrganiserDocument: Operation<RemoveClubOrganiserMutation, RemoveClubOrganiserMutationVariables> = { text: "fragment ClubCode on ClubCode{code link expiresAt}fragment ClubMember on ClubMember{id name isActive playerId player{...Player}code{...ClubCode}}fragment SeasonRules on SeasonRules{scoring placePoints bestOf ranksGuests}fragment Season on Season{id name link eveningCount rules{...SeasonRules}}fragment Club on Club{id name link isListed createdAt canOrganise organisers{playerId player{...Player}}organiserCode{...ClubCode}members{...ClubMember}myMember{id}seasons{...Season}}fragment ClubResult on ClubResult{...Club ...Failure}mutation RemoveClubOrganiser($key:String!$clubId:ID!$playerId:ID!){removeClubOrganiser(key:$key clubId:$clubId playerId:$playerId){...ClubResult}}fragment Player on Player{id name isBot isRegistered createdAt}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const AddClubMembersDocument: Operation<AddClubMembersMutation, AddClubMembersMutationVariables> = { text: "fragment ClubCode on ClubCode{code link expiresAt}fragment ClubMember on ClubMember{id name isActive playerId player{...Player}code{...ClubCode}}fragment SeasonRules on SeasonRules{scoring placePoints bestOf ranksGuests}fragment Season on Season{id name link eveningCount rules{...SeasonRules}}fragment Club on Club{id name link isListed createdAt canOrganise organisers{playerId player{...Player}}organiserCode{...ClubCode}members{...ClubMember}myMember{id}seasons{...Season}}fragment ClubResult on ClubResult{...Club ...Failure}mutation AddClubMembers($key:String!$clubId:ID!$names:[String!]!){addClubMembers(key:$key clubId:$clubId names:$names){...ClubResult}}fragment Player on Player{id name isBot isRegistered createdAt}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const ChangeClubMemberDocument: Operation<ChangeClubMemberMutation, ChangeClubMemberMutationVariables> = { text: "fragment ClubCode on ClubCode{code link expiresAt}fragment ClubMember on ClubMember{id name isActive playerId player{...Player}code{...ClubCode}}fragment SeasonRules on SeasonRules{scoring placePoints bestOf ranksGuests}fragment Season on Season{id name link eveningCount rules{...SeasonRules}}fragment Club on Club{id name link isListed createdAt canOrganise organisers{playerId player{...Player}}organiserCode{...ClubCode}members{...ClubMember}myMember{id}seasons{...Season}}fragment ClubResult on ClubResult{...Club ...Failure}mutation ChangeClubMember($key:String!$clubId:ID!$memberId:ID!$name:String$isActive:Boolean){changeClubMember(key:$key clubId:$clubId memberId:$memberId name:$name isActive:$isActive){...ClubResult}}fragment Player on Player{id name isBot isRegistered createdAt}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const EraseClubMemberDocument: Operation<EraseClubMemberMutation, EraseClubMemberMutationVariables> = { text: "fragment ClubCode on ClubCode{code link expiresAt}fragment ClubMember on ClubMember{id name isActive playerId player{...Player}code{...ClubCode}}fragment SeasonRules on SeasonRules{scoring placePoints bestOf ranksGuests}fragment Season on Season{id name link eveningCount rules{...SeasonRules}}fragment Club on Club{id name link isListed createdAt canOrganise organisers{playerId player{...Player}}organiserCode{...ClubCode}members{...ClubMember}myMember{id}seasons{...Season}}fragment ClubResult on ClubResult{...Club ...Failure}mutation EraseClubMember($key:String!$clubId:ID!$memberId:ID!){eraseClubMember(key:$key clubId:$clubId memberId:$memberId){...ClubResult}}fragment Player on Player{id name isBot isRegistered createdAt}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const UnlinkClubMemberDocument: Operation<UnlinkClubMemberMutation, UnlinkClubMemberMutationVariables> = { text: "fragment ClubCode on ClubCode{code link expiresAt}fragment ClubMember on ClubMember{id name isActive playerId player{...Player}code{...ClubCode}}fragment SeasonRules on SeasonRules{scoring placePoints bestOf ranksGuests}fragment Season on Season{id name link eveningCount rules{...SeasonRules}}fragment Club on Club{id name link isListed createdAt canOrganise organisers{playerId player{...Player}}organiserCode{...ClubCode}members{...ClubMember}myMember{id}seasons{...Season}}fragment ClubResult on ClubResult{...Club ...Failure}mutation UnlinkClubMember($key:String!$clubId:ID!$memberId:ID!){unlinkClubMember(key:$key clubId:$clubId memberId:$memberId){...ClubResult}}fragment Player on Player{id name isBot isRegistered createdAt}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const CreateSeasonDocument: Operation<CreateSeasonMutation, CreateSeasonMutationVariables> = { text: "fragment ClubCode on ClubCode{code link expiresAt}fragment ClubMember on ClubMember{id name isActive playerId player{...Player}code{...ClubCode}}fragment SeasonRules on SeasonRules{scoring placePoints bestOf ranksGuests}fragment Season on Season{id name link eveningCount rules{...SeasonRules}}fragment Club on Club{id name link isListed createdAt canOrganise organisers{playerId player{...Player}}organiserCode{...ClubCode}members{...ClubMember}myMember{id}seasons{...Season}}fragment ClubResult on ClubResult{...Club ...Failure}mutation CreateSeason($key:String!$clubId:ID!$name:String!$rules:SeasonRulesInput){createSeason(key:$key clubId:$clubId name:$name rules:$rules){...ClubResult}}fragment Player on Player{id name isBot isRegistered createdAt}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const ChangeSeasonDocument: Operation<ChangeSeasonMutation, ChangeSeasonMutationVariables> = { text: "fragment ClubCode on ClubCode{code link expiresAt}fragment ClubMember on ClubMember{id name isActive playerId player{...Player}code{...ClubCode}}fragment SeasonRules on SeasonRules{scoring placePoints bestOf ranksGuests}fragment Season on Season{id name link eveningCount rules{...SeasonRules}}fragment Club on Club{id name link isListed createdAt canOrganise organisers{playerId player{...Player}}organiserCode{...ClubCode}members{...ClubMember}myMember{id}seasons{...Season}}fragment ClubResult on ClubResult{...Club ...Failure}mutation ChangeSeason($key:String!$clubId:ID!$seasonId:ID!$name:String$rules:SeasonRulesInput){changeSeason(key:$key clubId:$clubId seasonId:$seasonId name:$name rules:$rules){...ClubResult}}fragment Player on Player{id name isBot isRegistered createdAt}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const DeleteSeasonDocument: Operation<DeleteSeasonMutation, DeleteSeasonMutationVariables> = { text: "fragment ClubCode on ClubCode{code link expiresAt}fragment ClubMember on ClubMember{id name isActive playerId player{...Player}code{...ClubCode}}fragment SeasonRules on SeasonRules{scoring placePoints bestOf ranksGuests}fragment Season on Season{id name link eveningCount rules{...SeasonRules}}fragment Club on Club{id name link isListed createdAt canOrganise organisers{playerId player{...Player}}organiserCode{...ClubCode}members{...ClubMember}myMember{id}seasons{...Season}}fragment ClubResult on ClubResult{...Club ...Failure}mutation DeleteSeason($key:String!$clubId:ID!$seasonId:ID!){deleteSeason(key:$key clubId:$clubId seasonId:$seasonId){...ClubResult}}fragment Player on Player{id name isBot isRegistered createdAt}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const CreateClubEveningDocument: Operation<CreateClubEveningMutation, CreateClubEveningMutationVariables> = { text: "mutation CreateClubEvening($key:String!$clubId:ID!$seasonId:ID$name:String$settings:TournamentSettingsInput){createClubEvening(key:$key clubId:$clubId seasonId:$seasonId name:$name settings:$settings){...TournamentResult}}fragment TournamentResult on TournamentResult{...on Tournament{id link inviteCode}...Failure}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const MoveClubEveningDocument: Operation<MoveClubEveningMutation, MoveClubEveningMutationVariables> = { text: "fragment ClubCode on ClubCode{code link expiresAt}fragment ClubMember on ClubMember{id name isActive playerId player{...Player}code{...ClubCode}}fragment SeasonRules on SeasonRules{scoring placePoints bestOf ranksGuests}fragment Season on Season{id name link eveningCount rules{...SeasonRules}}fragment Club on Club{id name link isListed createdAt canOrganise organisers{playerId player{...Player}}organiserCode{...ClubCode}members{...ClubMember}myMember{id}seasons{...Season}}fragment ClubResult on ClubResult{...Club ...Failure}mutation MoveClubEvening($key:String!$clubId:ID!$tournamentId:ID!$seasonId:ID){moveClubEvening(key:$key clubId:$clubId tournamentId:$tournamentId seasonId:$seasonId){...ClubResult}}fragment Player on Player{id name isBot isRegistered createdAt}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const RemoveClubEveningDocument: Operation<RemoveClubEveningMutation, RemoveClubEveningMutationVariables> = { text: "fragment ClubCode on ClubCode{code link expiresAt}fragment ClubMember on ClubMember{id name isActive playerId player{...Player}code{...ClubCode}}fragment SeasonRules on SeasonRules{scoring placePoints bestOf ranksGuests}fragment Season on Season{id name link eveningCount rules{...SeasonRules}}fragment Club on Club{id name link isListed createdAt canOrganise organisers{playerId player{...Player}}organiserCode{...ClubCode}members{...ClubMember}myMember{id}seasons{...Season}}fragment ClubResult on ClubResult{...Club ...Failure}mutation RemoveClubEvening($key:String!$clubId:ID!$tournamentId:ID!){removeClubEvening(key:$key clubId:$clubId tournamentId:$tournamentId){...ClubResult}}fragment Player on Player{id name isBot isRegistered createdAt}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const EnterClubMembersDocument: Operation<EnterClubMembersMutation, EnterClubMembersMutationVariables> = { text: "mutation EnterClubMembers($key:String!$clubId:ID!$tournamentId:ID!$memberIds:[ID!]!$pairCount:Int$partnerOf:Int){enterClubMembers(key:$key clubId:$clubId tournamentId:$tournamentId memberIds:$memberIds pairCount:$pairCount partnerOf:$partnerOf){...TournamentResult}}fragment TournamentResult on TournamentResult{...on Tournament{id link inviteCode}...Failure}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const AssignClubGuestsDocument: Operation<AssignClubGuestsMutation, AssignClubGuestsMutationVariables> = { text: "fragment ClubCode on ClubCode{code link expiresAt}fragment ClubMember on ClubMember{id name isActive playerId player{...Player}code{...ClubCode}}fragment SeasonRules on SeasonRules{scoring placePoints bestOf ranksGuests}fragment Season on Season{id name link eveningCount rules{...SeasonRules}}fragment Club on Club{id name link isListed createdAt canOrganise organisers{playerId player{...Player}}organiserCode{...ClubCode}members{...ClubMember}myMember{id}seasons{...Season}}fragment ClubResult on ClubResult{...Club ...Failure}mutation AssignClubGuests($key:String!$clubId:ID!$tournamentId:ID!$guests:[GuestChoiceInput!]!){assignClubGuests(key:$key clubId:$clubId tournamentId:$tournamentId guests:$guests){...ClubResult}}fragment Player on Player{id name isBot isRegistered createdAt}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const CountingHandDocument: Operation<CountingHandQuery, CountingHandQueryVariables> = { text: "query CountingHand($seed:Int!$players:Int!=2){countingHand(seed:$seed players:$players){dealer sides winner steps{...CountingStep}}}fragment CountingStep on CountingStep{announcement{kind lapsed seat suit}cardCounts claimant faceUpCard meld{kind points seat suit}melds{kind points seat suit}opening points result{...HandResult}scored side taken{...Trick}talonSize trick{card counts faceDown seat}tricks trumps turn values{card points}}fragment Trick on Trick{plays{card seat}winner}fragment HandResult on HandResult{prize ranking reason stake}" };

export const DailyDealsDocument: Operation<DailyDealsQuery, DailyDealsQueryVariables> = { text: "fragment DealPlay on DealPlay{kind setId number handId isOriginal score entrant{...NamedOccupant}outcome{side gain points result{...HandResult}}}fragment DealSet on DealSet{id kind link isFromHand endsAt isOver commitment seed nextCommitment myScore myShareLine creator{...Player}rules{...Rules}deals{number seat myState myTableId myPlay{...DealPlay}}}query DailyDeals($day:String){dailyDeals(day:$day){...DealSet}}fragment Player on Player{id name isBot isRegistered createdAt}fragment NamedOccupant on Occupant{...Occupant player{...Player}}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}fragment Occupant on Occupant{botLevel isBot playerId}fragment HandResult on HandResult{prize ranking reason stake}" };

export const StartDailyDealDocument: Operation<StartDailyDealMutation, StartDailyDealMutationVariables> = { text: "mutation StartDailyDeal($number:Int!$day:String){startDailyDeal(number:$number day:$day){...TableResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}fragment Accepted on Accepted{tableId cursor}fragment TableResult on TableResult{...Accepted ...Failure}" };

export const DailyStandingsDocument: Operation<DailyStandingsQuery, DailyStandingsQueryVariables> = { text: "fragment DealStanding on DealStanding{rank score deals entrant{...NamedOccupant}}fragment DealStandings on DealStandingConnection{nodes{...DealStanding}mine{...DealStanding}pageInfo{...PageInfo}}query DailyStandings($day:String$period:DailyPeriod!=day$clubId:ID$first:Int!=20$after:String){dailyStandings(day:$day period:$period clubId:$clubId first:$first after:$after){...DealStandings}}fragment Player on Player{id name isBot isRegistered createdAt}fragment NamedOccupant on Occupant{...Occupant player{...Player}}fragment PageInfo on PageInfo{endCursor hasNextPage}fragment Occupant on Occupant{botLevel isBot playerId}" };

export const MyDailyStreakDocument: Operation<MyDailyStreakQuery, MyDailyStreakQueryVariables> = { text: "query MyDailyStreak{myDailyStreak}" };

export const DealPlaysDocument: Operation<DealPlaysQuery, DealPlaysQueryVariables> = { text: "fragment DealPlay on DealPlay{kind setId number handId isOriginal score entrant{...NamedOccupant}outcome{side gain points result{...HandResult}}}fragment DealPlays on DealPlayConnection{nodes{...DealPlay}pageInfo{...PageInfo}}query DealPlays($setId:ID!$number:Int!$first:Int!=20$after:String){dealPlays(setId:$setId number:$number first:$first after:$after){...DealPlays}}fragment Player on Player{id name isBot isRegistered createdAt}fragment NamedOccupant on Occupant{...Occupant player{...Player}}fragment PageInfo on PageInfo{endCursor hasNextPage}fragment Occupant on Occupant{botLevel isBot playerId}fragment HandResult on HandResult{prize ranking reason stake}" };

export const DealPlayRecordsDocument: Operation<DealPlayRecordsQuery, DealPlayRecordsQueryVariables> = { text: "query DealPlayRecords($setId:ID!$number:Int!$after:String){dealPlays(setId:$setId number:$number first:50 after:$after){nodes{hand{id record}}pageInfo{...PageInfo}}}fragment PageInfo on PageInfo{endCursor hasNextPage}" };

export const MyDealPlaysDocument: Operation<MyDealPlaysQuery, MyDealPlaysQueryVariables> = { text: "fragment DealPlay on DealPlay{kind setId number handId isOriginal score entrant{...NamedOccupant}outcome{side gain points result{...HandResult}}}query MyDealPlays($after:String){myData{dealPlays(first:50 after:$after){nodes{...DealPlay hand{record}}pageInfo{...PageInfo}}}}fragment Player on Player{id name isBot isRegistered createdAt}fragment NamedOccupant on Occupant{...Occupant player{...Player}}fragment PageInfo on PageInfo{endCursor hasNextPage}fragment Occupant on Occupant{botLevel isBot playerId}fragment HandResult on HandResult{prize ranking reason stake}" };

export const CreateChallengeDocument: Operation<CreateChallengeMutation, CreateChallengeMutationVariables> = { text: "fragment DealPlay on DealPlay{kind setId number handId isOriginal score entrant{...NamedOccupant}outcome{side gain points result{...HandResult}}}fragment DealSet on DealSet{id kind link isFromHand endsAt isOver commitment seed nextCommitment myScore myShareLine creator{...Player}rules{...Rules}deals{number seat myState myTableId myPlay{...DealPlay}}}mutation CreateChallenge($key:String!$handId:ID$deals:Int$rules:RulesInput){createChallenge(key:$key handId:$handId deals:$deals rules:$rules){...DealSet ...Failure}}fragment Player on Player{id name isBot isRegistered createdAt}fragment NamedOccupant on Occupant{...Occupant player{...Player}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}fragment Occupant on Occupant{botLevel isBot playerId}fragment HandResult on HandResult{prize ranking reason stake}" };

export const ChallengeDocument: Operation<ChallengeQuery, ChallengeQueryVariables> = { text: "fragment DealPlay on DealPlay{kind setId number handId isOriginal score entrant{...NamedOccupant}outcome{side gain points result{...HandResult}}}fragment DealSet on DealSet{id kind link isFromHand endsAt isOver commitment seed nextCommitment myScore myShareLine creator{...Player}rules{...Rules}deals{number seat myState myTableId myPlay{...DealPlay}}}query Challenge($id:ID!){challenge(id:$id){...DealSet}}fragment Player on Player{id name isBot isRegistered createdAt}fragment NamedOccupant on Occupant{...Occupant player{...Player}}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}fragment Occupant on Occupant{botLevel isBot playerId}fragment HandResult on HandResult{prize ranking reason stake}" };

export const StartChallengeDealDocument: Operation<StartChallengeDealMutation, StartChallengeDealMutationVariables> = { text: "mutation StartChallengeDeal($challengeId:ID!$number:Int!){startChallengeDeal(challengeId:$challengeId number:$number){...TableResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}fragment Accepted on Accepted{tableId cursor}fragment TableResult on TableResult{...Accepted ...Failure}" };

export const ChallengeStandingsDocument: Operation<ChallengeStandingsQuery, ChallengeStandingsQueryVariables> = { text: "fragment DealStanding on DealStanding{rank score deals entrant{...NamedOccupant}}fragment DealStandings on DealStandingConnection{nodes{...DealStanding}mine{...DealStanding}pageInfo{...PageInfo}}query ChallengeStandings($challengeId:ID!$first:Int!=20$after:String){challengeStandings(challengeId:$challengeId first:$first after:$after){...DealStandings}}fragment Player on Player{id name isBot isRegistered createdAt}fragment NamedOccupant on Occupant{...Occupant player{...Player}}fragment PageInfo on PageInfo{endCursor hasNextPage}fragment Occupant on Occupant{botLevel isBot playerId}" };

export const MyChallengesDocument: Operation<MyChallengesQuery, MyChallengesQueryVariables> = { text: "fragment DealPlay on DealPlay{kind setId number handId isOriginal score entrant{...NamedOccupant}outcome{side gain points result{...HandResult}}}fragment DealSet on DealSet{id kind link isFromHand endsAt isOver commitment seed nextCommitment myScore myShareLine creator{...Player}rules{...Rules}deals{number seat myState myTableId myPlay{...DealPlay}}}query MyChallenges($first:Int!=20$after:String){myChallenges(first:$first after:$after){nodes{...DealSet}pageInfo{...PageInfo}}}fragment Player on Player{id name isBot isRegistered createdAt}fragment NamedOccupant on Occupant{...Occupant player{...Player}}fragment PageInfo on PageInfo{endCursor hasNextPage}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}fragment Occupant on Occupant{botLevel isBot playerId}fragment HandResult on HandResult{prize ranking reason stake}" };

export const DecisionReportDocument: Operation<DecisionReportQuery, DecisionReportQueryVariables> = { text: "fragment ChoiceFigures on ChoiceFigures{choice card share{...Estimate}winRate{...Estimate}points{...Estimate}examples{handId step seat won}}fragment DecisionFigures on DecisionFigures{occasions choices{...ChoiceFigures}byCard{...ChoiceFigures}}query DecisionReport($kind:DecisionKind!$filter:DecisionFilter){decisionReport(kind:$kind filter:$filter){people{...DecisionFigures}bots{...DecisionFigures}}}fragment Estimate on Estimate{count high low total value}" };

export const HandDecisionsDocument: Operation<HandDecisionsQuery, HandDecisionsQueryVariables> = { text: "fragment HandDecision on HandDecision{kind step seat by choice card trumpsHeld acesHeld}query HandDecisions($id:ID!){finishedHand(id:$id){decisions{...HandDecision}}}" };

export const ImportHandsDocument: Operation<ImportHandsMutation, ImportHandsMutationVariables> = { text: "mutation ImportHands($records:[HandRecord!]!$seat:Int){importHands(records:$records seat:$seat){...Failure ...on HandsImported{outcomes{status handId cause retryAfterMs leftOut{key reason cause}}}}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const MyImportsDocument: Operation<MyImportsQuery, MyImportsQueryVariables> = { text: "fragment FinishedHand on FinishedHand{id imported tableId matchId tournamentId dealSet{...DealSetPlace}number startedAt endedAt visibility dealer trumps points tricks gigackel rulesRevision sides occupants{...NamedOccupant}rules{...Rules}result{...HandResult}standing{...Standing}proof{...Proof}}fragment DealSetPlace on DealSetPlace{kind setId number seat endsAt}query MyImports($first:Int!=20$after:String){myImports(first:$first after:$after){nodes{...FinishedHand}pageInfo{...PageInfo}}}fragment Player on Player{id name isBot isRegistered createdAt}fragment NamedOccupant on Occupant{...Occupant player{...Player}}fragment PageInfo on PageInfo{endCursor hasNextPage}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}fragment Occupant on Occupant{botLevel isBot playerId}fragment HandResult on HandResult{prize ranking reason stake}fragment Standing on Standing{pool scores}fragment Proof on DealProof{commitment cut cutBy salts seed}" };

export const ImporterDocument: Operation<ImporterQuery, ImporterQueryVariables> = { text: "query Importer($id:ID!){finishedHand(id:$id){importer{...Player}}}fragment Player on Player{id name isBot isRegistered createdAt}" };

export const RemoveMyImportsDocument: Operation<RemoveMyImportsMutation, RemoveMyImportsMutationVariables> = { text: "mutation RemoveMyImports($handIds:[ID!]!){removeMyImports(handIds:$handIds){...Failure ...on ImportsRemoved{handIds}}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const RemoveImportDocument: Operation<RemoveImportMutation, RemoveImportMutationVariables> = { text: "mutation RemoveImport($key:String!$handId:ID!$reason:String!){removeImport(key:$key handId:$handId reason:$reason){...Failure ...ModerationAction}}fragment ModeratedPlayer on ModeratedPlayer{id name isBot isRegistered isBanned}fragment ModeratedText on ModeratedText{id kind at text isRemoved author{...ModeratedPlayer}}fragment ModerationAction on ModerationAction{id kind at isConfirmed grounds moderatorId moderator{...ModeratedPlayer}playerId player{...ModeratedPlayer}text{...ModeratedText}scorePadId tableId handId reportId}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const MyImportedRecordsDocument: Operation<MyImportedRecordsQuery, MyImportedRecordsQueryVariables> = { text: "query MyImportedRecords($after:String){myData{imports(first:50 after:$after){nodes{id record}pageInfo{...PageInfo}}}}fragment PageInfo on PageInfo{endCursor hasNextPage}" };

export const TableLinkDocument: Operation<TableLinkQuery, TableLinkQueryVariables> = { text: "query TableLink($id:ID!){table(id:$id){link}}" };

export const RulesLinkDocument: Operation<RulesLinkQuery, RulesLinkQueryVariables> = { text: "query RulesLink($input:RulesInput!){rules(input:$input){link}}" };

export const InvitationFromLinkDocument: Operation<InvitationFromLinkQuery, InvitationFromLinkQueryVariables> = { text: "query InvitationFromLink($link:String!){invitationFromLink(link:$link){tableId inviteCode}}" };

export const RulesFromLinkDocument: Operation<RulesFromLinkQuery, RulesFromLinkQueryVariables> = { text: "query RulesFromLink($link:String!){rulesFromLink(link:$link){...Rules}}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}" };

export const SiteDocument: Operation<SiteQuery, SiteQueryVariables> = { text: "fragment SiteInfo on Site{publicUrl imprintUrl privacyUrl simulated chatDays}query Site{site{...SiteInfo}}" };

export const LobbyDocument: Operation<LobbyQuery, LobbyQueryVariables> = { text: "fragment DealSetPlace on DealSetPlace{kind setId number seat endsAt}fragment TableSummary on TableSummary{id name createdAt hostId phase freeSeats settingsDigest isPractice dealSet{...DealSetPlace}tournament{round tableNumber}settings{...Settings}occupants{...NamedOccupant}}query Lobby($filter:LobbyFilter$first:Int!=20$after:String){lobby(filter:$filter first:$first after:$after){nodes{...TableSummary}pageInfo{hasNextPage endCursor}}}fragment Player on Player{id name isBot isRegistered createdAt}fragment NamedOccupant on Occupant{...Occupant player{...Player}}fragment Settings on TableSettings{clockSeconds format{hands kind pool}knocking noticeChance onLeave onlookers rated rules{...Rules}seating showPoints visibility winken}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}fragment Occupant on Occupant{botLevel isBot playerId}" };

export const LobbyUpdatesDocument: Operation<LobbyUpdatesSubscription, LobbyUpdatesSubscriptionVariables> = { text: "fragment DealSetPlace on DealSetPlace{kind setId number seat endsAt}fragment TableSummary on TableSummary{id name createdAt hostId phase freeSeats settingsDigest isPractice dealSet{...DealSetPlace}tournament{round tableNumber}settings{...Settings}occupants{...NamedOccupant}}subscription LobbyUpdates($filter:LobbyFilter$first:Int!=20$after:String){lobbyUpdates(filter:$filter first:$first after:$after){ids changed{...TableSummary}hasNextPage endCursor}}fragment Player on Player{id name isBot isRegistered createdAt}fragment NamedOccupant on Occupant{...Occupant player{...Player}}fragment Settings on TableSettings{clockSeconds format{hands kind pool}knocking noticeChance onLeave onlookers rated rules{...Rules}seating showPoints visibility winken}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}fragment Occupant on Occupant{botLevel isBot playerId}" };

export const MyTablesDocument: Operation<MyTablesQuery, MyTablesQueryVariables> = { text: "fragment DealSetPlace on DealSetPlace{kind setId number seat endsAt}fragment TableSummary on TableSummary{id name createdAt hostId phase freeSeats settingsDigest isPractice dealSet{...DealSetPlace}tournament{round tableNumber}settings{...Settings}occupants{...NamedOccupant}}fragment MyTable on MyTable{mySeat isMyTurn summary{...TableSummary}}query MyTables{myTables{...MyTable}}fragment Player on Player{id name isBot isRegistered createdAt}fragment NamedOccupant on Occupant{...Occupant player{...Player}}fragment Settings on TableSettings{clockSeconds format{hands kind pool}knocking noticeChance onLeave onlookers rated rules{...Rules}seating showPoints visibility winken}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}fragment Occupant on Occupant{botLevel isBot playerId}" };

export const MyTablesUpdatesDocument: Operation<MyTablesUpdatesSubscription, MyTablesUpdatesSubscriptionVariables> = { text: "fragment DealSetPlace on DealSetPlace{kind setId number seat endsAt}fragment TableSummary on TableSummary{id name createdAt hostId phase freeSeats settingsDigest isPractice dealSet{...DealSetPlace}tournament{round tableNumber}settings{...Settings}occupants{...NamedOccupant}}fragment MyTable on MyTable{mySeat isMyTurn summary{...TableSummary}}subscription MyTablesUpdates{myTables{...MyTable}}fragment Player on Player{id name isBot isRegistered createdAt}fragment NamedOccupant on Occupant{...Occupant player{...Player}}fragment Settings on TableSettings{clockSeconds format{hands kind pool}knocking noticeChance onLeave onlookers rated rules{...Rules}seating showPoints visibility winken}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}fragment Occupant on Occupant{botLevel isBot playerId}" };

export const MyRematchOffersDocument: Operation<MyRematchOffersQuery, MyRematchOffersQueryVariables> = { text: "fragment RematchOffer on Table{id name rematchOfId hostId mySeat settingsDigest settings{...Settings}agreedSettings{...Settings}seats{number mustAgree reservedForId reservedFor{...Player}occupant{...NamedOccupant}}rematchDeclines{playerId cause player{...Player}}}query MyRematchOffers{myRematchOffers{...RematchOffer}}fragment Player on Player{id name isBot isRegistered createdAt}fragment NamedOccupant on Occupant{...Occupant player{...Player}}fragment Settings on TableSettings{clockSeconds format{hands kind pool}knocking noticeChance onLeave onlookers rated rules{...Rules}seating showPoints visibility winken}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}fragment Occupant on Occupant{botLevel isBot playerId}" };

export const MyRematchOffersUpdatesDocument: Operation<MyRematchOffersUpdatesSubscription, MyRematchOffersUpdatesSubscriptionVariables> = { text: "fragment RematchOffer on Table{id name rematchOfId hostId mySeat settingsDigest settings{...Settings}agreedSettings{...Settings}seats{number mustAgree reservedForId reservedFor{...Player}occupant{...NamedOccupant}}rematchDeclines{playerId cause player{...Player}}}subscription MyRematchOffersUpdates{myRematchOffers{...RematchOffer}}fragment Player on Player{id name isBot isRegistered createdAt}fragment NamedOccupant on Occupant{...Occupant player{...Player}}fragment Settings on TableSettings{clockSeconds format{hands kind pool}knocking noticeChance onLeave onlookers rated rules{...Rules}seating showPoints visibility winken}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}fragment Occupant on Occupant{botLevel isBot playerId}" };

export const PresenceUpdatesDocument: Operation<PresenceUpdatesSubscription, PresenceUpdatesSubscriptionVariables> = { text: "fragment TablePresence on TablePresence{seats playerIds overdueSeat}subscription PresenceUpdates($tableId:ID!$inviteCode:String){presenceUpdates(tableId:$tableId inviteCode:$inviteCode){...TablePresence}}" };

export const ReportNameDocument: Operation<ReportNameMutation, ReportNameMutationVariables> = { text: "fragment OwnAbuseReport on OwnAbuseReport{id kind at isOpen comment scorePadId tableId tournamentId}fragment AbuseReported on AbuseReported{isNew report{...OwnAbuseReport}}mutation ReportName($playerId:ID!$comment:String){reportName(playerId:$playerId comment:$comment){...AbuseReported ...Failure}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const ReportChatLineDocument: Operation<ReportChatLineMutation, ReportChatLineMutationVariables> = { text: "fragment OwnAbuseReport on OwnAbuseReport{id kind at isOpen comment scorePadId tableId tournamentId}fragment AbuseReported on AbuseReported{isNew report{...OwnAbuseReport}}mutation ReportChatLine($tableId:ID!$cursor:String!$comment:String){reportChatLine(tableId:$tableId cursor:$cursor comment:$comment){...AbuseReported ...Failure}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const ReportTableDocument: Operation<ReportTableMutation, ReportTableMutationVariables> = { text: "fragment OwnAbuseReport on OwnAbuseReport{id kind at isOpen comment scorePadId tableId tournamentId}fragment AbuseReported on AbuseReported{isNew report{...OwnAbuseReport}}mutation ReportTable($tableId:ID!$inviteCode:String$comment:String){reportTable(tableId:$tableId inviteCode:$inviteCode comment:$comment){...AbuseReported ...Failure}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const ReportScorePadDocument: Operation<ReportScorePadMutation, ReportScorePadMutationVariables> = { text: "fragment OwnAbuseReport on OwnAbuseReport{id kind at isOpen comment scorePadId tableId tournamentId}fragment AbuseReported on AbuseReported{isNew report{...OwnAbuseReport}}mutation ReportScorePad($scorePadId:ID!$comment:String){reportScorePad(scorePadId:$scorePadId comment:$comment){...AbuseReported ...Failure}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const ReportTournamentDocument: Operation<ReportTournamentMutation, ReportTournamentMutationVariables> = { text: "fragment OwnAbuseReport on OwnAbuseReport{id kind at isOpen comment scorePadId tableId tournamentId}fragment AbuseReported on AbuseReported{isNew report{...OwnAbuseReport}}mutation ReportTournament($tournamentId:ID!$comment:String){reportTournament(tournamentId:$tournamentId comment:$comment){...AbuseReported ...Failure}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const ReportClubDocument: Operation<ReportClubMutation, ReportClubMutationVariables> = { text: "fragment OwnAbuseReport on OwnAbuseReport{id kind at isOpen comment scorePadId tableId tournamentId}fragment AbuseReported on AbuseReported{isNew report{...OwnAbuseReport}}mutation ReportClub($clubId:ID!$comment:String){reportClub(clubId:$clubId comment:$comment){...AbuseReported ...Failure}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const MyAbuseReportsDocument: Operation<MyAbuseReportsQuery, MyAbuseReportsQueryVariables> = { text: "fragment OwnAbuseReport on OwnAbuseReport{id kind at isOpen comment scorePadId tableId tournamentId}query MyAbuseReports($after:String){myData{abuseReports(first:100 after:$after){nodes{...OwnAbuseReport}pageInfo{...PageInfo}}}}fragment PageInfo on PageInfo{endCursor hasNextPage}" };

export const IsModeratorDocument: Operation<IsModeratorQuery, IsModeratorQueryVariables> = { text: "query IsModerator{myData{isModerator}}" };

export const AbuseReportsDocument: Operation<AbuseReportsQuery, AbuseReportsQueryVariables> = { text: "fragment ModeratedPlayer on ModeratedPlayer{id name isBot isRegistered isBanned}fragment ModeratedText on ModeratedText{id kind at text isRemoved author{...ModeratedPlayer}}fragment ModerationAction on ModerationAction{id kind at isConfirmed grounds moderatorId moderator{...ModeratedPlayer}playerId player{...ModeratedPlayer}text{...ModeratedText}scorePadId tableId handId reportId}fragment AbuseReport on AbuseReport{id kind at isOpen comment scorePadId tableId tournamentId scorePadNames reporter{...ModeratedPlayer}player{...ModeratedPlayer}text{...ModeratedText}context{...ModeratedText}members{...ModeratedPlayer}closedBy{...ModerationAction}}query AbuseReports($closed:Boolean!=false$first:Int!=20$after:String){abuseReports(closed:$closed first:$first after:$after){nodes{...AbuseReport}pageInfo{...PageInfo}}}fragment PageInfo on PageInfo{endCursor hasNextPage}" };

export const AbuseReportDocument: Operation<AbuseReportQuery, AbuseReportQueryVariables> = { text: "fragment ModeratedPlayer on ModeratedPlayer{id name isBot isRegistered isBanned}fragment ModeratedText on ModeratedText{id kind at text isRemoved author{...ModeratedPlayer}}fragment ModerationAction on ModerationAction{id kind at isConfirmed grounds moderatorId moderator{...ModeratedPlayer}playerId player{...ModeratedPlayer}text{...ModeratedText}scorePadId tableId handId reportId}fragment AbuseReport on AbuseReport{id kind at isOpen comment scorePadId tableId tournamentId scorePadNames reporter{...ModeratedPlayer}player{...ModeratedPlayer}text{...ModeratedText}context{...ModeratedText}members{...ModeratedPlayer}closedBy{...ModerationAction}}query AbuseReport($id:ID!){abuseReport(id:$id){...AbuseReport}}" };

export const BannedPlayersDocument: Operation<BannedPlayersQuery, BannedPlayersQueryVariables> = { text: "fragment ModeratedPlayer on ModeratedPlayer{id name isBot isRegistered isBanned}query BannedPlayers($first:Int!=20$after:String){bannedPlayers(first:$first after:$after){nodes{...ModeratedPlayer}pageInfo{...PageInfo}}}fragment PageInfo on PageInfo{endCursor hasNextPage}" };

export const ModerationLogDocument: Operation<ModerationLogQuery, ModerationLogQueryVariables> = { text: "fragment ModeratedPlayer on ModeratedPlayer{id name isBot isRegistered isBanned}fragment ModeratedText on ModeratedText{id kind at text isRemoved author{...ModeratedPlayer}}fragment ModerationAction on ModerationAction{id kind at isConfirmed grounds moderatorId moderator{...ModeratedPlayer}playerId player{...ModeratedPlayer}text{...ModeratedText}scorePadId tableId handId reportId}query ModerationLog($playerId:ID$first:Int!=20$after:String){moderationLog(playerId:$playerId first:$first after:$after){nodes{...ModerationAction}pageInfo{...PageInfo}}}fragment PageInfo on PageInfo{endCursor hasNextPage}" };

export const RemoveTextDocument: Operation<RemoveTextMutation, RemoveTextMutationVariables> = { text: "fragment ModeratedPlayer on ModeratedPlayer{id name isBot isRegistered isBanned}fragment ModeratedText on ModeratedText{id kind at text isRemoved author{...ModeratedPlayer}}fragment ModerationAction on ModerationAction{id kind at isConfirmed grounds moderatorId moderator{...ModeratedPlayer}playerId player{...ModeratedPlayer}text{...ModeratedText}scorePadId tableId handId reportId}mutation RemoveText($key:String!$textId:ID!$reason:String!){removeText(key:$key textId:$textId reason:$reason){...ModerationAction ...Failure}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const ResetNameDocument: Operation<ResetNameMutation, ResetNameMutationVariables> = { text: "fragment ModeratedPlayer on ModeratedPlayer{id name isBot isRegistered isBanned}fragment ModeratedText on ModeratedText{id kind at text isRemoved author{...ModeratedPlayer}}fragment ModerationAction on ModerationAction{id kind at isConfirmed grounds moderatorId moderator{...ModeratedPlayer}playerId player{...ModeratedPlayer}text{...ModeratedText}scorePadId tableId handId reportId}mutation ResetName($key:String!$playerId:ID!$reason:String!){resetName(key:$key playerId:$playerId reason:$reason){...ModerationAction ...Failure}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const RemoveScorePadDocument: Operation<RemoveScorePadMutation, RemoveScorePadMutationVariables> = { text: "fragment ModeratedPlayer on ModeratedPlayer{id name isBot isRegistered isBanned}fragment ModeratedText on ModeratedText{id kind at text isRemoved author{...ModeratedPlayer}}fragment ModerationAction on ModerationAction{id kind at isConfirmed grounds moderatorId moderator{...ModeratedPlayer}playerId player{...ModeratedPlayer}text{...ModeratedText}scorePadId tableId handId reportId}mutation RemoveScorePad($key:String!$scorePadId:ID!$reason:String!){removeScorePad(key:$key scorePadId:$scorePadId reason:$reason){...ModerationAction ...Failure}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const ForceCloseTableDocument: Operation<ForceCloseTableMutation, ForceCloseTableMutationVariables> = { text: "fragment ModeratedPlayer on ModeratedPlayer{id name isBot isRegistered isBanned}fragment ModeratedText on ModeratedText{id kind at text isRemoved author{...ModeratedPlayer}}fragment ModerationAction on ModerationAction{id kind at isConfirmed grounds moderatorId moderator{...ModeratedPlayer}playerId player{...ModeratedPlayer}text{...ModeratedText}scorePadId tableId handId reportId}mutation ForceCloseTable($key:String!$tableId:ID!$reason:String!){forceCloseTable(key:$key tableId:$tableId reason:$reason){...ModerationAction ...Failure}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const BanPlayerDocument: Operation<BanPlayerMutation, BanPlayerMutationVariables> = { text: "fragment ModeratedPlayer on ModeratedPlayer{id name isBot isRegistered isBanned}fragment ModeratedText on ModeratedText{id kind at text isRemoved author{...ModeratedPlayer}}fragment ModerationAction on ModerationAction{id kind at isConfirmed grounds moderatorId moderator{...ModeratedPlayer}playerId player{...ModeratedPlayer}text{...ModeratedText}scorePadId tableId handId reportId}mutation BanPlayer($key:String!$playerId:ID!$reason:String!){banPlayer(key:$key playerId:$playerId reason:$reason){...ModerationAction ...Failure}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const UnbanPlayerDocument: Operation<UnbanPlayerMutation, UnbanPlayerMutationVariables> = { text: "fragment ModeratedPlayer on ModeratedPlayer{id name isBot isRegistered isBanned}fragment ModeratedText on ModeratedText{id kind at text isRemoved author{...ModeratedPlayer}}fragment ModerationAction on ModerationAction{id kind at isConfirmed grounds moderatorId moderator{...ModeratedPlayer}playerId player{...ModeratedPlayer}text{...ModeratedText}scorePadId tableId handId reportId}mutation UnbanPlayer($key:String!$playerId:ID!$reason:String!){unbanPlayer(key:$key playerId:$playerId reason:$reason){...ModerationAction ...Failure}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const DismissReportDocument: Operation<DismissReportMutation, DismissReportMutationVariables> = { text: "fragment ModeratedPlayer on ModeratedPlayer{id name isBot isRegistered isBanned}fragment ModeratedText on ModeratedText{id kind at text isRemoved author{...ModeratedPlayer}}fragment ModerationAction on ModerationAction{id kind at isConfirmed grounds moderatorId moderator{...ModeratedPlayer}playerId player{...ModeratedPlayer}text{...ModeratedText}scorePadId tableId handId reportId}mutation DismissReport($key:String!$reportId:ID!$reason:String!){dismissReport(key:$key reportId:$reportId reason:$reason){...ModerationAction ...Failure}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const GiveSaltDocument: Operation<GiveSaltMutation, GiveSaltMutationVariables> = { text: "mutation GiveSalt($key:String!$tableId:ID!$commitment:String!$salt:String!){giveSalt(key:$key tableId:$tableId commitment:$commitment salt:$salt){...TableResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}fragment Accepted on Accepted{tableId cursor}fragment TableResult on TableResult{...Accepted ...Failure}" };

export const CutDocument: Operation<CutMutation, CutMutationVariables> = { text: "mutation Cut($key:String!$tableId:ID!$lift:Int!){cut(key:$key tableId:$tableId lift:$lift){...TableResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}fragment Accepted on Accepted{tableId cursor}fragment TableResult on TableResult{...Accepted ...Failure}" };

export const KnockDocument: Operation<KnockMutation, KnockMutationVariables> = { text: "mutation Knock($key:String!$tableId:ID!){knock(key:$key tableId:$tableId){...TableResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}fragment Accepted on Accepted{tableId cursor}fragment TableResult on TableResult{...Accepted ...Failure}" };

export const MoveDocument: Operation<MoveMutation, MoveMutationVariables> = { text: "mutation Move($key:String!$tableId:ID!$seen:String!$move:MoveInput!){move(key:$key tableId:$tableId seen:$seen move:$move){...on Accepted{cursor}...Failure}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const SignalDocument: Operation<SignalMutation, SignalMutationVariables> = { text: "mutation Signal($key:String!$tableId:ID!$signal:SignalInput!){signal(key:$key tableId:$tableId signal:$signal){...TableResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}fragment Accepted on Accepted{tableId cursor}fragment TableResult on TableResult{...Accepted ...Failure}" };

export const CallStandInDocument: Operation<CallStandInMutation, CallStandInMutationVariables> = { text: "mutation CallStandIn($key:String!$tableId:ID!$seat:Int!){callStandIn(key:$key tableId:$tableId seat:$seat){...TableResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}fragment Accepted on Accepted{tableId cursor}fragment TableResult on TableResult{...Accepted ...Failure}" };

export const TakeSeatBackDocument: Operation<TakeSeatBackMutation, TakeSeatBackMutationVariables> = { text: "mutation TakeSeatBack($key:String!$tableId:ID!){takeSeatBack(key:$key tableId:$tableId){...TableResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}fragment Accepted on Accepted{tableId cursor}fragment TableResult on TableResult{...Accepted ...Failure}" };

export const TableUpdatesDocument: Operation<TableUpdatesSubscription, TableUpdatesSubscriptionVariables> = { text: "fragment ChatLine on ChatPosted{cursor at playerId text author{...Player}}fragment TableChange on TableUpdate{cursor hasMore events{...TableEvent}awaitedSeat deadline leavingAborts points legalMoves{...Move}refusedCards{...RefusedCard}seating{...TableSeating}firstTable@include(if:$withTable){...TableView}}subscription TableUpdates($tableId:ID!$after:String$inviteCode:String$withTable:Boolean!=true){tableUpdates(tableId:$tableId after:$after inviteCode:$inviteCode){short long{...TableChange}}}fragment Player on Player{id name isBot isRegistered createdAt}fragment TableEvent on TableEvent{__typename at cursor ...on AnnouncementLapsed{seat}...on AusCalled{seat standIn upheld}...on BonusAwarded{bonus points side}...on CardPlayed{card counts faceDown opening seat standIn}...on CardsDealt{dealer hands knock trumpCard}...on CardsDrawn{draws{card seat}}...on ChatPosted{...ChatLine}...on ClockStarted{deadline seat}...on DeckCut{cut handId handNumber seat standIn}...on DissMelded{points seat standIn}...on FiveAnnounced{announcedSuit announcement seat standIn}...on HandEnded{gigackel result{...HandResult}sidePoints trickCards trickWinners tricks}...on HandScored{handId handNumber proof{...Proof}standing{...Standing}}...on HostChanged{hostId}...on MatchEnded{abortedBy outcome ranking}...on MatchStarted{dealer matchId}...on MuteChanged{muted mutedId}...on PairMelded{points seat standIn suit}...on PauseChanged{paused}...on RematchDeclined{declineCause playerId}...on RematchOffered{playerId tableId}...on SaltGiven{handNumber playerId}...on SeatTaken{occupant{...Occupant}seat}...on SeatTakenBack{seat}...on SeatVacated{seat vacancyCause}...on SeatsDrawn{cards{card seat}order}...on SeedCommitted{commitment handNumber}...on SettingsAgreed{playerId}...on SettingsChanged{settings{...Settings}}...on SideChallenged{seat side standIn upheld}...on SignalSent{seat seenBy signal{kind suit}}...on StandInTookOver{calledBy seat}...on TableClosed{closingCause}...on TableCreated{settings{...Settings}}...on TrickTaken{plays{card seat}seat trickPoints}...on TrumpClaimed{seat standIn}...on TrumpRobbed{automatic claimant robbedCard seat standIn}}fragment TableView on Table{agreedSettings{...Settings}awaitedSeat closed createdAt cursor deadline dealSet{endsAt kind number seat setId}dealer hand{...HandView}hostId id inviteCode leavingAborts matchId mutedIds mySeat nextDeal{commitment handNumber saltGiven}paused phase practice{handId step}rematchDeclines{cause playerId}rematchId rematchOfId result{abortedBy outcome ranking}seats{mustAgree number occupant{...Occupant}reservedForId side standIn}settings{...Settings}settingsDigest standing{...Standing}tournament{round tableNumber tournamentId}}fragment TableSeating on TableSeating{agreedSettings{...Settings}inviteCode mySeat nextDeal{commitment handNumber saltGiven}seats{mustAgree number occupant{...Occupant}reservedForId side standIn}settingsDigest}fragment HandView on Hand{announcement{kind lapsed seat suit}cardCounts cards claimant commitment dealer faceUpCard id lastTrick{...Trick}legalMoves{...Move}melds{kind points seat suit}number opening pastTricks{...Trick}points proof{...Proof}refusedCards{...RefusedCard}result{...HandResult}talonSize trick{card counts faceDown seat}tricks trumps turn}fragment Move on Move{card side suit verb}fragment RefusedCard on RefusedCard{card rule}fragment Settings on TableSettings{clockSeconds format{hands kind pool}knocking noticeChance onLeave onlookers rated rules{...Rules}seating showPoints visibility winken}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}fragment Occupant on Occupant{botLevel isBot playerId}fragment Trick on Trick{plays{card seat}winner}fragment HandResult on HandResult{prize ranking reason stake}fragment Standing on Standing{pool scores}fragment Proof on DealProof{commitment cut cutBy salts seed}" };

export const MeDocument: Operation<MeQuery, MeQueryVariables> = { text: "fragment Player on Player{id name isBot isRegistered createdAt}query Me{me{...Player}}" };

export const PlayerDocument: Operation<PlayerQuery, PlayerQueryVariables> = { text: "fragment Player on Player{id name isBot isRegistered createdAt}query Player($id:ID!){player(id:$id){...Player}}" };

export const StatisticsDocument: Operation<StatisticsQuery, StatisticsQueryVariables> = { text: "fragment Statistics on PlayerStatistics{hands wins points melds twenties forties robs ausCalls falseAusCalls gigackelGiven gigackelTaken}query Statistics($id:ID!$waitFor:ID){player(id:$id){statistics(waitFor:$waitFor){...Statistics}}}" };

export const SearchPlayersDocument: Operation<SearchPlayersQuery, SearchPlayersQueryVariables> = { text: "fragment Player on Player{id name isBot isRegistered createdAt}query SearchPlayers($name:String!$first:Int!=20$after:String){playerSearch(name:$name first:$first after:$after){nodes{...Player}pageInfo{...PageInfo}}}fragment PageInfo on PageInfo{endCursor hasNextPage}" };

export const FindPlayersDocument: Operation<FindPlayersQuery, FindPlayersQueryVariables> = { text: "fragment Player on Player{id name isBot isRegistered createdAt}query FindPlayers($name:String!$first:Int!=10){players(name:$name first:$first){...Player}}" };

export const MyBlocksDocument: Operation<MyBlocksQuery, MyBlocksQueryVariables> = { text: "fragment Player on Player{id name isBot isRegistered createdAt}fragment Block on Block{playerId since player{...Player}}query MyBlocks{myBlocks{...Block}}" };

export const BlockPlayerDocument: Operation<BlockPlayerMutation, BlockPlayerMutationVariables> = { text: "mutation BlockPlayer($playerId:ID!){blockPlayer(playerId:$playerId){...Failure ...on BlockChanged{blocked}}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const UnblockPlayerDocument: Operation<UnblockPlayerMutation, UnblockPlayerMutationVariables> = { text: "mutation UnblockPlayer($playerId:ID!){unblockPlayer(playerId:$playerId){...Failure ...on BlockChanged{blocked}}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const CreatePracticeTableDocument: Operation<CreatePracticeTableMutation, CreatePracticeTableMutationVariables> = { text: "mutation CreatePracticeTable($key:String!$handId:ID!$step:Int!$seat:Int!$level:BotLevel!=club){createPracticeTable(key:$key handId:$handId step:$step seat:$seat level:$level){...TableResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}fragment Accepted on Accepted{tableId cursor}fragment TableResult on TableResult{...Accepted ...Failure}" };

export const AskHintDocument: Operation<AskHintMutation, AskHintMutationVariables> = { text: "fragment HintedMove on HintedMove{chance error move{verb card suit side}}fragment Hint on Hint{cursor choice{...HintedMove}alternatives{...HintedMove}}mutation AskHint($tableId:ID!){askHint(tableId:$tableId){...Hint ...Failure}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const PuzzleDocument: Operation<PuzzleQuery, PuzzleQueryVariables> = { text: "fragment ChatLine on ChatPosted{cursor at playerId text author{...Player}}fragment Player on Player{id name isBot isRegistered createdAt}fragment PuzzleLine on PuzzleLine{moves{...Move}chance isGood reason{kind card points made advised}}fragment PuzzleTry on PuzzleTry{puzzleId at moves{...Move}isSolved ratingBefore ratingAfter}fragment Puzzle on Puzzle{id source rating seat dealer sides rules{...Rules}events{...TableEvent}positions{...PuzzlePosition}firstTry{...PuzzleTry}solution{lines{...PuzzleLine}themes isExact played{...Move}handId step}}query Puzzle($id:ID!){puzzle(id:$id){...Puzzle}}fragment TableEvent on TableEvent{__typename at cursor ...on AnnouncementLapsed{seat}...on AusCalled{seat standIn upheld}...on BonusAwarded{bonus points side}...on CardPlayed{card counts faceDown opening seat standIn}...on CardsDealt{dealer hands knock trumpCard}...on CardsDrawn{draws{card seat}}...on ChatPosted{...ChatLine}...on ClockStarted{deadline seat}...on DeckCut{cut handId handNumber seat standIn}...on DissMelded{points seat standIn}...on FiveAnnounced{announcedSuit announcement seat standIn}...on HandEnded{gigackel result{...HandResult}sidePoints trickCards trickWinners tricks}...on HandScored{handId handNumber proof{...Proof}standing{...Standing}}...on HostChanged{hostId}...on MatchEnded{abortedBy outcome ranking}...on MatchStarted{dealer matchId}...on MuteChanged{muted mutedId}...on PairMelded{points seat standIn suit}...on PauseChanged{paused}...on RematchDeclined{declineCause playerId}...on RematchOffered{playerId tableId}...on SaltGiven{handNumber playerId}...on SeatTaken{occupant{...Occupant}seat}...on SeatTakenBack{seat}...on SeatVacated{seat vacancyCause}...on SeatsDrawn{cards{card seat}order}...on SeedCommitted{commitment handNumber}...on SettingsAgreed{playerId}...on SettingsChanged{settings{...Settings}}...on SideChallenged{seat side standIn upheld}...on SignalSent{seat seenBy signal{kind suit}}...on StandInTookOver{calledBy seat}...on TableClosed{closingCause}...on TableCreated{settings{...Settings}}...on TrickTaken{plays{card seat}seat trickPoints}...on TrumpClaimed{seat standIn}...on TrumpRobbed{automatic claimant robbedCard seat standIn}}fragment Move on Move{card side suit verb}fragment PuzzlePosition on PuzzlePosition{announcement{kind lapsed seat suit}cardCounts cards choices{move{...Move}next}claimant faceUpCard melds{kind points seat suit}opening pastTricks{...Trick}points result{...HandResult}talonSize trick{card counts faceDown seat}tricks trumps turn}fragment Settings on TableSettings{clockSeconds format{hands kind pool}knocking noticeChance onLeave onlookers rated rules{...Rules}seating showPoints visibility winken}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}fragment Occupant on Occupant{botLevel isBot playerId}fragment Trick on Trick{plays{card seat}winner}fragment HandResult on HandResult{prize ranking reason stake}fragment Standing on Standing{pool scores}fragment Proof on DealProof{commitment cut cutBy salts seed}" };

export const PuzzleOfTheDayDocument: Operation<PuzzleOfTheDayQuery, PuzzleOfTheDayQueryVariables> = { text: "fragment ChatLine on ChatPosted{cursor at playerId text author{...Player}}fragment Player on Player{id name isBot isRegistered createdAt}fragment PuzzleLine on PuzzleLine{moves{...Move}chance isGood reason{kind card points made advised}}fragment PuzzleTry on PuzzleTry{puzzleId at moves{...Move}isSolved ratingBefore ratingAfter}fragment Puzzle on Puzzle{id source rating seat dealer sides rules{...Rules}events{...TableEvent}positions{...PuzzlePosition}firstTry{...PuzzleTry}solution{lines{...PuzzleLine}themes isExact played{...Move}handId step}}query PuzzleOfTheDay{puzzleOfTheDay{day puzzle{...Puzzle}}}fragment TableEvent on TableEvent{__typename at cursor ...on AnnouncementLapsed{seat}...on AusCalled{seat standIn upheld}...on BonusAwarded{bonus points side}...on CardPlayed{card counts faceDown opening seat standIn}...on CardsDealt{dealer hands knock trumpCard}...on CardsDrawn{draws{card seat}}...on ChatPosted{...ChatLine}...on ClockStarted{deadline seat}...on DeckCut{cut handId handNumber seat standIn}...on DissMelded{points seat standIn}...on FiveAnnounced{announcedSuit announcement seat standIn}...on HandEnded{gigackel result{...HandResult}sidePoints trickCards trickWinners tricks}...on HandScored{handId handNumber proof{...Proof}standing{...Standing}}...on HostChanged{hostId}...on MatchEnded{abortedBy outcome ranking}...on MatchStarted{dealer matchId}...on MuteChanged{muted mutedId}...on PairMelded{points seat standIn suit}...on PauseChanged{paused}...on RematchDeclined{declineCause playerId}...on RematchOffered{playerId tableId}...on SaltGiven{handNumber playerId}...on SeatTaken{occupant{...Occupant}seat}...on SeatTakenBack{seat}...on SeatVacated{seat vacancyCause}...on SeatsDrawn{cards{card seat}order}...on SeedCommitted{commitment handNumber}...on SettingsAgreed{playerId}...on SettingsChanged{settings{...Settings}}...on SideChallenged{seat side standIn upheld}...on SignalSent{seat seenBy signal{kind suit}}...on StandInTookOver{calledBy seat}...on TableClosed{closingCause}...on TableCreated{settings{...Settings}}...on TrickTaken{plays{card seat}seat trickPoints}...on TrumpClaimed{seat standIn}...on TrumpRobbed{automatic claimant robbedCard seat standIn}}fragment Move on Move{card side suit verb}fragment PuzzlePosition on PuzzlePosition{announcement{kind lapsed seat suit}cardCounts cards choices{move{...Move}next}claimant faceUpCard melds{kind points seat suit}opening pastTricks{...Trick}points result{...HandResult}talonSize trick{card counts faceDown seat}tricks trumps turn}fragment Settings on TableSettings{clockSeconds format{hands kind pool}knocking noticeChance onLeave onlookers rated rules{...Rules}seating showPoints visibility winken}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}fragment Occupant on Occupant{botLevel isBot playerId}fragment Trick on Trick{plays{card seat}winner}fragment HandResult on HandResult{prize ranking reason stake}fragment Standing on Standing{pool scores}fragment Proof on DealProof{commitment cut cutBy salts seed}" };

export const NextPuzzleDocument: Operation<NextPuzzleQuery, NextPuzzleQueryVariables> = { text: "fragment ChatLine on ChatPosted{cursor at playerId text author{...Player}}fragment Player on Player{id name isBot isRegistered createdAt}fragment PuzzleLine on PuzzleLine{moves{...Move}chance isGood reason{kind card points made advised}}fragment PuzzleTry on PuzzleTry{puzzleId at moves{...Move}isSolved ratingBefore ratingAfter}fragment Puzzle on Puzzle{id source rating seat dealer sides rules{...Rules}events{...TableEvent}positions{...PuzzlePosition}firstTry{...PuzzleTry}solution{lines{...PuzzleLine}themes isExact played{...Move}handId step}}query NextPuzzle($theme:PuzzleTheme){nextPuzzle(theme:$theme){...Puzzle}}fragment TableEvent on TableEvent{__typename at cursor ...on AnnouncementLapsed{seat}...on AusCalled{seat standIn upheld}...on BonusAwarded{bonus points side}...on CardPlayed{card counts faceDown opening seat standIn}...on CardsDealt{dealer hands knock trumpCard}...on CardsDrawn{draws{card seat}}...on ChatPosted{...ChatLine}...on ClockStarted{deadline seat}...on DeckCut{cut handId handNumber seat standIn}...on DissMelded{points seat standIn}...on FiveAnnounced{announcedSuit announcement seat standIn}...on HandEnded{gigackel result{...HandResult}sidePoints trickCards trickWinners tricks}...on HandScored{handId handNumber proof{...Proof}standing{...Standing}}...on HostChanged{hostId}...on MatchEnded{abortedBy outcome ranking}...on MatchStarted{dealer matchId}...on MuteChanged{muted mutedId}...on PairMelded{points seat standIn suit}...on PauseChanged{paused}...on RematchDeclined{declineCause playerId}...on RematchOffered{playerId tableId}...on SaltGiven{handNumber playerId}...on SeatTaken{occupant{...Occupant}seat}...on SeatTakenBack{seat}...on SeatVacated{seat vacancyCause}...on SeatsDrawn{cards{card seat}order}...on SeedCommitted{commitment handNumber}...on SettingsAgreed{playerId}...on SettingsChanged{settings{...Settings}}...on SideChallenged{seat side standIn upheld}...on SignalSent{seat seenBy signal{kind suit}}...on StandInTookOver{calledBy seat}...on TableClosed{closingCause}...on TableCreated{settings{...Settings}}...on TrickTaken{plays{card seat}seat trickPoints}...on TrumpClaimed{seat standIn}...on TrumpRobbed{automatic claimant robbedCard seat standIn}}fragment Move on Move{card side suit verb}fragment PuzzlePosition on PuzzlePosition{announcement{kind lapsed seat suit}cardCounts cards choices{move{...Move}next}claimant faceUpCard melds{kind points seat suit}opening pastTricks{...Trick}points result{...HandResult}talonSize trick{card counts faceDown seat}tricks trumps turn}fragment Settings on TableSettings{clockSeconds format{hands kind pool}knocking noticeChance onLeave onlookers rated rules{...Rules}seating showPoints visibility winken}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}fragment Occupant on Occupant{botLevel isBot playerId}fragment Trick on Trick{plays{card seat}winner}fragment HandResult on HandResult{prize ranking reason stake}fragment Standing on Standing{pool scores}fragment Proof on DealProof{commitment cut cutBy salts seed}" };

export const NextMistakeDocument: Operation<NextMistakeQuery, NextMistakeQueryVariables> = { text: "fragment ChatLine on ChatPosted{cursor at playerId text author{...Player}}fragment Player on Player{id name isBot isRegistered createdAt}fragment PuzzleLine on PuzzleLine{moves{...Move}chance isGood reason{kind card points made advised}}fragment PuzzleTry on PuzzleTry{puzzleId at moves{...Move}isSolved ratingBefore ratingAfter}fragment Puzzle on Puzzle{id source rating seat dealer sides rules{...Rules}events{...TableEvent}positions{...PuzzlePosition}firstTry{...PuzzleTry}solution{lines{...PuzzleLine}themes isExact played{...Move}handId step}}query NextMistake{nextMistake{...Puzzle}}fragment TableEvent on TableEvent{__typename at cursor ...on AnnouncementLapsed{seat}...on AusCalled{seat standIn upheld}...on BonusAwarded{bonus points side}...on CardPlayed{card counts faceDown opening seat standIn}...on CardsDealt{dealer hands knock trumpCard}...on CardsDrawn{draws{card seat}}...on ChatPosted{...ChatLine}...on ClockStarted{deadline seat}...on DeckCut{cut handId handNumber seat standIn}...on DissMelded{points seat standIn}...on FiveAnnounced{announcedSuit announcement seat standIn}...on HandEnded{gigackel result{...HandResult}sidePoints trickCards trickWinners tricks}...on HandScored{handId handNumber proof{...Proof}standing{...Standing}}...on HostChanged{hostId}...on MatchEnded{abortedBy outcome ranking}...on MatchStarted{dealer matchId}...on MuteChanged{muted mutedId}...on PairMelded{points seat standIn suit}...on PauseChanged{paused}...on RematchDeclined{declineCause playerId}...on RematchOffered{playerId tableId}...on SaltGiven{handNumber playerId}...on SeatTaken{occupant{...Occupant}seat}...on SeatTakenBack{seat}...on SeatVacated{seat vacancyCause}...on SeatsDrawn{cards{card seat}order}...on SeedCommitted{commitment handNumber}...on SettingsAgreed{playerId}...on SettingsChanged{settings{...Settings}}...on SideChallenged{seat side standIn upheld}...on SignalSent{seat seenBy signal{kind suit}}...on StandInTookOver{calledBy seat}...on TableClosed{closingCause}...on TableCreated{settings{...Settings}}...on TrickTaken{plays{card seat}seat trickPoints}...on TrumpClaimed{seat standIn}...on TrumpRobbed{automatic claimant robbedCard seat standIn}}fragment Move on Move{card side suit verb}fragment PuzzlePosition on PuzzlePosition{announcement{kind lapsed seat suit}cardCounts cards choices{move{...Move}next}claimant faceUpCard melds{kind points seat suit}opening pastTricks{...Trick}points result{...HandResult}talonSize trick{card counts faceDown seat}tricks trumps turn}fragment Settings on TableSettings{clockSeconds format{hands kind pool}knocking noticeChance onLeave onlookers rated rules{...Rules}seating showPoints visibility winken}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}fragment Occupant on Occupant{botLevel isBot playerId}fragment Trick on Trick{plays{card seat}winner}fragment HandResult on HandResult{prize ranking reason stake}fragment Standing on Standing{pool scores}fragment Proof on DealProof{commitment cut cutBy salts seed}" };

export const PuzzleReplayDocument: Operation<PuzzleReplayQuery, PuzzleReplayQueryVariables> = { text: "fragment ChatLine on ChatPosted{cursor at playerId text author{...Player}}fragment Player on Player{id name isBot isRegistered createdAt}query PuzzleReplay($id:ID!){puzzleReplay(id:$id){events{...TableEvent}states{...ReplayState}}}fragment TableEvent on TableEvent{__typename at cursor ...on AnnouncementLapsed{seat}...on AusCalled{seat standIn upheld}...on BonusAwarded{bonus points side}...on CardPlayed{card counts faceDown opening seat standIn}...on CardsDealt{dealer hands knock trumpCard}...on CardsDrawn{draws{card seat}}...on ChatPosted{...ChatLine}...on ClockStarted{deadline seat}...on DeckCut{cut handId handNumber seat standIn}...on DissMelded{points seat standIn}...on FiveAnnounced{announcedSuit announcement seat standIn}...on HandEnded{gigackel result{...HandResult}sidePoints trickCards trickWinners tricks}...on HandScored{handId handNumber proof{...Proof}standing{...Standing}}...on HostChanged{hostId}...on MatchEnded{abortedBy outcome ranking}...on MatchStarted{dealer matchId}...on MuteChanged{muted mutedId}...on PairMelded{points seat standIn suit}...on PauseChanged{paused}...on RematchDeclined{declineCause playerId}...on RematchOffered{playerId tableId}...on SaltGiven{handNumber playerId}...on SeatTaken{occupant{...Occupant}seat}...on SeatTakenBack{seat}...on SeatVacated{seat vacancyCause}...on SeatsDrawn{cards{card seat}order}...on SeedCommitted{commitment handNumber}...on SettingsAgreed{playerId}...on SettingsChanged{settings{...Settings}}...on SideChallenged{seat side standIn upheld}...on SignalSent{seat seenBy signal{kind suit}}...on StandInTookOver{calledBy seat}...on TableClosed{closingCause}...on TableCreated{settings{...Settings}}...on TrickTaken{plays{card seat}seat trickPoints}...on TrumpClaimed{seat standIn}...on TrumpRobbed{automatic claimant robbedCard seat standIn}}fragment ReplayState on ReplayState{announcement{kind lapsed seat suit}at cardCounts claimant faceUpCard hands melds{kind points seat suit}opening pastTricks{...Trick}points result{...HandResult}step talon talonSize trick{card counts faceDown seat}tricks trumps turn}fragment Settings on TableSettings{clockSeconds format{hands kind pool}knocking noticeChance onLeave onlookers rated rules{...Rules}seating showPoints visibility winken}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}fragment Occupant on Occupant{botLevel isBot playerId}fragment Trick on Trick{plays{card seat}winner}fragment HandResult on HandResult{prize ranking reason stake}fragment Standing on Standing{pool scores}fragment Proof on DealProof{commitment cut cutBy salts seed}" };

export const MyPuzzleStandingDocument: Operation<MyPuzzleStandingQuery, MyPuzzleStandingQueryVariables> = { text: "fragment PuzzleStanding on PuzzleStanding{rating tries solved}query MyPuzzleStanding{myData{puzzleStanding{...PuzzleStanding}}}" };

export const MyPuzzleTriesDocument: Operation<MyPuzzleTriesQuery, MyPuzzleTriesQueryVariables> = { text: "fragment PuzzleTry on PuzzleTry{puzzleId at moves{...Move}isSolved ratingBefore ratingAfter}query MyPuzzleTries($first:Int!=20$after:String){myData{puzzleTries(first:$first after:$after){nodes{...PuzzleTry}pageInfo{...PageInfo}}}}fragment PageInfo on PageInfo{endCursor hasNextPage}fragment Move on Move{card side suit verb}" };

export const AnswerPuzzleDocument: Operation<AnswerPuzzleMutation, AnswerPuzzleMutationVariables> = { text: "fragment ChatLine on ChatPosted{cursor at playerId text author{...Player}}fragment Player on Player{id name isBot isRegistered createdAt}fragment PuzzleLine on PuzzleLine{moves{...Move}chance isGood reason{kind card points made advised}}fragment PuzzleTry on PuzzleTry{puzzleId at moves{...Move}isSolved ratingBefore ratingAfter}fragment Puzzle on Puzzle{id source rating seat dealer sides rules{...Rules}events{...TableEvent}positions{...PuzzlePosition}firstTry{...PuzzleTry}solution{lines{...PuzzleLine}themes isExact played{...Move}handId step}}mutation AnswerPuzzle($id:ID!$moves:[MoveInput!]!){answerPuzzle(id:$id moves:$moves){...on PuzzleAnswer{isSolved line{...PuzzleLine}puzzle{...Puzzle}}...Failure}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}fragment TableEvent on TableEvent{__typename at cursor ...on AnnouncementLapsed{seat}...on AusCalled{seat standIn upheld}...on BonusAwarded{bonus points side}...on CardPlayed{card counts faceDown opening seat standIn}...on CardsDealt{dealer hands knock trumpCard}...on CardsDrawn{draws{card seat}}...on ChatPosted{...ChatLine}...on ClockStarted{deadline seat}...on DeckCut{cut handId handNumber seat standIn}...on DissMelded{points seat standIn}...on FiveAnnounced{announcedSuit announcement seat standIn}...on HandEnded{gigackel result{...HandResult}sidePoints trickCards trickWinners tricks}...on HandScored{handId handNumber proof{...Proof}standing{...Standing}}...on HostChanged{hostId}...on MatchEnded{abortedBy outcome ranking}...on MatchStarted{dealer matchId}...on MuteChanged{muted mutedId}...on PairMelded{points seat standIn suit}...on PauseChanged{paused}...on RematchDeclined{declineCause playerId}...on RematchOffered{playerId tableId}...on SaltGiven{handNumber playerId}...on SeatTaken{occupant{...Occupant}seat}...on SeatTakenBack{seat}...on SeatVacated{seat vacancyCause}...on SeatsDrawn{cards{card seat}order}...on SeedCommitted{commitment handNumber}...on SettingsAgreed{playerId}...on SettingsChanged{settings{...Settings}}...on SideChallenged{seat side standIn upheld}...on SignalSent{seat seenBy signal{kind suit}}...on StandInTookOver{calledBy seat}...on TableClosed{closingCause}...on TableCreated{settings{...Settings}}...on TrickTaken{plays{card seat}seat trickPoints}...on TrumpClaimed{seat standIn}...on TrumpRobbed{automatic claimant robbedCard seat standIn}}fragment Move on Move{card side suit verb}fragment PuzzlePosition on PuzzlePosition{announcement{kind lapsed seat suit}cardCounts cards choices{move{...Move}next}claimant faceUpCard melds{kind points seat suit}opening pastTricks{...Trick}points result{...HandResult}talonSize trick{card counts faceDown seat}tricks trumps turn}fragment Settings on TableSettings{clockSeconds format{hands kind pool}knocking noticeChance onLeave onlookers rated rules{...Rules}seating showPoints visibility winken}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}fragment Occupant on Occupant{botLevel isBot playerId}fragment Trick on Trick{plays{card seat}winner}fragment HandResult on HandResult{prize ranking reason stake}fragment Standing on Standing{pool scores}fragment Proof on DealProof{commitment cut cutBy salts seed}" };

export const JoinQuickPlayDocument: Operation<JoinQuickPlayMutation, JoinQuickPlayMutationVariables> = { text: "fragment Ticket on Ticket{id status playersMissing renewEveryMs tableId}mutation JoinQuickPlay($key:String!$rules:RulesInput$withBots:Boolean!=false$rated:Boolean!=false){joinQuickPlay(key:$key rules:$rules withBots:$withBots rated:$rated){...Ticket ...Failure}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const LeaveQuickPlayDocument: Operation<LeaveQuickPlayMutation, LeaveQuickPlayMutationVariables> = { text: "fragment Ticket on Ticket{id status playersMissing renewEveryMs tableId}mutation LeaveQuickPlay($ticketId:ID!){leaveQuickPlay(ticketId:$ticketId){...Ticket ...Failure}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const TicketUpdatesDocument: Operation<TicketUpdatesSubscription, TicketUpdatesSubscriptionVariables> = { text: "fragment Ticket on Ticket{id status playersMissing renewEveryMs tableId}subscription TicketUpdates($ticketId:ID!){ticketUpdates(ticketId:$ticketId){...Ticket}}" };

export const TakeTicketDocument: Operation<TakeTicketMutation, TakeTicketMutationVariables> = { text: "fragment Ticket on Ticket{id status playersMissing renewEveryMs tableId}fragment OwnTicket on Ticket{...Ticket rated onHold withdrawal isMissedAtTable rules{preset options{players}}}mutation TakeTicket($key:String!$rules:RulesInput$withBots:Boolean!=false$rated:Boolean!=false){joinQuickPlay(key:$key rules:$rules withBots:$withBots rated:$rated){...OwnTicket ...Failure}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const RenewTicketDocument: Operation<RenewTicketMutation, RenewTicketMutationVariables> = { text: "fragment Ticket on Ticket{id status playersMissing renewEveryMs tableId}mutation RenewTicket($ticketId:ID!){renewTicket(ticketId:$ticketId){...Ticket ...Failure}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const MyTicketDocument: Operation<MyTicketQuery, MyTicketQueryVariables> = { text: "fragment Ticket on Ticket{id status playersMissing renewEveryMs tableId}fragment OwnTicket on Ticket{...Ticket rated onHold withdrawal isMissedAtTable rules{preset options{players}}}query MyTicket{myTicket{...OwnTicket}}" };

export const MyTicketUpdatesDocument: Operation<MyTicketUpdatesSubscription, MyTicketUpdatesSubscriptionVariables> = { text: "fragment Ticket on Ticket{id status playersMissing renewEveryMs tableId}fragment OwnTicket on Ticket{...Ticket rated onHold withdrawal isMissedAtTable rules{preset options{players}}}subscription MyTicketUpdates{myTicket{...OwnTicket}}" };

export const QuickPlayCooldownDocument: Operation<QuickPlayCooldownQuery, QuickPlayCooldownQueryVariables> = { text: "query QuickPlayCooldown{quickPlayCooldown{aborts remainingMs}}" };

export const LeaderboardDocument: Operation<LeaderboardQuery, LeaderboardQueryVariables> = { text: "query Leaderboard($players:Int!=4$bots:Boolean!=false$withProvisional:Boolean!=false$first:Int!=20$after:String){leaderboard(players:$players bots:$bots withProvisional:$withProvisional first:$first after:$after){nodes{rank playerId player{name}rating matches wins provisional lastMatchAt}pageInfo{...PageInfo}}}fragment PageInfo on PageInfo{endCursor hasNextPage}" };

export const PlayerRatingsDocument: Operation<PlayerRatingsQuery, PlayerRatingsQueryVariables> = { text: "query PlayerRatings($id:ID!){player(id:$id){ratings{players rating mu sigma matches wins provisional opponentsMissing lastMatchAt}}}" };

export const RatingHistoryDocument: Operation<RatingHistoryQuery, RatingHistoryQueryVariables> = { text: "query RatingHistory($id:ID!$players:Int!=4$from:DateTime$until:DateTime$first:Int!=20$after:String){player(id:$id){ratingHistory(players:$players from:$from until:$until first:$first after:$after){nodes{matchId endedAt place rating change weight mu sigma provisional}pageInfo{...PageInfo}}}}fragment PageInfo on PageInfo{endCursor hasNextPage}" };

export const HandReviewDocument: Operation<HandReviewQuery, HandReviewQueryVariables> = { text: "fragment AnyMove on Move{verb card suit side}fragment ReviewedMove on ReviewedMove{step seat move{...AnyMove}standIn chances beforeDraw decision{alternatives{move{...AnyMove}followUp{...AnyMove}chance isMade isAdvised isGood}loss error mark reason{kind card points made advised}}}fragment Lesson on Lesson{verdict costliest{...ReviewedMove}balance{deal draws ownLoss partnerLoss standInLoss}}fragment Review on Review{version isOutdated samples chances moves{...ReviewedMove}missed{step seat move{...AnyMove}standIn}seats{decisions accuracy marks{inaccuracy mistake blunder}lesson{...Lesson}}}query HandReview($id:ID!){finishedHand(id:$id){review{...Review}}}" };

export const MatchLessonDocument: Operation<MatchLessonQuery, MatchLessonQueryVariables> = { text: "fragment AnyMove on Move{verb card suit side}fragment ReviewedMove on ReviewedMove{step seat move{...AnyMove}standIn chances beforeDraw decision{alternatives{move{...AnyMove}followUp{...AnyMove}chance isMade isAdvised isGood}loss error mark reason{kind card points made advised}}}fragment Lesson on Lesson{verdict costliest{...ReviewedMove}balance{deal draws ownLoss partnerLoss standInLoss}}query MatchLesson($id:ID!$seat:Int!){finishedMatch(id:$id wait:true){lesson(seat:$seat){handsReviewed handsToReview costliestHandId lesson{...Lesson}}}}" };

export const RequestReviewDocument: Operation<RequestReviewMutation, RequestReviewMutationVariables> = { text: "fragment ReviewProgress on ReviewProgress{state share ahead}mutation RequestReview($handId:ID!){requestReview(handId:$handId){...Failure ...ReviewProgress}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const ReviewUpdatesDocument: Operation<ReviewUpdatesSubscription, ReviewUpdatesSubscriptionVariables> = { text: "fragment ReviewProgress on ReviewProgress{state share ahead}subscription ReviewUpdates($handId:ID!){reviewProgress(handId:$handId){...ReviewProgress}}" };

export const CouldHaveWonDocument: Operation<CouldHaveWonQuery, CouldHaveWonQueryVariables> = { text: "fragment AnyMove on Move{verb card suit side}query CouldHaveWon($handId:ID!$seat:Int!$step:Int!){couldHaveWon(handId:$handId seat:$seat step:$step){verdict chance line{seat move{...AnyMove}}}}" };

export const PlayerAccuracyDocument: Operation<PlayerAccuracyQuery, PlayerAccuracyQueryVariables> = { text: "query PlayerAccuracy($playerId:ID!$filter:StatisticsFilter){playerAccuracy(playerId:$playerId filter:$filter){value hands decisions handsSearched hasOlderHands}}" };

export const PresetsDocument: Operation<PresetsQuery, PresetsQueryVariables> = { text: "query Presets{presets{name description playerCounts options{...Options}}}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}" };

export const RuleOptionsDocument: Operation<RuleOptionsQuery, RuleOptionsQueryVariables> = { text: "query RuleOptions{ruleOptions{name description values}}" };

export const ResolveRulesDocument: Operation<ResolveRulesQuery, ResolveRulesQueryVariables> = { text: "query ResolveRules($input:RulesInput!){rules(input:$input){...Rules}}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}" };

export const ResolveSettingsDocument: Operation<ResolveSettingsQuery, ResolveSettingsQueryVariables> = { text: "query ResolveSettings($input:TableSettingsInput!){tableSettings(input:$input){...Settings}}fragment Settings on TableSettings{clockSeconds format{hands kind pool}knocking noticeChance onLeave onlookers rated rules{...Rules}seating showPoints visibility winken}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}" };

export const ScorePadDocument: Operation<ScorePadQuery, ScorePadQueryVariables> = { text: "fragment ScorePad on ScorePad{id link revision expiresAt names format{kind pool hands}firstDealer matches{hands{ranking isDouble blanks}standing{...Standing}winner dealer}}query ScorePad($id:ID!){scorePad(id:$id){...ScorePad}}fragment Standing on Standing{pool scores}" };

export const ScorePadUpdatesDocument: Operation<ScorePadUpdatesSubscription, ScorePadUpdatesSubscriptionVariables> = { text: "fragment ScorePad on ScorePad{id link revision expiresAt names format{kind pool hands}firstDealer matches{hands{ranking isDouble blanks}standing{...Standing}winner dealer}}subscription ScorePadUpdates($id:ID!){scorePadUpdates(id:$id){...ScorePad}}fragment Standing on Standing{pool scores}" };

export const ShareScorePadDocument: Operation<ShareScorePadMutation, ShareScorePadMutationVariables> = { text: "fragment ScorePad on ScorePad{id link revision expiresAt names format{kind pool hands}firstDealer matches{hands{ranking isDouble blanks}standing{...Standing}winner dealer}}mutation ShareScorePad($secret:String!$sheet:ScorePadInput!){shareScorePad(secret:$secret sheet:$sheet){...ScorePad ...Failure}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}fragment Standing on Standing{pool scores}" };

export const SaveScorePadDocument: Operation<SaveScorePadMutation, SaveScorePadMutationVariables> = { text: "fragment ScorePad on ScorePad{id link revision expiresAt names format{kind pool hands}firstDealer matches{hands{ranking isDouble blanks}standing{...Standing}winner dealer}}mutation SaveScorePad($secret:String!$revision:Int!$sheet:ScorePadInput!){saveScorePad(secret:$secret revision:$revision sheet:$sheet){...ScorePad ...Failure}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}fragment Standing on Standing{pool scores}" };

export const DeleteScorePadDocument: Operation<DeleteScorePadMutation, DeleteScorePadMutationVariables> = { text: "mutation DeleteScorePad($secret:String!){deleteScorePad(secret:$secret){...on ScorePadDeleted{id}...Failure}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const PlayerReportDocument: Operation<PlayerReportQuery, PlayerReportQueryVariables> = { text: "fragment Player on Player{id name isBot isRegistered createdAt}fragment Companion on Companion{player{...Player}hands winRate{...Estimate}points{...Estimate}}fragment LuckFigure on LuckFigure{dealt{...Estimate}fair}query PlayerReport($playerId:ID!$filter:StatisticsFilter$waitFor:ID){playerReport(playerId:$playerId filter:$filter waitFor:$waitFor){hands matchWinRate{...Estimate}metrics{...Metrics}luck{trumps{...LuckFigure}aces{...LuckFigure}pairs{...LuckFigure}}openings{opening share{...Estimate}winRate{...Estimate}}streaks{current longestWinning longestLosing winRate{...Estimate}}form{key hands metrics{winRate{...Estimate}points{...Estimate}}}partners{...Companion}opponents{...Companion}}}fragment Metrics on Metrics{acesDealt{...Estimate}ausCalls{...Estimate}ausHands{...Estimate}challengeHands{...Estimate}challenges{...Estimate}challengesUpheld{...Estimate}claims{...Estimate}forehandWinRate{...Estimate}forties{...Estimate}gigackelGiven{...Estimate}gigackelHands{...Estimate}gigackelTaken{...Estimate}openingWinRate{...Estimate}pairsDealt{...Estimate}points{...Estimate}robs{...Estimate}thinkingSeconds{...Estimate}trumpsDealt{...Estimate}twenties{...Estimate}uebergaigeln{...Estimate}uebergaigelnHands{...Estimate}untergaigeln{...Estimate}winRate{...Estimate}}fragment Estimate on Estimate{count high low total value}" };

export const ServerReportDocument: Operation<ServerReportQuery, ServerReportQueryVariables> = { text: "query ServerReport($filter:StatisticsFilter$by:Period!=month$first:Int){serverReport(filter:$filter){hands matches metrics{...Metrics}activity(by:$by first:$first){period hands players}pointsDistribution{from to share{...Estimate}}forehandAdvantage{tableSize fair winRate{...Estimate}}shuffleAudit{decks suspicious places{statistic pValue}twins{statistic pValue}}}}fragment Metrics on Metrics{acesDealt{...Estimate}ausCalls{...Estimate}ausHands{...Estimate}challengeHands{...Estimate}challenges{...Estimate}challengesUpheld{...Estimate}claims{...Estimate}forehandWinRate{...Estimate}forties{...Estimate}gigackelGiven{...Estimate}gigackelHands{...Estimate}gigackelTaken{...Estimate}openingWinRate{...Estimate}pairsDealt{...Estimate}points{...Estimate}robs{...Estimate}thinkingSeconds{...Estimate}trumpsDealt{...Estimate}twenties{...Estimate}uebergaigeln{...Estimate}uebergaigelnHands{...Estimate}untergaigeln{...Estimate}winRate{...Estimate}}fragment Estimate on Estimate{count high low total value}" };

export const HouseRuleDocument: Operation<HouseRuleQuery, HouseRuleQueryVariables> = { text: "query HouseRule($option:HouseRule!$filter:StatisticsFilter){serverReport(filter:$filter){houseRule(option:$option){key hands metrics{...Metrics}}}}fragment Metrics on Metrics{acesDealt{...Estimate}ausCalls{...Estimate}ausHands{...Estimate}challengeHands{...Estimate}challenges{...Estimate}challengesUpheld{...Estimate}claims{...Estimate}forehandWinRate{...Estimate}forties{...Estimate}gigackelGiven{...Estimate}gigackelHands{...Estimate}gigackelTaken{...Estimate}openingWinRate{...Estimate}pairsDealt{...Estimate}points{...Estimate}robs{...Estimate}thinkingSeconds{...Estimate}trumpsDealt{...Estimate}twenties{...Estimate}uebergaigeln{...Estimate}uebergaigelnHands{...Estimate}untergaigeln{...Estimate}winRate{...Estimate}}fragment Estimate on Estimate{count high low total value}" };

export const InsightsDocument: Operation<InsightsQuery, InsightsQueryVariables> = { text: "query Insights($metric:Metric!$by:Dimension!$thenBy:Dimension$playerId:ID$filter:StatisticsFilter$first:Int){insights(metric:$metric by:$by thenBy:$thenBy playerId:$playerId filter:$filter first:$first){key thenKey hands estimate{...Estimate}}}fragment Estimate on Estimate{count high low total value}" };

export const LiveTotalsDocument: Operation<LiveTotalsSubscription, LiveTotalsSubscriptionVariables> = { text: "subscription LiveTotals($includeBotTables:Boolean!=false){liveTotals(includeBotTables:$includeBotTables){hands matches}}" };

export const HandFinishedDocument: Operation<HandFinishedSubscription, HandFinishedSubscriptionVariables> = { text: "fragment FinishedHand on FinishedHand{id imported tableId matchId tournamentId dealSet{...DealSetPlace}number startedAt endedAt visibility dealer trumps points tricks gigackel rulesRevision sides occupants{...NamedOccupant}rules{...Rules}result{...HandResult}standing{...Standing}proof{...Proof}}fragment DealSetPlace on DealSetPlace{kind setId number seat endsAt}fragment Player on Player{id name isBot isRegistered createdAt}subscription HandFinished($includeBotTables:Boolean!=false){handFinished(includeBotTables:$includeBotTables){hand{...FinishedHand}}}fragment NamedOccupant on Occupant{...Occupant player{...Player}}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}fragment Occupant on Occupant{botLevel isBot playerId}fragment HandResult on HandResult{prize ranking reason stake}fragment Standing on Standing{pool scores}fragment Proof on DealProof{commitment cut cutBy salts seed}" };

export const TableDocument: Operation<TableQuery, TableQueryVariables> = { text: "query Table($id:ID!$inviteCode:String){table(id:$id inviteCode:$inviteCode){...TableView}}fragment TableView on Table{agreedSettings{...Settings}awaitedSeat closed createdAt cursor deadline dealSet{endsAt kind number seat setId}dealer hand{...HandView}hostId id inviteCode leavingAborts matchId mutedIds mySeat nextDeal{commitment handNumber saltGiven}paused phase practice{handId step}rematchDeclines{cause playerId}rematchId rematchOfId result{abortedBy outcome ranking}seats{mustAgree number occupant{...Occupant}reservedForId side standIn}settings{...Settings}settingsDigest standing{...Standing}tournament{round tableNumber tournamentId}}fragment HandView on Hand{announcement{kind lapsed seat suit}cardCounts cards claimant commitment dealer faceUpCard id lastTrick{...Trick}legalMoves{...Move}melds{kind points seat suit}number opening pastTricks{...Trick}points proof{...Proof}refusedCards{...RefusedCard}result{...HandResult}talonSize trick{card counts faceDown seat}tricks trumps turn}fragment Move on Move{card side suit verb}fragment RefusedCard on RefusedCard{card rule}fragment Settings on TableSettings{clockSeconds format{hands kind pool}knocking noticeChance onLeave onlookers rated rules{...Rules}seating showPoints visibility winken}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}fragment Occupant on Occupant{botLevel isBot playerId}fragment Trick on Trick{plays{card seat}winner}fragment HandResult on HandResult{prize ranking reason stake}fragment Standing on Standing{pool scores}fragment Proof on DealProof{commitment cut cutBy salts seed}" };

export const TableNamesDocument: Operation<TableNamesQuery, TableNamesQueryVariables> = { text: "fragment Player on Player{id name isBot isRegistered createdAt}fragment NamedOccupant on Occupant{...Occupant player{...Player}}query TableNames($id:ID!$inviteCode:String){table(id:$id inviteCode:$inviteCode){name seats{number occupant{...NamedOccupant}reservedFor{...Player}}rematchDeclines{playerId player{...Player}}}}fragment Occupant on Occupant{botLevel isBot playerId}" };

export const TableSeatDrawDocument: Operation<TableSeatDrawQuery, TableSeatDrawQueryVariables> = { text: "query TableSeatDraw($id:ID!$inviteCode:String){table(id:$id inviteCode:$inviteCode){seatDraw{order cards{seat card}}}}" };

export const CreateTableDocument: Operation<CreateTableMutation, CreateTableMutationVariables> = { text: "mutation CreateTable($key:String!$name:String$settings:TableSettingsInput$sit:Boolean!=true){createTable(key:$key name:$name settings:$settings sit:$sit){...TableResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}fragment Accepted on Accepted{tableId cursor}fragment TableResult on TableResult{...Accepted ...Failure}" };

export const JoinTableDocument: Operation<JoinTableMutation, JoinTableMutationVariables> = { text: "mutation JoinTable($key:String!$tableId:ID!$seat:Int$inviteCode:String$settingsDigest:String){joinTable(key:$key tableId:$tableId seat:$seat inviteCode:$inviteCode settingsDigest:$settingsDigest){...TableResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}fragment Accepted on Accepted{tableId cursor}fragment TableResult on TableResult{...Accepted ...Failure}" };

export const SeatBotDocument: Operation<SeatBotMutation, SeatBotMutationVariables> = { text: "mutation SeatBot($key:String!$tableId:ID!$seat:Int$level:BotLevel!=club){seatBot(key:$key tableId:$tableId seat:$seat level:$level){...TableResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}fragment Accepted on Accepted{tableId cursor}fragment TableResult on TableResult{...Accepted ...Failure}" };

export const ClearSeatDocument: Operation<ClearSeatMutation, ClearSeatMutationVariables> = { text: "mutation ClearSeat($key:String!$tableId:ID!$seat:Int!){clearSeat(key:$key tableId:$tableId seat:$seat){...TableResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}fragment Accepted on Accepted{tableId cursor}fragment TableResult on TableResult{...Accepted ...Failure}" };

export const ChangeSettingsDocument: Operation<ChangeSettingsMutation, ChangeSettingsMutationVariables> = { text: "mutation ChangeSettings($key:String!$tableId:ID!$settings:TableSettingsInput!){changeSettings(key:$key tableId:$tableId settings:$settings){...TableResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}fragment Accepted on Accepted{tableId cursor}fragment TableResult on TableResult{...Accepted ...Failure}" };

export const AgreeToSettingsDocument: Operation<AgreeToSettingsMutation, AgreeToSettingsMutationVariables> = { text: "mutation AgreeToSettings($key:String!$tableId:ID!$settingsDigest:String!){agreeToSettings(key:$key tableId:$tableId settingsDigest:$settingsDigest){...TableResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}fragment Accepted on Accepted{tableId cursor}fragment TableResult on TableResult{...Accepted ...Failure}" };

export const StartTableDocument: Operation<StartTableMutation, StartTableMutationVariables> = { text: "mutation StartTable($key:String!$tableId:ID!){startTable(key:$key tableId:$tableId){...TableResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}fragment Accepted on Accepted{tableId cursor}fragment TableResult on TableResult{...Accepted ...Failure}" };

export const LeaveTableDocument: Operation<LeaveTableMutation, LeaveTableMutationVariables> = { text: "mutation LeaveTable($key:String!$tableId:ID!){leaveTable(key:$key tableId:$tableId){...TableResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}fragment Accepted on Accepted{tableId cursor}fragment TableResult on TableResult{...Accepted ...Failure}" };

export const CloseTableDocument: Operation<CloseTableMutation, CloseTableMutationVariables> = { text: "mutation CloseTable($key:String!$tableId:ID!){closeTable(key:$key tableId:$tableId){...TableResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}fragment Accepted on Accepted{tableId cursor}fragment TableResult on TableResult{...Accepted ...Failure}" };

export const RematchDocument: Operation<RematchMutation, RematchMutationVariables> = { text: "mutation Rematch($tableId:ID!$settingsDigest:String){rematch(tableId:$tableId settingsDigest:$settingsDigest){...TableResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}fragment Accepted on Accepted{tableId cursor}fragment TableResult on TableResult{...Accepted ...Failure}" };

export const DeclineRematchDocument: Operation<DeclineRematchMutation, DeclineRematchMutationVariables> = { text: "mutation DeclineRematch($tableId:ID!){declineRematch(tableId:$tableId){...TableResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}fragment Accepted on Accepted{tableId cursor}fragment TableResult on TableResult{...Accepted ...Failure}" };

export const TournamentDocument: Operation<TournamentQuery, TournamentQueryVariables> = { text: "fragment Player on Player{id name isBot isRegistered createdAt}fragment TournamentSettings on TournamentSettings{kind cards partners scoring rounds playOff clockSeconds showPoints access nextRound botLevel rules{...Rules}format{kind pool hands}}fragment TournamentTable on TournamentTable{round number tableId matchId hands finished calledOff entered sentResult{scores cutShort}sides{entry entries playerIds score won corrected missed}}fragment Entry on Entry{number place score opponentsScore tieBreak players{playerId name enteredByName claimed onRoster status checkOutCause mustAgree sharesPlace player{...Player}}results{round deciding score bye entered corrected missed tableNumber matchId finished}}fragment TournamentSummary on Tournament{id name link createdAt endedAt phase paused playerCount organiserId organiser{...Player}settings{...TournamentSettings}myEntry{...Entry}myTable{...TournamentTable}}fragment Tournament on Tournament{...TournamentSummary closed canOrganise isClubEvening acceptsEntries upcoming timerEndsAt nextSeating{players tables tablesOfTwo byes drawnPairs incompletePairs houseBots}myEntrant{playerId}endNeedsConfirmation settingsVersion myAgreedSettings{...TournamentSettings}nextCommitment standings{...Entry}rounds{number deciding commitment seed bye byes playOff unit tiesStand format{kind pool hands}}currentRound{number deciding bye byes playOff tables{...TournamentTable}}corrections{round entry from to reason replacesResult at}}query Tournament($id:ID!){tournament(id:$id){...Tournament}}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}" };

export const TournamentBriefDocument: Operation<TournamentBriefQuery, TournamentBriefQueryVariables> = { text: "fragment TournamentBrief on Tournament{id name createdAt endedAt settings{kind rounds}rounds{deciding playOff unit}}query TournamentBrief($id:ID!){tournament(id:$id){...TournamentBrief}}" };

export const ResolveTournamentSettingsDocument: Operation<ResolveTournamentSettingsQuery, ResolveTournamentSettingsQueryVariables> = { text: "fragment TournamentSettings on TournamentSettings{kind cards partners scoring rounds playOff clockSeconds showPoints access nextRound botLevel rules{...Rules}format{kind pool hands}}query ResolveTournamentSettings($input:TournamentSettingsInput){tournamentSettings(input:$input){...TournamentSettings}}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}" };

export const TournamentRoundsDocument: Operation<TournamentRoundsQuery, TournamentRoundsQueryVariables> = { text: "fragment TournamentTable on TournamentTable{round number tableId matchId hands finished calledOff entered sentResult{scores cutShort}sides{entry entries playerIds score won corrected missed}}query TournamentRounds($id:ID!){tournament(id:$id){rounds{tables{...TournamentTable}}}}" };

export const TournamentCodesDocument: Operation<TournamentCodesQuery, TournamentCodesQueryVariables> = { text: "query TournamentCodes($tournamentId:ID!){tournamentCodes(tournamentId:$tournamentId){slips{round tableNumber code}claims{playerId code}}}" };

export const TableOfSlipDocument: Operation<TableOfSlipQuery, TableOfSlipQueryVariables> = { text: "fragment TournamentTable on TournamentTable{round number tableId matchId hands finished calledOff entered sentResult{scores cutShort}sides{entry entries playerIds score won corrected missed}}query TableOfSlip($tournamentId:ID!$code:String!){tableOfSlip(tournamentId:$tournamentId code:$code){...TournamentTable}}" };

export const PreviewCorrectionDocument: Operation<PreviewCorrectionQuery, PreviewCorrectionQueryVariables> = { text: "fragment CorrectionPreview on CorrectionPreview{changes{entry scoreBefore score placeBefore place}leadersBefore leaders upcomingBefore upcoming}query PreviewCorrection($tournamentId:ID!$round:Int!$tableNumber:Int$scores:[Int!]$entry:Int$score:Int){correctionPreview(tournamentId:$tournamentId round:$round tableNumber:$tableNumber scores:$scores entry:$entry score:$score){...CorrectionPreview}}" };

export const TournamentUpdatesDocument: Operation<TournamentUpdatesSubscription, TournamentUpdatesSubscriptionVariables> = { text: "fragment Player on Player{id name isBot isRegistered createdAt}fragment TournamentSettings on TournamentSettings{kind cards partners scoring rounds playOff clockSeconds showPoints access nextRound botLevel rules{...Rules}format{kind pool hands}}fragment TournamentTable on TournamentTable{round number tableId matchId hands finished calledOff entered sentResult{scores cutShort}sides{entry entries playerIds score won corrected missed}}fragment Entry on Entry{number place score opponentsScore tieBreak players{playerId name enteredByName claimed onRoster status checkOutCause mustAgree sharesPlace player{...Player}}results{round deciding score bye entered corrected missed tableNumber matchId finished}}fragment TournamentSummary on Tournament{id name link createdAt endedAt phase paused playerCount organiserId organiser{...Player}settings{...TournamentSettings}myEntry{...Entry}myTable{...TournamentTable}}fragment Tournament on Tournament{...TournamentSummary closed canOrganise isClubEvening acceptsEntries upcoming timerEndsAt nextSeating{players tables tablesOfTwo byes drawnPairs incompletePairs houseBots}myEntrant{playerId}endNeedsConfirmation settingsVersion myAgreedSettings{...TournamentSettings}nextCommitment standings{...Entry}rounds{number deciding commitment seed bye byes playOff unit tiesStand format{kind pool hands}}currentRound{number deciding bye byes playOff tables{...TournamentTable}}corrections{round entry from to reason replacesResult at}}subscription TournamentUpdates($id:ID!){tournamentUpdates(tournamentId:$id){...Tournament}}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}" };

export const TournamentSeatUpdatesDocument: Operation<TournamentSeatUpdatesSubscription, TournamentSeatUpdatesSubscriptionVariables> = { text: "fragment TournamentSeat on Tournament{id phase paused acceptsEntries myEntrant{status checkOutCause mustAgree}myTable{round number tableId}}subscription TournamentSeatUpdates($id:ID!){tournamentUpdates(tournamentId:$id){...TournamentSeat}}" };

export const CurrentTournamentsDocument: Operation<CurrentTournamentsQuery, CurrentTournamentsQueryVariables> = { text: "fragment Player on Player{id name isBot isRegistered createdAt}fragment TournamentSettings on TournamentSettings{kind cards partners scoring rounds playOff clockSeconds showPoints access nextRound botLevel rules{...Rules}format{kind pool hands}}fragment TournamentTable on TournamentTable{round number tableId matchId hands finished calledOff entered sentResult{scores cutShort}sides{entry entries playerIds score won corrected missed}}fragment Entry on Entry{number place score opponentsScore tieBreak players{playerId name enteredByName claimed onRoster status checkOutCause mustAgree sharesPlace player{...Player}}results{round deciding score bye entered corrected missed tableNumber matchId finished}}fragment TournamentSummary on Tournament{id name link createdAt endedAt phase paused playerCount organiserId organiser{...Player}settings{...TournamentSettings}myEntry{...Entry}myTable{...TournamentTable}}query CurrentTournaments($first:Int!=20$after:String){currentTournaments(first:$first after:$after){nodes{...TournamentSummary}pageInfo{...PageInfo}}}fragment PageInfo on PageInfo{endCursor hasNextPage}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}" };

export const PastTournamentsDocument: Operation<PastTournamentsQuery, PastTournamentsQueryVariables> = { text: "fragment Player on Player{id name isBot isRegistered createdAt}fragment TournamentSettings on TournamentSettings{kind cards partners scoring rounds playOff clockSeconds showPoints access nextRound botLevel rules{...Rules}format{kind pool hands}}fragment TournamentTable on TournamentTable{round number tableId matchId hands finished calledOff entered sentResult{scores cutShort}sides{entry entries playerIds score won corrected missed}}fragment Entry on Entry{number place score opponentsScore tieBreak players{playerId name enteredByName claimed onRoster status checkOutCause mustAgree sharesPlace player{...Player}}results{round deciding score bye entered corrected missed tableNumber matchId finished}}fragment TournamentSummary on Tournament{id name link createdAt endedAt phase paused playerCount organiserId organiser{...Player}settings{...TournamentSettings}myEntry{...Entry}myTable{...TournamentTable}}query PastTournaments($first:Int!=20$after:String){pastTournaments(first:$first after:$after){nodes{...TournamentSummary}pageInfo{...PageInfo}}}fragment PageInfo on PageInfo{endCursor hasNextPage}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}" };

export const TournamentResultsDocument: Operation<TournamentResultsQuery, TournamentResultsQueryVariables> = { text: "fragment Player on Player{id name isBot isRegistered createdAt}fragment TournamentSettings on TournamentSettings{kind cards partners scoring rounds playOff clockSeconds showPoints access nextRound botLevel rules{...Rules}format{kind pool hands}}fragment TournamentTable on TournamentTable{round number tableId matchId hands finished calledOff entered sentResult{scores cutShort}sides{entry entries playerIds score won corrected missed}}fragment Entry on Entry{number place score opponentsScore tieBreak players{playerId name enteredByName claimed onRoster status checkOutCause mustAgree sharesPlace player{...Player}}results{round deciding score bye entered corrected missed tableNumber matchId finished}}fragment TournamentSummary on Tournament{id name link createdAt endedAt phase paused playerCount organiserId organiser{...Player}settings{...TournamentSettings}myEntry{...Entry}myTable{...TournamentTable}}query TournamentResults($playerId:ID!$first:Int!=20$after:String){pastTournaments(playerId:$playerId first:$first after:$after){nodes{...TournamentSummary entry(playerId:$playerId){...Entry}}pageInfo{...PageInfo}}}fragment PageInfo on PageInfo{endCursor hasNextPage}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}" };

export const CreateTournamentDocument: Operation<CreateTournamentMutation, CreateTournamentMutationVariables> = { text: "fragment TournamentResult on TournamentResult{...on Tournament{id link inviteCode}...Failure}mutation CreateTournament($key:String!$name:String$settings:TournamentSettingsInput){createTournament(key:$key name:$name settings:$settings){...TournamentResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const ChangeTournamentSettingsDocument: Operation<ChangeTournamentSettingsMutation, ChangeTournamentSettingsMutationVariables> = { text: "fragment TournamentResult on TournamentResult{...on Tournament{id link inviteCode}...Failure}mutation ChangeTournamentSettings($key:String!$tournamentId:ID!$settings:TournamentSettingsInput!){changeTournamentSettings(key:$key tournamentId:$tournamentId settings:$settings){...TournamentResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const EnterTournamentDocument: Operation<EnterTournamentMutation, EnterTournamentMutationVariables> = { text: "fragment TournamentResult on TournamentResult{...on Tournament{id link inviteCode}...Failure}mutation EnterTournament($key:String!$tournamentId:ID!$inviteCode:String$partnerOf:Int$checkIn:Boolean!=false$settingsVersion:Int){enterTournament(key:$key tournamentId:$tournamentId inviteCode:$inviteCode partnerOf:$partnerOf checkIn:$checkIn settingsVersion:$settingsVersion){...TournamentResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const CheckInDocument: Operation<CheckInMutation, CheckInMutationVariables> = { text: "fragment TournamentResult on TournamentResult{...on Tournament{id link inviteCode}...Failure}mutation CheckIn($key:String!$tournamentId:ID!$playerId:ID$settingsVersion:Int){checkIn(key:$key tournamentId:$tournamentId playerId:$playerId settingsVersion:$settingsVersion){...TournamentResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const CheckOutDocument: Operation<CheckOutMutation, CheckOutMutationVariables> = { text: "fragment TournamentResult on TournamentResult{...on Tournament{id link inviteCode}...Failure}mutation CheckOut($key:String!$tournamentId:ID!$playerId:ID){checkOut(key:$key tournamentId:$tournamentId playerId:$playerId){...TournamentResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const WithdrawFromTournamentDocument: Operation<WithdrawFromTournamentMutation, WithdrawFromTournamentMutationVariables> = { text: "fragment TournamentResult on TournamentResult{...on Tournament{id link inviteCode}...Failure}mutation WithdrawFromTournament($key:String!$tournamentId:ID!){withdrawFromTournament(key:$key tournamentId:$tournamentId){...TournamentResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const StartRoundDocument: Operation<StartRoundMutation, StartRoundMutationVariables> = { text: "fragment TournamentResult on TournamentResult{...on Tournament{id link inviteCode}...Failure}mutation StartRound($key:String!$tournamentId:ID!$round:Int!){startRound(key:$key tournamentId:$tournamentId round:$round){...TournamentResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const PauseTournamentDocument: Operation<PauseTournamentMutation, PauseTournamentMutationVariables> = { text: "fragment TournamentResult on TournamentResult{...on Tournament{id link inviteCode}...Failure}mutation PauseTournament($key:String!$tournamentId:ID!$paused:Boolean!){pauseTournament(key:$key tournamentId:$tournamentId paused:$paused){...TournamentResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const RemoveFromTournamentDocument: Operation<RemoveFromTournamentMutation, RemoveFromTournamentMutationVariables> = { text: "fragment TournamentResult on TournamentResult{...on Tournament{id link inviteCode}...Failure}mutation RemoveFromTournament($key:String!$tournamentId:ID!$playerId:ID!){removeFromTournament(key:$key tournamentId:$tournamentId playerId:$playerId){...TournamentResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const CloseTournamentTableDocument: Operation<CloseTournamentTableMutation, CloseTournamentTableMutationVariables> = { text: "fragment TournamentResult on TournamentResult{...on Tournament{id link inviteCode}...Failure}mutation CloseTournamentTable($key:String!$tournamentId:ID!$round:Int!$tableNumber:Int!){closeTournamentTable(key:$key tournamentId:$tournamentId round:$round tableNumber:$tableNumber){...TournamentResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const CorrectScoreDocument: Operation<CorrectScoreMutation, CorrectScoreMutationVariables> = { text: "fragment TournamentResult on TournamentResult{...on Tournament{id link inviteCode}...Failure}mutation CorrectScore($key:String!$tournamentId:ID!$round:Int!$entry:Int!$score:Int!$reason:String!){correctScore(key:$key tournamentId:$tournamentId round:$round entry:$entry score:$score reason:$reason){...TournamentResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const CorrectResultDocument: Operation<CorrectResultMutation, CorrectResultMutationVariables> = { text: "fragment TournamentResult on TournamentResult{...on Tournament{id link inviteCode}...Failure}mutation CorrectResult($key:String!$tournamentId:ID!$round:Int!$tableNumber:Int!$scores:[Int!]!$reason:String!){correctResult(key:$key tournamentId:$tournamentId round:$round tableNumber:$tableNumber scores:$scores reason:$reason){...TournamentResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const CancelTournamentDocument: Operation<CancelTournamentMutation, CancelTournamentMutationVariables> = { text: "fragment TournamentResult on TournamentResult{...on Tournament{id link inviteCode}...Failure}mutation CancelTournament($key:String!$tournamentId:ID!){cancelTournament(key:$key tournamentId:$tournamentId){...TournamentResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const EnterByNameDocument: Operation<EnterByNameMutation, EnterByNameMutationVariables> = { text: "fragment TournamentResult on TournamentResult{...on Tournament{id link inviteCode}...Failure}mutation EnterByName($key:String!$tournamentId:ID!$names:[String!]!$pairCount:Int$partnerOf:Int){enterByName(key:$key tournamentId:$tournamentId names:$names pairCount:$pairCount partnerOf:$partnerOf){...TournamentResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const RenameEntrantDocument: Operation<RenameEntrantMutation, RenameEntrantMutationVariables> = { text: "fragment TournamentResult on TournamentResult{...on Tournament{id link inviteCode}...Failure}mutation RenameEntrant($key:String!$tournamentId:ID!$playerId:ID!$name:String!){renameEntrant(key:$key tournamentId:$tournamentId playerId:$playerId name:$name){...TournamentResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const EraseEntrantNameDocument: Operation<EraseEntrantNameMutation, EraseEntrantNameMutationVariables> = { text: "fragment TournamentResult on TournamentResult{...on Tournament{id link inviteCode}...Failure}mutation EraseEntrantName($key:String!$tournamentId:ID!$playerId:ID!){eraseEntrantName(key:$key tournamentId:$tournamentId playerId:$playerId){...TournamentResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const ClaimEntryDocument: Operation<ClaimEntryMutation, ClaimEntryMutationVariables> = { text: "fragment TournamentResult on TournamentResult{...on Tournament{id link inviteCode}...Failure}mutation ClaimEntry($key:String!$tournamentId:ID!$code:String!){claimEntry(key:$key tournamentId:$tournamentId code:$code){...TournamentResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const ReleaseClaimDocument: Operation<ReleaseClaimMutation, ReleaseClaimMutationVariables> = { text: "fragment TournamentResult on TournamentResult{...on Tournament{id link inviteCode}...Failure}mutation ReleaseClaim($key:String!$tournamentId:ID!$playerId:ID!){releaseClaim(key:$key tournamentId:$tournamentId playerId:$playerId){...TournamentResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const RecordResultDocument: Operation<RecordResultMutation, RecordResultMutationVariables> = { text: "fragment TournamentResult on TournamentResult{...on Tournament{id link inviteCode}...Failure}mutation RecordResult($key:String!$tournamentId:ID!$round:Int!$tableNumber:Int!$scores:[Int!]!$cutShort:Boolean!=false){recordResult(key:$key tournamentId:$tournamentId round:$round tableNumber:$tableNumber scores:$scores cutShort:$cutShort){...TournamentResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const SendResultDocument: Operation<SendResultMutation, SendResultMutationVariables> = { text: "fragment TournamentResult on TournamentResult{...on Tournament{id link inviteCode}...Failure}mutation SendResult($tournamentId:ID!$code:String!$scores:[Int!]!$cutShort:Boolean!=false){sendResult(tournamentId:$tournamentId code:$code scores:$scores cutShort:$cutShort){...TournamentResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const SetRoundTimerDocument: Operation<SetRoundTimerMutation, SetRoundTimerMutationVariables> = { text: "fragment TournamentResult on TournamentResult{...on Tournament{id link inviteCode}...Failure}mutation SetRoundTimer($key:String!$tournamentId:ID!$minutes:Int){setRoundTimer(key:$key tournamentId:$tournamentId minutes:$minutes){...TournamentResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const SettleTiesDocument: Operation<SettleTiesMutation, SettleTiesMutationVariables> = { text: "fragment TournamentResult on TournamentResult{...on Tournament{id link inviteCode}...Failure}mutation SettleTies($key:String!$tournamentId:ID!$round:Int!$places:[Int!]!){settleTies(key:$key tournamentId:$tournamentId round:$round places:$places){...TournamentResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const FinishTournamentDocument: Operation<FinishTournamentMutation, FinishTournamentMutationVariables> = { text: "fragment TournamentResult on TournamentResult{...on Tournament{id link inviteCode}...Failure}mutation FinishTournament($key:String!$tournamentId:ID!){finishTournament(key:$key tournamentId:$tournamentId){...TournamentResult}}fragment Failure on Failure{code reason message ...on IllegalMove{rule}...on InvalidInput{field}...on TryAgain{retryAfterMs}}" };

export const TutorialDocument: Operation<TutorialQuery, TutorialQueryVariables> = { text: "query Tutorial{tutorial{topic exercises{id task winken hidesPoints solution{move{...Move}signal{kind suit}}}}}fragment Move on Move{card side suit verb}" };

export const AttemptExerciseDocument: Operation<AttemptExerciseQuery, AttemptExerciseQueryVariables> = { text: "fragment ChatLine on ChatPosted{cursor at playerId text author{...Player}}fragment Player on Player{id name isBot isRegistered createdAt}query AttemptExercise($id:ExerciseId!$actions:[ExerciseActionInput!]!){attemptExercise(id:$id actions:$actions){verdict steps{...ExerciseStep}}}fragment TableEvent on TableEvent{__typename at cursor ...on AnnouncementLapsed{seat}...on AusCalled{seat standIn upheld}...on BonusAwarded{bonus points side}...on CardPlayed{card counts faceDown opening seat standIn}...on CardsDealt{dealer hands knock trumpCard}...on CardsDrawn{draws{card seat}}...on ChatPosted{...ChatLine}...on ClockStarted{deadline seat}...on DeckCut{cut handId handNumber seat standIn}...on DissMelded{points seat standIn}...on FiveAnnounced{announcedSuit announcement seat standIn}...on HandEnded{gigackel result{...HandResult}sidePoints trickCards trickWinners tricks}...on HandScored{handId handNumber proof{...Proof}standing{...Standing}}...on HostChanged{hostId}...on MatchEnded{abortedBy outcome ranking}...on MatchStarted{dealer matchId}...on MuteChanged{muted mutedId}...on PairMelded{points seat standIn suit}...on PauseChanged{paused}...on RematchDeclined{declineCause playerId}...on RematchOffered{playerId tableId}...on SaltGiven{handNumber playerId}...on SeatTaken{occupant{...Occupant}seat}...on SeatTakenBack{seat}...on SeatVacated{seat vacancyCause}...on SeatsDrawn{cards{card seat}order}...on SeedCommitted{commitment handNumber}...on SettingsAgreed{playerId}...on SettingsChanged{settings{...Settings}}...on SideChallenged{seat side standIn upheld}...on SignalSent{seat seenBy signal{kind suit}}...on StandInTookOver{calledBy seat}...on TableClosed{closingCause}...on TableCreated{settings{...Settings}}...on TrickTaken{plays{card seat}seat trickPoints}...on TrumpClaimed{seat standIn}...on TrumpRobbed{automatic claimant robbedCard seat standIn}}fragment Move on Move{card side suit verb}fragment RefusedCard on RefusedCard{card rule}fragment ExerciseStep on ExerciseStep{announcement{kind lapsed seat suit}cardCounts cards claimant dealer events{...TableEvent}faceUpCard lastTrick{...Trick}legalMoves{...Move}melds{kind points seat suit}opening points refusedCards{...RefusedCard}result{...HandResult}sides talonSize trick{card counts faceDown seat}tricks trumps turn}fragment Settings on TableSettings{clockSeconds format{hands kind pool}knocking noticeChance onLeave onlookers rated rules{...Rules}seating showPoints visibility winken}fragment Rules on Rules{options{...Options}preset}fragment Options on RuleOptions{players handSize trumpTurn geElfen openLead zweiteAlteAnyRank zweiteAlteWinsHand firstTrickTrump meldTiming playFromPair secondPair meldAfterTalon meldDiss robNeedsTrick secondDiss autoAus ausAfterOwnTrick falseAusStake lastTrickBonus doubleUnder30 dissleGaigel fiveSevens aufDissle aufFarbe}fragment Occupant on Occupant{botLevel isBot playerId}fragment Trick on Trick{plays{card seat}winner}fragment HandResult on HandResult{prize ranking reason stake}fragment Standing on Standing{pool scores}fragment Proof on DealProof{commitment cut cutBy salts seed}" };
