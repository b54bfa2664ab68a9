import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  getDirectiveValues,
  type GraphQLAbstractType,
  type GraphQLCompositeType,
  type GraphQLField,
  GraphQLIncludeDirective,
  type GraphQLLeafType,
  type GraphQLObjectType,
  type GraphQLOutputType,
  type GraphQLSchema,
  GraphQLSkipDirective,
  isAbstractType,
  isLeafType,
  isListType,
  isNonNullType,
  Kind,
  type NamedTypeNode,
  SchemaMetaFieldDef,
  type SelectionNode,
  type SelectionSetNode,
  TypeMetaFieldDef,
  TypeNameMetaFieldDef,
} from 'graphql';

export type Variables = Readonly<Record<string, unknown>>;

const META_FIELDS = new Map(
  [SchemaMetaFieldDef, TypeMetaFieldDef, TypeNameMetaFieldDef].map((field) => [field.name, field]),
);

/** An output type, in a form that is quick to tell apart. */
export type Shape = { isNullable: boolean } & (
  | { kind: 'leaf'; type: GraphQLLeafType }
  | { kind: 'list'; item: Shape }
  | { kind: 'object'; type: GraphQLObjectType }
  | { kind: 'abstract'; type: GraphQLAbstractType }
);

export interface FieldPlan {
  /** The field's name in the answer, which may be an alias. */
  key: string;
  /** The key as it is written in JSON, with its quotes and colon. */
  label: string;
  parentType: GraphQLObjectType;
  definition: GraphQLField<unknown, unknown>;
  nodes: FieldNode[];
  shape: Shape;
  /** The value of `__typename`, which needs no resolver. */
  constant: string | null;
  below: Map<GraphQLObjectType, FieldPlan[]>;
}

function shapeOf(declared: GraphQLOutputType): Shape {
  const isNullable = !isNonNullType(declared);
  const type = isNonNullType(declared) ? declared.ofType : declared;
  if (isListType(type)) return { kind: 'list', isNullable, item: shapeOf(type.ofType) };
  if (isLeafType(type)) return { kind: 'leaf', isNullable, type };
  return isAbstractType(type) ? { kind: 'abstract', isNullable, type } : { kind: 'object', isNullable, type };
}

/** Returns a field's definition. The document must be valid, so that no field but `__typename` is asked of a union. */
export function fieldNamed(type: GraphQLCompositeType, name: string): GraphQLField<unknown, unknown> {
  return META_FIELDS.get(name) ?? (type as GraphQLObjectType).getFields()[name]!;
}

export function fragmentsOf({ definitions }: DocumentNode): Record<string, FragmentDefinitionNode> {
  const fragments = definitions.filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION);
  return Object.fromEntries(fragments.map((fragment) => [fragment.name.value, fragment]));
}

export function isIncluded(selection: SelectionNode, variables: Variables): boolean {
  return (
    getDirectiveValues(GraphQLSkipDirective, selection, variables)?.if !== true &&
    getDirectiveValues(GraphQLIncludeDirective, selection, variables)?.if !== false
  );
}

/**
 * A plan says which fields a valid document selects on each type. Each part is computed once, when it is first
 * needed.
 */
export class Plan {
  readonly fragments: Record<string, FragmentDefinitionNode>;
  readonly rootFields: FieldPlan[];

  /** `conditions` need hold only the variables that `@skip` and `@include` use. */
  constructor(
    private readonly schema: GraphQLSchema,
    document: DocumentNode,
    root: { type: GraphQLObjectType; selectionSet: SelectionSetNode },
    private readonly conditions: Variables,
  ) {
    this.fragments = fragmentsOf(document);
    this.rootFields = this.collect(root.type, [root.selectionSet]);
  }

  fieldsBelow({ nodes, below }: FieldPlan, type: GraphQLObjectType): FieldPlan[] {
    let fields = below.get(type);
    if (fields === undefined) {
      const selectionSets = nodes.map(({ selectionSet }) => selectionSet!);
      below.set(type, (fields = this.collect(type, selectionSets)));
    }
    return fields;
  }

  /** This is the specification's CollectFields. */
  private collect(parentType: GraphQLObjectType, selectionSets: SelectionSetNode[]): FieldPlan[] {
    const nodesByKey = new Map<string, FieldNode[]>();
    const spread = new Set<string>();
    const walk = ({ selections }: SelectionSetNode): void => {
      for (const selection of selections.filter((each) => isIncluded(each, this.conditions))) {
        if (selection.kind === Kind.FIELD) {
          const key = (selection.alias ?? selection.name).value;
          nodesByKey.set(key, [...(nodesByKey.get(key) ?? []), selection]);
          continue;
        }
        const isInline = selection.kind === Kind.INLINE_FRAGMENT;
        if (!isInline && spread.has(selection.name.value)) continue;
        if (!isInline) spread.add(selection.name.value);
        const fragment = isInline ? selection : this.fragments[selection.name.value]!;
        if (this.applies(fragment.typeCondition, parentType)) walk(fragment.selectionSet);
      }
    };
    selectionSets.forEach(walk);

    return [...nodesByKey].map(([key, nodes]) => {
      const definition = fieldNamed(parentType, nodes[0]!.name.value);
      const constant = definition === TypeNameMetaFieldDef ? `"${parentType.name}"` : null;
      const shape = shapeOf(definition.type);
      return { key, label: `"${key}":`, parentType, definition, nodes, shape, constant, below: new Map() };
    });
  }

  private applies(condition: NamedTypeNode | undefined, type: GraphQLObjectType): boolean {
    const named = condition ? this.schema.getType(condition.name.value) : type;
    return named === type || (isAbstractType(named) && this.schema.isSubType(named, type));
  }
}
