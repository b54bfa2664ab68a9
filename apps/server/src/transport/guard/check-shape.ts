import {
  type DocumentNode,
  type ExecutableDefinitionNode,
  type FieldNode,
  type FragmentDefinitionNode,
  Kind,
  OperationTypeNode,
  type SelectionSetNode,
} from 'graphql';
import { BOUNDS, nestedTooDeep, requestTooLarge } from '../limits/bounds';

/** A pair of fields with arguments counts as this many, because validation prints the arguments to compare them. */
export const WEIGHT_OF_PAIR_WITH_ARGUMENTS = 100;

/** A place in the response, with what the document selects there. */
class Place {
  fields = 0;
  spreads = 0;
  readonly children = new Map<string, Place>();

  child(name: string): Place {
    if (!this.children.has(name)) this.children.set(name, new Place());
    return this.children.get(name)!;
  }
}

/**
 * Walks a document with its fragments expanded. It stops at the first limit that is exceeded, so it ends even if
 * fragments form a cycle.
 */
class ShapeWalk {
  readonly reached = new Set<ExecutableDefinitionNode>();
  private selections = 0;
  private aliases = 0;
  private mergedPairs = 0;

  constructor(private readonly fragments: Map<string, FragmentDefinitionNode>) {}

  enter(definition: ExecutableDefinitionNode, place: Place, depth: number): void {
    this.reached.add(definition);
    this.walk(definition.selectionSet, place, depth);
  }

  private walk({ selections }: SelectionSetNode, place: Place, depth: number): void {
    if (depth > BOUNDS.nesting) throw nestedTooDeep();
    this.selections += selections.length;
    if (this.selections > BOUNDS.selections)
      throw requestTooLarge(
        `A document holds at most ${BOUNDS.selections} selections, with its fragments written out.`,
      );

    for (const selection of selections) {
      if (selection.kind === Kind.FIELD) this.field(selection, place, depth);
      else if (selection.kind === Kind.INLINE_FRAGMENT) this.walk(selection.selectionSet, place, depth + 1);
      else this.spread(selection.name.value, place, depth);
    }
  }

  private field(field: FieldNode, parent: Place, depth: number): void {
    if (field.alias && ++this.aliases > BOUNDS.aliases)
      throw requestTooLarge(`A document holds at most ${BOUNDS.aliases} aliases.`);
    const place = parent.child((field.alias ?? field.name).value);
    this.countPairs(place.fields++ * (field.arguments?.length ? WEIGHT_OF_PAIR_WITH_ARGUMENTS : 1));
    if (field.selectionSet) this.walk(field.selectionSet, place, depth + 1);
  }

  private spread(name: string, place: Place, depth: number): void {
    this.countPairs(place.spreads++);
    const fragment = this.fragments.get(name);
    if (fragment) this.enter(fragment, place, depth + 1);
  }

  /** Validation compares every two fields, and every two fragments, that meet in one place. */
  private countPairs(pairs: number): void {
    this.mergedPairs += pairs;
    if (this.mergedPairs > BOUNDS.mergedPairs)
      throw requestTooLarge(
        `A document repeats too much: at most ${BOUNDS.mergedPairs} pairs of selections can be merged.`,
      );
  }
}

/** Checks a document's size before validation, to bound the time that validation takes. It throws a `Refusal`. */
export function checkShape({ definitions }: DocumentNode): void {
  const fragments = definitions.filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION);
  const walk = new ShapeWalk(new Map(fragments.map((fragment) => [fragment.name.value, fragment])));

  for (const operation of definitions.filter((definition) => definition.kind === Kind.OPERATION_DEFINITION)) {
    const root = new Place();
    walk.enter(operation, root, 1);
    if (operation.operation === OperationTypeNode.MUTATION && root.children.size > BOUNDS.mutations)
      throw requestTooLarge(`A request holds at most ${BOUNDS.mutations} mutations.`);
  }
  // Validation reads an unused fragment to its end before it objects to it.
  for (const fragment of fragments) if (!walk.reached.has(fragment)) walk.enter(fragment, new Place(), 1);
}
