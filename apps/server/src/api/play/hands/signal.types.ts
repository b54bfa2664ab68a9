import { invalidInput } from '@gaigel/refusal';
import type { Suit } from '@gaigel/rules';
import { type Signal, SUIT_SIGNALS } from '@gaigel/table';
import { InputType, ObjectType } from '@nestjs/graphql';
import { enumOf, NonNullField, NullableField } from '../../../transport/graphql/fields';
import { SuitEnum } from '../../rules/game-enums';

const MEANINGS: Record<Signal['kind'], string> = {
  lead: 'Lead this suit.',
  ace: 'I hold the ace of this suit.',
  koenigOrOber: "I hold this suit's König or Ober.",
  strongInTrumps: 'I am strong in trumps.',
};

const SignalKindEnum = enumOf('SignalKind', 'What a signal says.', MEANINGS);

@ObjectType('Signal', { description: 'A signal to the partners. What it says need not be true.' })
export class SignalType {
  @NonNullField(() => SignalKindEnum, 'What the signal says.')
  kind!: Signal['kind'];

  @NullableField(() => SuitEnum, 'The suit that the signal is about. It is null for `strongInTrumps`.')
  suit!: Suit | null;
}

@InputType({ isOneOf: true, description: 'A signal to the partners. What it says need not be true.' })
export class SignalInput {
  @NullableField(() => SuitEnum, MEANINGS.lead) lead?: Suit;
  @NullableField(() => SuitEnum, MEANINGS.ace) ace?: Suit;
  @NullableField(() => SuitEnum, MEANINGS.koenigOrOber) koenigOrOber?: Suit;
  @NullableField(() => Boolean, MEANINGS.strongInTrumps) strongInTrumps?: boolean;
}

export function signalOf(input: SignalInput): Signal {
  const kind = SUIT_SIGNALS.find((name) => input[name] !== undefined);
  if (kind) return { kind, suit: input[kind]! };
  if (!input.strongInTrumps)
    throw invalidInput('strongInTrumps', 'To give this signal, send strongInTrumps: true.');
  return { kind: 'strongInTrumps', suit: null };
}
