import { BREAK, Kind, visit } from 'graphql';
import type { Operation } from './operation';

/** What is asked for at every move. Compiled code awaits only resolvers, which is all that these need. */
export const COMPILED_ROOT_FIELDS = ['tableUpdates', 'move', 'cut', 'knock', 'giveSalt', 'signal'];

/** Compiling writes out each fragment, and each type of an interface, so its time is bounded apart. */
export const MOST_COMPILED_SELECTIONS = 1000;

/** Compiled code is written from the document, so no text of a client's gets into it but plain names. */
function holdsOnlyPlainNames({ document }: Operation): boolean {
  let isPlain = true;
  const object = (): typeof BREAK => {
    isPlain = false;
    return BREAK;
  };
  visit(document, {
    [Kind.STRING]: object,
    [Kind.NAME]: ({ value }) => (value in Object.prototype ? object() : undefined),
  });
  return isPlain;
}

export function isCompilable(operation: Operation): boolean {
  const [root, ...others] = operation.definition.selectionSet.selections;
  return (
    others.length === 0 &&
    root!.kind === Kind.FIELD &&
    COMPILED_ROOT_FIELDS.includes(root!.name.value) &&
    operation.selections <= MOST_COMPILED_SELECTIONS &&
    holdsOnlyPlainNames(operation)
  );
}
