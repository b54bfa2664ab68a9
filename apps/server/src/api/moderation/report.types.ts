import { MAX_TEXT_LENGTH } from '@gaigel/accounts';
import { REPORT_KINDS } from '@gaigel/moderation';
import { ArgsType, ID, ObjectType } from '@nestjs/graphql';
import { resultOf } from '../../transport/graphql/failures';
import { enumOf, NonNullField, NullableField } from '../../transport/graphql/fields';
import { connectionType } from '../../transport/graphql/paging';

const ReportKindEnum = enumOf('AbuseReportKind', 'What is reported.', REPORT_KINDS);

@ObjectType({ isAbstract: true })
abstract class ReportFields {
  @NonNullField(() => ID, "The report's id.", 'id')
  _id!: string;

  @NonNullField(() => ReportKindEnum, 'What is reported.')
  kind!: string;

  @NonNullField(() => Boolean, 'Whether the report still waits for a moderator.')
  isOpen!: boolean;

  @NullableField(() => ID, "The table's id, if a chat line or a table is reported.")
  tableId?: string;

  @NullableField(() => ID, 'The reported score pad.')
  scorePadId?: string;

  @NullableField(() => ID, 'The reported tournament.')
  tournamentId?: string;
}

@ObjectType('OwnAbuseReport', { description: 'A report as the player who filed it sees it.' })
export class OwnReportType extends ReportFields {}

@ObjectType('AbuseReport', { description: 'A report with its context, as moderators see it.' })
export class ReportType extends ReportFields {
  @NullableField(() => [String], 'The names on a score pad, as they were when it was reported.')
  scorePadNames?: string[];
}

@ObjectType({ description: 'The report is with the moderators. The reported player is not told.' })
export class AbuseReported {
  @NonNullField(() => OwnReportType, 'The report that was filed.')
  report!: unknown;

  @NonNullField(
    () => Boolean,
    'Whether the report is new. If the caller had reported the same thing before, that report stands unchanged.',
  )
  isNew!: boolean;
}

export const OwnReportConnection = connectionType('OwnAbuseReport', OwnReportType);
export const ReportConnection = connectionType('AbuseReport', ReportType);
export const ReportResult = resultOf('AbuseReportResult', AbuseReported);

@ArgsType()
export class ReportArgs {
  @NullableField(
    () => String,
    `A comment that tells the moderators what is wrong, in up to ${MAX_TEXT_LENGTH.reportComment} characters.`,
  )
  comment?: string | null;
}
