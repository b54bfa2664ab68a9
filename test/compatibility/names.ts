import { VARIABLES } from '@gaigel/settings';
import ts from 'typescript';
import { programFor } from '../../apps/cli/src/commands/program';
import { parseExportParameters } from '../../apps/server/src/api/exports/parameters';
import { HANDS } from '../../apps/server/src/api/exports/tables/hands';
import { MATCHES } from '../../apps/server/src/api/exports/tables/matches';
import { MOVES } from '../../apps/server/src/api/exports/tables/moves';
import { SEATS } from '../../apps/server/src/api/exports/tables/seats';
import manifest from '../../package.json' with { type: 'json' };

/** The members of this type are the engine's own, and no part of the promise. */
const OPAQUE = 'gaigel/rules Hand';

const program = await programFor([]);

function commandLine() {
  return program.commands.flatMap((command) => {
    const flags = command.options.flatMap(({ long, short, envVar, argChoices = [] }) => [
      ...[long, short, envVar].filter(Boolean),
      ...argChoices.map((choice) => `${long} ${choice}`),
    ]);
    return ['', ...flags].map((flag) => `gaigel ${command.name()} ${flag}`.trim());
  });
}

function exportParameters() {
  const asked: string[] = [];
  const getAll = (name: string) => (asked.push(`/export/hands?${name}`), []);
  parseExportParameters(Object.assign(new URLSearchParams(), { getAll }));
  return asked;
}

/** Returns the names in the built declarations: each export, its members, and the methods of the client's areas. */
function libraryNames() {
  const entries = (['rules', 'bots', 'client'] as const).map((name) => ({
    name: `gaigel/${name}`,
    file: manifest.exports[`./${name}`].replace(/\.js$/, '.d.ts'),
  }));
  const compiled = ts.createProgram(
    entries.map(({ file }) => file),
    { strict: true, types: [], lib: ['lib.es2023.d.ts'] },
  );
  const checker = compiled.getTypeChecker();
  // The members of a mapped type have no declaration.
  const isPublic = ({ declarations: [first] = [] }: ts.Symbol) =>
    !first ||
    (!compiled.isSourceFileDefaultLibrary(first.getSourceFile()) &&
      !(ts.getCombinedModifierFlags(first) & ts.ModifierFlags.NonPublicAccessibilityModifier));
  const membersOf = (type: ts.Type) =>
    (type.isUnion() ? type.types : [type]).flatMap((variant) => variant.getProperties());

  const namesIn = (path: string, type: ts.Type): string[] =>
    (path === OPAQUE ? [] : membersOf(type).filter(isPublic)).flatMap((member) => {
      const [name, inner] = [`${path}.${member.name}`, checker.getTypeOfSymbol(member)];
      return [name, ...(inner.isClass() ? namesIn(name, inner) : [])];
    });

  return entries.flatMap(({ name, file }) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(compiled.getSourceFile(file)!)!)
      .flatMap((exported) => {
        const path = `${name} ${exported.name}`;
        return [path, ...namesIn(path, checker.getDeclaredTypeOfSymbol(exported))];
      }),
  );
}

/** Returns everything that an outside program can name, apart from the schema. */
export function promisedNames() {
  const names = [
    ...commandLine(),
    ...Object.keys(VARIABLES).map((name) => `setting ${name}`),
    ...exportParameters(),
    ...Object.keys(HANDS.columns).map((column) => `column ${column}`),
    ...Object.entries({ moves: MOVES, seats: SEATS, matches: MATCHES }).flatMap(([rows, { columns }]) =>
      Object.keys(columns).map((column) => `column ${column} of ${rows}`),
    ),
    ...libraryNames(),
  ];
  return [...new Set(names)].sort();
}
