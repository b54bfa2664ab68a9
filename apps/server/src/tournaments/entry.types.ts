import type { Entrant } from '@gaigel/tournament';
import { ID, Int, ObjectType } from '@nestjs/graphql';
import { Always, enumOf, Maybe } from '../graphql/fields';

const EntrantStatusEnum = enumOf<Entrant['status']>('EntrantStatus', 'Whether a player takes part.', {
  entered: 'They are not drawn until they check in.',
  checkedIn: 'They are drawn.',
  withdrawn: 'They have left, and keep their score. They may enter again.',
  removed: 'The organiser removed them for good.',
});

@ObjectType('Entrant', { description: 'A player in a tournament.' })
export class EntrantType {
  @Always(() => EntrantStatusEnum, 'Whether they take part.')
  status!: string;
}

@ObjectType('RoundResult', { description: 'What an entry did in one round.' })
export class RoundResultType {
  @Always(() => Int, 'From 1.')
  round!: number;

  @Always(() => Boolean, 'Whether the round was a deciding hand, whose score is not summed.')
  deciding!: boolean;

  @Always(
    () => Int,
    'Prize points so far in a Preisgaigel. Otherwise, and in a deciding hand, 1 for a win or a bye.',
  )
  score!: number;

  @Maybe(() => Int, 'Where it played. Null for a bye, and for a score that only a correction gave.')
  tableNumber!: number | null;

  @Maybe(() => ID, 'Finds its hands, and once it is finished its match, in the archive.')
  matchId!: string | null;

  @Always(() => Boolean, 'Whether its table has ended.')
  finished!: boolean;

  @Always(() => Boolean, 'Whether the entry had no opponent.')
  bye!: boolean;

  @Always(() => Boolean, 'Whether the organiser set the score; see `Tournament.corrections`.')
  corrected!: boolean;
}

@ObjectType('Entry', { description: 'A player, or a pair, in the standings. House bots have none.' })
export class EntryType {
  @Always(() => Int, 'From 1, in the order of entering.', 'number')
  entry!: number;

  @Maybe(() => Int, 'From 1; equal entries share it. Null before it has played, and once it was removed.')
  place!: number | null;

  @Always(() => Int, 'The sum of its rounds.')
  score!: number;

  @Maybe(
    () => Int,
    "In a Kreuzgaigel, the sum of its opponents' scores, which orders pairs with as many wins.",
  )
  opponentsScore!: number | null;

  @Always(() => [EntrantType], 'One, or the two of a pair. Who has no partner plays with a house bot.')
  players!: EntrantType[];

  @Always(() => [RoundResultType], 'The rounds that it had a part in, in order.')
  results!: RoundResultType[];
}

@ObjectType('Correction', { description: 'A score that the organiser has set.' })
export class CorrectionType {
  @Always(() => Int, 'From 1.')
  round!: number;

  @Always(() => Int, 'The number of the entry.')
  entry!: number;

  @Always(() => Int, 'The score before.')
  from!: number;

  @Always(() => Int, 'The score after.')
  to!: number;
}
