import { SCAN_LIMIT_MS, type StatisticsFilter } from '@gaigel/read-models';
import type { Opening, Suit } from '@gaigel/rules';
import { GraphQLISODateTime, ID, InputType, Int } from '@nestjs/graphql';
import { Maybe, withoutNulls } from '../graphql/fields';
import { OpeningEnum, SuitEnum } from '../rules/game-enums';
import { RulesInput } from '../rules/rules.types';
import { VisibilityEnum } from '../tables/settings.types';

export const PLAYER_POPULATION =
  "By default a player's figures cover their own hands, without imported hands, aborted matches and the moves of a stand-in. Private hands count only when players ask for their own.";
export const SERVER_POPULATION =
  "By default the server's figures cover the public hands with a person at the table, without imported hands, aborted matches and the moves of a stand-in. Private hands never count.";

@InputType('StatisticsFilter', {
  description: `Widens or narrows the default population. A filter that is not pre-aggregated is given ${SCAN_LIMIT_MS / 1000} seconds, and then fails with \`LIMIT_EXCEEDED\`.`,
})
export class StatisticsFilterInput {
  @Maybe(() => Boolean, 'Count imported hands too.')
  includeImported?: boolean | null;

  @Maybe(
    () => Boolean,
    'Count public tables without a person. By default true for a player, false for the server.',
  )
  includeBotTables?: boolean | null;

  @Maybe(() => Boolean, 'Count aborted matches too, as not won. Their finished hands always count.')
  includeAborted?: boolean | null;

  @Maybe(() => Boolean, "Count a stand-in's moves as the player's.")
  includeStandIns?: boolean | null;

  @Maybe(() => VisibilityEnum, "Only public hands, or only the caller's own private ones.")
  visibility?: 'public' | 'private' | null;

  @Maybe(() => GraphQLISODateTime, 'Only what ended at this time or later.')
  from?: Date | null;

  @Maybe(() => GraphQLISODateTime, 'Only what ended before this time.')
  to?: Date | null;

  @Maybe(
    () => RulesInput,
    'Only tables with each value given here, such as `players: 4`. Nothing has a default.',
  )
  rules?: RulesInput | null;

  @Maybe(() => SuitEnum, 'Only hands with these trumps. It does not narrow matches.')
  trumps?: Suit | null;

  @Maybe(() => OpeningEnum, 'Only hands with this opening, whoever made it. It does not narrow matches.')
  opening?: Opening | null;

  @Maybe(() => Int, 'Only this place in the order of play; 0 is forehand. It does not narrow matches.')
  seat?: number | null;

  @Maybe(() => ID, "Only with this partner. For a player's figures.")
  partnerId?: string | null;

  @Maybe(() => ID, "Only against this opponent. For a player's figures.")
  opponentId?: string | null;
}

export const FILTER_ARG = {
  type: () => StatisticsFilterInput,
  nullable: true,
  description: 'Departures from the default population.',
};

export function filterOf(input?: StatisticsFilterInput | null): StatisticsFilter {
  const { rules, ...others } = withoutNulls(input ?? {});
  return { ...others, ...withoutNulls(rules ?? {}) };
}
