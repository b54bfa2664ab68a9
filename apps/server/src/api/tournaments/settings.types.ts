import type { BotLevel } from '@gaigel/bots';
import { unlessRefused } from '@gaigel/refusal';
import { SETTING_RANGES } from '@gaigel/table';
import {
  KINDS,
  MAX_ROUNDS,
  resolveTournamentSettings,
  TOURNAMENT_DEFAULTS,
  type TournamentKind,
  type TournamentSettings,
} from '@gaigel/tournaments';
import { InputType, Int, ObjectType } from '@nestjs/graphql';
import { enumOf, NonNullField, NullableField, withoutNulls } from '../../transport/graphql/fields';
import { BotLevelEnum } from '../play/tables/seat.types';
import { formatOf, MatchFormatInput, MatchFormatType } from '../play/tables/settings.types';
import { RulesInput, RulesType } from '../rules/rules.types';

const KindEnum = enumOf<TournamentKind>('TournamentKind', 'How a tournament is played.', {
  preisgaigel:
    'Everybody plays alone, at tables of three that are drawn anew each round. Prize points are summed.',
  kreuzgaigel: 'Fixed pairs play a match each round, paired by standing. Wins are summed.',
});
const AccessEnum = enumOf('TournamentAccess', 'Who may enter. Hands and results are public either way.', {
  public: 'Anybody may enter, and the tournament is listed.',
  invitation: 'Whoever has the invite code may enter. The tournament is listed only for its own players.',
});
const NextRoundEnum = enumOf('NextRound', 'When a round follows the one before.', {
  atOnce: 'The next round starts as soon as the last table has ended.',
  onWord: 'The next round starts when the organiser starts it.',
});

const { min, max } = SETTING_RANGES.clockSeconds;
const MEANINGS = {
  kind: 'How the tournament is played.',
  rounds: `The number of rounds, from 1 to ${MAX_ROUNDS}, without the deciding hands.`,
  rules: 'The rules of each hand. The kind sets the number of players.',
  format: "How each table's match is scored.",
  clockSeconds: `The seconds for a turn before a stand-in takes the seat, from ${min} to ${max}.`,
  showPoints: 'Whether running totals and past tricks are shown, or must be kept in the head.',
  access: 'Who may enter.',
  nextRound: 'When a round follows the one before.',
  botLevel: 'How well the house bots play that fill short tables.',
} satisfies Record<keyof TournamentSettings, string>;

function withDefault(name: keyof typeof TOURNAMENT_DEFAULTS): string {
  return `${MEANINGS[name]} By default \`${String(TOURNAMENT_DEFAULTS[name])}\`.`;
}

@ObjectType('TournamentSettings', { description: 'The settings that the organiser has chosen.' })
export class TournamentSettingsType {
  @NonNullField(() => KindEnum, MEANINGS.kind) kind!: string;
  @NonNullField(() => Int, MEANINGS.rounds) rounds!: number;
  @NonNullField(() => RulesType, MEANINGS.rules) rules!: RulesType;
  @NonNullField(() => MatchFormatType, MEANINGS.format) format!: MatchFormatType;
  @NonNullField(() => Int, MEANINGS.clockSeconds) clockSeconds!: number;
  @NonNullField(() => Boolean, MEANINGS.showPoints) showPoints!: boolean;
  @NonNullField(() => AccessEnum, MEANINGS.access) access!: string;
  @NonNullField(() => NextRoundEnum, MEANINGS.nextRound) nextRound!: string;
  @NonNullField(() => BotLevelEnum, MEANINGS.botLevel) botLevel!: string;
}

@InputType({ description: 'The settings for a tournament. Any that are left out take their defaults.' })
export class TournamentSettingsInput {
  @NullableField(() => KindEnum, withDefault('kind')) kind?: TournamentKind | null;
  @NullableField(() => Int, withDefault('rounds')) rounds?: number | null;

  @NullableField(
    () => RulesInput,
    `${MEANINGS.rules} The preset is by default \`preisgaigel\`, or \`standard\` for pairs.`,
  )
  rules?: RulesInput | null;

  @NullableField(
    () => MatchFormatInput,
    `${MEANINGS.format} By default ${KINDS.preisgaigel.format.hands} hands, or ${KINDS.kreuzgaigel.format.pool} Deckel for pairs.`,
  )
  format?: MatchFormatInput | null;

  @NullableField(() => Int, withDefault('clockSeconds')) clockSeconds?: number | null;
  @NullableField(() => Boolean, withDefault('showPoints')) showPoints?: boolean | null;
  @NullableField(() => AccessEnum, withDefault('access')) access?: TournamentSettings['access'] | null;
  @NullableField(() => NextRoundEnum, withDefault('nextRound')) nextRound?:
    TournamentSettings['nextRound'] | null;
  @NullableField(() => BotLevelEnum, withDefault('botLevel')) botLevel?: BotLevel | null;
}

export function tournamentSettingsOf(input: TournamentSettingsInput | null | undefined): TournamentSettings {
  const { rules, format, ...others } = withoutNulls(input ?? {});
  const requested = { ...others, rules: rules && withoutNulls(rules), format: format && formatOf(format) };
  return unlessRefused(resolveTournamentSettings(requested));
}
