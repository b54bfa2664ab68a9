import { type HandFilter, MELD_KINDS } from '@gaigel/read-models';
import { invalidInput } from '@gaigel/refusal';
import {
  END_REASONS,
  OPENINGS,
  OPTION_CATALOGUE,
  OPTION_NAMES,
  PRESET_NAMES,
  type RuleOptions,
  type Suit,
  suitName,
  SUITS,
} from '@gaigel/rules';
import { parseTime, TIME_SPELLING } from '../graphql/date-time';

export type ExportFormat = 'jsonl' | 'csv';

export interface ExportParameters {
  format: ExportFormat;
  after?: string;
  filter: HandFilter;
}

const YES_OR_NO = [true, false];

/** Reads a query string. A misspelt filter is refused, since to pass over it would widen the export. */
export function parseExportParameters(query: URLSearchParams): ExportParameters {
  const given = new Parameters(query);
  const parameters: ExportParameters = {
    format: given.oneOf('format', ['jsonl', 'csv']) ?? 'jsonl',
    after: given.text('after'),
    filter: {
      playerId: given.text('player'),
      partnerId: given.text('partner'),
      opponentId: given.text('opponent'),
      result: given.oneOf('result', ['won', 'lost']),
      matchId: given.text('match'),
      tournamentId: given.text('tournament'),
      from: given.time('from'),
      until: given.time('until'),
      preset: given.oneOf('preset', PRESET_NAMES),
      options: optionsIn(given),
      trumps: given.oneOf<Suit>('trumps', SUITS, suitName),
      opening: given.oneOf('opening', OPENINGS),
      reason: given.oneOf('reason', END_REASONS),
      gigackel: given.oneOf('gigackel', YES_OR_NO),
      meld: given.oneOf('meld', MELD_KINDS),
      robbed: given.oneOf('robbed', YES_OR_NO),
      imported: given.oneOf('imported', YES_OR_NO),
      visibility: given.oneOf('visibility', ['public', 'private']),
    },
  };
  given.refuseTheRest();
  return parameters;
}

function optionsIn(given: Parameters): Partial<RuleOptions> {
  return Object.fromEntries(
    OPTION_NAMES.map((name) => [name, given.oneOf<Value>(name, OPTION_CATALOGUE[name].values)]),
  );
}

type Value = string | number | boolean;

class Parameters {
  private readonly known = new Set<string>();

  constructor(private readonly query: URLSearchParams) {}

  text(name: string): string | undefined {
    this.known.add(name);
    const [text, ...further] = this.query.getAll(name).map((value) => value.trim());
    if (further.length > 0) throw invalidInput(name, `"${name}" is given more than once.`);
    if (text === '') throw invalidInput(name, `"${name}" is empty. Give it a value or leave it out.`);
    return text;
  }

  oneOf<const Allowed extends Value>(
    name: string,
    values: readonly Allowed[],
    otherSpelling: (value: Allowed) => string = String,
  ): Allowed | undefined {
    const text = this.text(name)?.toLowerCase();
    if (text === undefined) return undefined;
    const value = values.find((each) =>
      [String(each), otherSpelling(each)].some((word) => word.toLowerCase() === text),
    );
    if (value === undefined) throw invalidInput(name, `"${name}" must be one of ${values.join(', ')}.`);
    return value;
  }

  time(name: string): Date | undefined {
    // A plus that was not percent-encoded arrives as a space.
    const text = this.text(name)?.replace(/ (?=\d\d:\d\d$)/, '+');
    if (text === undefined) return undefined;
    const time = parseTime(text);
    if (time === null) throw invalidInput(name, `"${name}" must be ${TIME_SPELLING}.`);
    return time;
  }

  refuseTheRest(): void {
    const stray = [...this.query.keys()].find((name) => !this.known.has(name))?.slice(0, 40);
    if (stray !== undefined)
      throw invalidInput(stray, `There is no filter or rule option ${JSON.stringify(stray)}.`);
  }
}
