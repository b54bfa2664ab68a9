import { readFileSync } from 'node:fs';
import {
  END_REASONS,
  OPTION_CATALOGUE,
  OPTION_NAMES,
  PRESET_NAMES,
  PRESETS,
  STANDARD_OPTIONS,
  VERBS,
} from '@gaigel/rules';

const manual = readFileSync('docs/rules.md', 'utf8');
const code = (value: unknown) => `\`${value}\``;

/** The body of the table whose first column has this heading. */
function table(heading: string): string[][] {
  const block = manual.split('\n\n').find((text) => text.startsWith(`| ${heading} `))!;
  const rows = block.trim().split('\n').slice(2);
  return rows.map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
}

function settings(options: object): string {
  return Object.entries(options)
    .map(([name, value]) => code(`${name}: ${value}`))
    .join(', ');
}

describe('docs/rules.md', () => {
  it('lists the options as the catalogue declares them', () => {
    expect(table('Option')).toEqual(
      OPTION_NAMES.map((name) => [
        code(name),
        OPTION_CATALOGUE[name].values.map(code).join(', '),
        code(STANDARD_OPTIONS[name]),
        OPTION_CATALOGUE[name].description,
      ]),
    );
  });

  it('lists the presets as they are declared', () => {
    expect(table('Preset')).toEqual(
      PRESET_NAMES.map((name) => {
        const { description, playerCounts, options, optionsByPlayers = {} } = PRESETS[name];
        const byPlayers = Object.entries(optionsByPlayers).map(
          ([players, more]) => `; with ${players} players ${settings(more)}`,
        );
        return [code(name), playerCounts.join(', '), description, settings(options) + byPlayers.join('')];
      }),
    );
  });

  it('names every verb and every way for a hand to end', () => {
    expect([...VERBS, ...END_REASONS].filter((word) => !manual.includes(code(word)))).toEqual([]);
  });
});
