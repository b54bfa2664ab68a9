import type { BotLevel } from '@gaigel/bots';
import { unlessRefused } from '@gaigel/refusal';
import { SETTING_RANGES } from '@gaigel/table';
import {
  KINDS,
  MAX_ROUNDS,
  PLAY_OFF_SIZES,
  resolveTournamentSettings,
  type Scoring,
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
    'Everybody plays alone, at tables of three that are drawn anew each round. By default prize points are summed.',
  kreuzgaigel:
    'Two pairs play at each table. By default they are fixed and paired by standing, and wins are summed.',
});
const CardsEnum = enumOf<TournamentSettings['cards']>('TournamentCards', 'Where a tournament is played.', {
  online: 'The tables are on the server.',
  real: 'The tables are in a hall. Their results are entered, and count in no rating or statistic of play.',
});
const PartnersEnum = enumOf<TournamentSettings['partners']>(
  'TournamentPartners',
  'How the pairs of a Kreuzgaigel come about.',
  {
    chosen: 'Players enter as pairs.',
    drawn:
      'Players enter alone, and get a partner by lot with their first round. From then on the pair is one entry.',
    redrawn: 'Players get a new partner each round, avoiding repeats, and are ranked alone.',
  },
);
const ScoringEnum = enumOf<Scoring>('TournamentScoring', 'What the standings add up.', {
  prizePoints: 'The prize points of a Preisgaigel are summed.',
  matchesWon: 'The matches won in a Kreuzgaigel are summed.',
  handsWon: 'The hands won are summed. The format must be a number of hands.',
  stakes: 'The stakes won in a Kreuzgaigel are summed. The format must be a number of hands.',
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
  cards: 'Whether the tournament is played online or with real cards.',
  partners: 'How the pairs of a Kreuzgaigel come about.',
  scoring: 'What the standings add up.',
  rounds: `The number of rounds, from 1 to ${MAX_ROUNDS}, without play-offs and deciding hands.`,
  playOff: `How many of the best entries go on to a knock-out after the rounds: ${PLAY_OFF_SIZES.join(', ')}, or 0 for none.`,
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
  @NonNullField(() => CardsEnum, MEANINGS.cards) cards!: string;
  @NonNullField(() => PartnersEnum, MEANINGS.partners) partners!: string;
  @NonNullField(() => ScoringEnum, MEANINGS.scoring) scoring!: string;
  @NonNullField(() => Int, MEANINGS.rounds) rounds!: number;
  @NonNullField(() => Int, MEANINGS.playOff) playOff!: number;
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
  @NullableField(() => CardsEnum, withDefault('cards')) cards?: TournamentSettings['cards'] | null;
  @NullableField(() => PartnersEnum, withDefault('partners')) partners?:
    TournamentSettings['partners'] | null;

  @NullableField(
    () => ScoringEnum,
    `${MEANINGS.scoring} By default \`prizePoints\`, or \`matchesWon\` in a Kreuzgaigel.`,
  )
  scoring?: Scoring | null;

  @NullableField(() => Int, withDefault('rounds')) rounds?: number | null;
  @NullableField(() => Int, withDefault('playOff')) playOff?: number | null;

  @NullableField(
    () => RulesInput,
    `${MEANINGS.rules} The preset is by default \`preisgaigel\`, or \`standard\` for pairs.`,
  )
  rules?: RulesInput | null;

  @NullableField(
    () => MatchFormatInput,
    `${MEANINGS.format} By default ${KINDS.preisgaigel.format.hands} hands, or ${KINDS.kreuzgaigel.format.pool} Deckel where matches count.`,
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
