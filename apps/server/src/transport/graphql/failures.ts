import {
  type Refusal,
  REFUSAL_CODES,
  REFUSAL_REASONS,
  type RefusalCode,
  type RefusalReason,
} from '@gaigel/refusal';
import type { Type } from '@nestjs/common';
import { createUnionType, Int, InterfaceType, ObjectType } from '@nestjs/graphql';
import { enumOf, NonNullField, NullableField } from './fields';

const FailureCodeEnum = enumOf(
  'FailureCode',
  'Why a request failed. Queries give it in `extensions.code`.',
  REFUSAL_CODES,
);
const FailureReasonEnum = enumOf(
  'FailureReason',
  'Which of the causes of a `FailureCode` it is. Queries give it in `extensions.reason`. Later releases add values.',
  Object.fromEntries(
    Object.entries(REFUSAL_REASONS).flatMap(([code, reasons]) =>
      Object.entries(reasons).map(([reason, meaning]) => [reason, `With \`${code}\`: ${meaning}`]),
    ),
  ),
);

@InterfaceType({
  description:
    'An expected failure of a mutation. Unless the code is `UNAVAILABLE`, the mutation has changed nothing.',
  resolveType: (failure: Failure) => failure.typeName,
})
export abstract class Failure {
  typeName!: string;

  @NonNullField(() => FailureCodeEnum, 'The cause of the failure, for programs.')
  code!: RefusalCode;

  @NullableField(() => FailureReasonEnum, 'The exact cause, where the code has several.')
  reason?: RefusalReason;

  @NonNullField(() => String, 'The cause of the failure, in English.')
  message!: string;
}

const TYPE_BY_CODE = new Map<RefusalCode, string>();

/** Declares a kind of `Failure`, and the codes that it stands for. Its fields come from the refusal's details. */
export function FailureType(name: string, codes: RefusalCode[], description: string): ClassDecorator {
  for (const code of codes) TYPE_BY_CODE.set(code, name);
  return ObjectType(name, { implements: Failure, description });
}

@FailureType('Refused', [], 'A failure that has nothing to add to its code and reason.')
class Refused extends Failure {}

@FailureType('InvalidInput', ['INVALID_INPUT'], 'A value is not allowed.')
class InvalidInput extends Failure {
  @NonNullField(() => String, 'The argument, setting or option that holds the value.')
  field!: string;
}

@FailureType(
  'TryAgain',
  ['RATE_LIMITED', 'UNAVAILABLE'],
  'The same request, under the same key, may succeed later.',
)
class TryAgain extends Failure {
  @NonNullField(() => Int, 'How many milliseconds to wait before trying again.')
  retryAfterMs!: number;
}

export function failureOf({ code, message, details }: Refusal): Failure {
  return { typeName: TYPE_BY_CODE.get(code) ?? 'Refused', code, message, ...details };
}

/** Declares the result type of a mutation: the union of its success type and the kinds of `Failure`. */
export function resultOf(name: string, success: Type, ...furtherFailures: Type[]): object {
  return createUnionType({
    name,
    description: 'What the mutation gives on success, or a `Failure`.',
    types: () => [success, Refused, InvalidInput, TryAgain, ...furtherFailures],
    resolveType: (value: Partial<Failure>) => value.typeName ?? success,
  }) as object;
}
