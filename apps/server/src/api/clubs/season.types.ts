import {
  EVENINGS_PER_SEASON,
  MAX_PAID_PLACES,
  MAX_PLACE_POINTS,
  resolveSeasonRules,
  SEASON_DEFAULTS,
  type SeasonRules,
} from '@gaigel/clubs';
import { unlessRefused } from '@gaigel/refusal';
import { ID, InputType, Int, ObjectType } from '@nestjs/graphql';
import { ListLength } from '../../transport/graphql/field-limits';
import { enumOf, NonNullField, NullableField, withoutNulls } from '../../transport/graphql/fields';
import { ClubSummaryType } from './club.types';
import { ClubEveningType } from './evening.types';

export const SEASON_ID = { type: () => ID, description: "The season's id." };

const ScoringEnum = enumOf<SeasonRules['scoring']>('SeasonScoring', 'What an evening adds to a season.', {
  score: "The person's score in the evening.",
  places: "The points for the person's place. Those who share a place all get its points.",
});

const MEANINGS = {
  scoring: 'What an evening adds to the season.',
  placePoints:
    'The points for the first place, the second, and so on. The last value holds for every later place too.',
  bestOf: "How many of each person's best evenings count. If it is null, all do.",
  ranksGuests: 'Whether people who are not on the roster get a place. They are listed either way.',
} satisfies Record<keyof SeasonRules, string>;

@ObjectType('SeasonRules', { description: 'How a season adds up its evenings.' })
export class SeasonRulesType {
  @NonNullField(() => ScoringEnum, MEANINGS.scoring) scoring!: string;
  @NonNullField(() => [Int], MEANINGS.placePoints) placePoints!: number[];
  @NullableField(() => Int, MEANINGS.bestOf) bestOf!: number | null;
  @NonNullField(() => Boolean, MEANINGS.ranksGuests) ranksGuests!: boolean;
}

@InputType({ description: 'The rules for a season. Any that are left out take their defaults.' })
export class SeasonRulesInput {
  @NullableField(() => ScoringEnum, `${MEANINGS.scoring} By default \`${SEASON_DEFAULTS.scoring}\`.`)
  scoring?: SeasonRules['scoring'] | null;

  @NullableField(
    () => [Int],
    `${MEANINGS.placePoints} Give up to ${MAX_PAID_PLACES} values from 0 to ${MAX_PLACE_POINTS}, which must not rise. ` +
      `By default ${SEASON_DEFAULTS.placePoints.join(', ')}.`,
  )
  placePoints?: number[] | null;

  @NullableField(() => Int, `${MEANINGS.bestOf} From 1 to ${EVENINGS_PER_SEASON}.`) bestOf?: number | null;
  @NullableField(() => Boolean, `${MEANINGS.ranksGuests} By default they do.`) ranksGuests?: boolean | null;
}

export function seasonRulesOf(input: SeasonRulesInput | null | undefined): SeasonRules {
  return unlessRefused(resolveSeasonRules(withoutNulls(input ?? {})));
}

@ObjectType('Season', { description: "A series of a club's evenings that are added up." })
export class SeasonType {
  @NonNullField(() => ID, "The season's id.")
  id!: string;

  @NonNullField(() => SeasonRulesType, 'How the season adds up its evenings.')
  rules!: SeasonRulesType;
}

@ObjectType('SeasonResult', {
  description: "What a person did in one evening. Both players of a pair have the pair's result.",
})
class SeasonResultType {
  @NonNullField(() => ID, "The id of the evening's tournament.")
  tournamentId!: string;

  @NonNullField(() => Int, 'The place in the evening.')
  place!: number;

  @NonNullField(() => Int, 'The score in the evening.')
  score!: number;

  @NonNullField(() => Int, 'What the evening is worth in the season.')
  points!: number;

  @NonNullField(
    () => Boolean,
    "Whether the points are in the total. They are not if they miss the season's `bestOf`.",
  )
  counts!: boolean;

  @NonNullField(
    () => Boolean,
    'Whether the evening was played with real cards, so that its results were entered.',
  )
  entered!: boolean;
}

@ObjectType('SeasonStanding', { description: 'A member or a guest in a season.' })
export class SeasonStandingType {
  @NullableField(
    () => Int,
    'The place, counted from 1 and shared by equal totals. It is null for a guest whom the season does not rank.',
  )
  place!: number | null;

  @NullableField(() => ID, "The member's id, or null for a guest. It stays when the member is erased.")
  memberId!: string | null;

  @NonNullField(() => Int, 'The sum of the points that count.')
  total!: number;

  @NonNullField(() => [SeasonResultType], 'The evenings in which the person has a place, oldest first.')
  @ListLength(15)
  results!: SeasonResultType[];
}

@ObjectType('SeasonTable', { description: "A season's standings, as its tournaments stand now." })
export class SeasonTableType {
  @NonNullField(() => ClubSummaryType, "The season's club.")
  club!: unknown;

  @NonNullField(() => SeasonType, 'The season.')
  season!: unknown;

  @NonNullField(() => [ClubEveningType], "The season's evenings, oldest first. Only the finished ones count.")
  @ListLength(15)
  evenings!: unknown[];

  @NonNullField(
    () => [SeasonStandingType],
    'Everybody who has a place in an evening that counts, best first.',
  )
  @ListLength(150)
  standings!: unknown[];
}
