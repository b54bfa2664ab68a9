import { MAX_TEXT_LENGTH, type Session } from '@gaigel/accounts';
import { invalidInput, unlessRefused } from '@gaigel/refusal';
import {
  type CorrectionCommand,
  type CorrectionPreview,
  previewCorrection,
  type TournamentView,
} from '@gaigel/tournaments';
import { Args, ArgsType, ID, Int, Mutation, Query, Resolver } from '@nestjs/graphql';
import { Caller } from '../../transport/graphql/caller';
import { NonNullField, NullableField, withoutNulls } from '../../transport/graphql/fields';
import { TypedTexts } from '../players/typed-texts';
import { CorrectionPreviewType } from './correction.types';
import { Organisers } from './organisers';
import { RoundArgs } from './organising.resolver';
import { TournamentService } from './tournament.service';
import { TournamentResult } from './tournament.types';

const MEANINGS = {
  entry: 'The number of the entry.',
  score: "The entry's new score for the round, which is 0 or 1 where matches count.",
  tableNumber: 'The number of the table, from 1.',
  scores: "The new scores in the order of the table's `sides`, in the round's `unit`.",
};

@ArgsType()
class CorrectionArgs extends RoundArgs {
  @NonNullField(
    () => String,
    `The reason for the correction, which everybody can see, in up to ${MAX_TEXT_LENGTH.correctionReason} characters.`,
  )
  reason!: string;
}

@ArgsType()
class CorrectScoreArgs extends CorrectionArgs {
  @NonNullField(() => Int, MEANINGS.entry) entry!: number;
  @NonNullField(() => Int, MEANINGS.score) score!: number;
}

@ArgsType()
class CorrectResultArgs extends CorrectionArgs {
  @NonNullField(() => Int, MEANINGS.tableNumber) tableNumber!: number;
  @NonNullField(() => [Int], MEANINGS.scores) scores!: number[];
}

@ArgsType()
class CorrectionPreviewArgs {
  @NonNullField(() => ID, "The tournament's id.") tournamentId!: string;
  @NonNullField(() => Int, 'The number of the round, from 1.') round!: number;
  @NullableField(() => Int, MEANINGS.tableNumber) tableNumber?: number | null;
  @NullableField(() => [Int], MEANINGS.scores) scores?: number[] | null;
  @NullableField(() => Int, MEANINGS.entry) entry?: number | null;
  @NullableField(() => Int, MEANINGS.score) score?: number | null;
}

function commandToPreview(args: CorrectionPreviewArgs): CorrectionCommand {
  const { tableNumber: table, scores, entry, score: to } = withoutNulls(args);
  const common = { round: args.round, reasonRef: '' };
  if (table !== undefined && scores && (entry ?? to) === undefined)
    return { type: 'correctResult', ...common, table, scores };
  if (entry !== undefined && to !== undefined && (table ?? scores) === undefined)
    return { type: 'correctScore', ...common, entry, to };
  throw invalidInput('scores', 'Give either `tableNumber` and `scores`, or `entry` and `score`.');
}

@Resolver()
export class CorrectingResolver {
  constructor(
    private readonly service: TournamentService,
    private readonly typedTexts: TypedTexts,
    private readonly organisers: Organisers,
  ) {}

  @Query(() => CorrectionPreviewType, {
    description:
      'As organiser, see what `correctResult` would cause, given `tableNumber` and `scores`, or `correctScore`, ' +
      'given `entry` and `score`. It changes nothing, and fails as they would.',
  })
  async correctionPreview(
    @Caller() actor: Session,
    @Args() args: CorrectionPreviewArgs,
  ): Promise<CorrectionPreview> {
    const command = commandToPreview(args);
    const tournament = await this.service.find(args.tournamentId);
    const organises = await this.organisers.has(tournament, actor.playerId);
    return unlessRefused(previewCorrection(tournament, { ...actor, organises }, command));
  }

  @Mutation(() => TournamentResult, {
    description:
      'As organiser, replace the whole result of a table that has ended, until the tournament closes. ' +
      'The winner follows from the scores. The tournament does not end on it without `startRound`.',
  })
  correctResult(@Caller() actor: Session, @Args() args: CorrectResultArgs): Promise<TournamentView> {
    const { round, tableNumber: table, scores, reason, key = null } = args;
    return this.typedTexts.withRef({ actor, key }, 'correctionReason', reason, (reasonRef) =>
      this.service.submit(actor, args, { type: 'correctResult', round, table, scores, reasonRef }),
    );
  }

  @Mutation(() => TournamentResult, {
    description:
      "Like `correctResult`, for one entry's score, also in a round in which it had no table. " +
      'Where matches count its opponents get the opposite result, and a drawn partner gets the same.',
  })
  correctScore(@Caller() actor: Session, @Args() args: CorrectScoreArgs): Promise<TournamentView> {
    const { round, entry, score: to, reason, key = null } = args;
    return this.typedTexts.withRef({ actor, key }, 'correctionReason', reason, (reasonRef) =>
      this.service.submit(actor, args, { type: 'correctScore', round, entry, to, reasonRef }),
    );
  }
}
