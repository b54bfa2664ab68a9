import { invalidInput } from '@gaigel/refusal';
import type { Type } from '@nestjs/common';
import { ArgsType, Field, Int, ObjectType } from '@nestjs/graphql';
import { NonNullField, NullableField } from './fields';

export const MAX_PAGE_SIZE = 100;

@ArgsType()
export class PageArgs {
  @Field(() => Int, {
    defaultValue: 20,
    description: `The number of items to return, from 1 to ${MAX_PAGE_SIZE}.`,
  })
  first!: number;

  @NullableField(() => String, 'The cursor of the last item already read.')
  after?: string | null;
}

@ObjectType({ description: 'Where a page ends.' })
class PageInfo {
  @NonNullField(() => Boolean, 'Whether another page follows.')
  hasNextPage!: boolean;

  @NullableField(() => String, 'The cursor to pass as `after` for the next page, or null on an empty page.')
  endCursor!: string | null;
}

export interface Page<Node> {
  edges: { cursor: string; node: Node }[];
  hasNextPage: boolean;
}

export interface Connection<Node> extends Pick<Page<Node>, 'edges'> {
  nodes: Node[];
  pageInfo: PageInfo;
}

export function checkedPage({ first, after }: PageArgs): { first: number; after: string | undefined } {
  if (first < 1 || first > MAX_PAGE_SIZE)
    throw invalidInput('first', `A page holds 1 to ${MAX_PAGE_SIZE} items, not ${first}.`);
  return { first, after: after ?? undefined };
}

export function connectionOf<Node>({ edges, hasNextPage }: Page<Node>): Connection<Node> {
  return {
    edges,
    nodes: edges.map(({ node }) => node),
    pageInfo: { hasNextPage, endCursor: edges.at(-1)?.cursor ?? null },
  };
}

export function connectionType(name: string, nodeType: Type): Type {
  @ObjectType(`${name}Edge`, { description: 'An item with its place in the list.' })
  class Edge {
    @NonNullField(() => String, 'The cursor to pass as `after` to continue after this item.')
    cursor!: string;

    @NonNullField(() => nodeType, 'The item.')
    node!: unknown;
  }

  @ObjectType(`${name}Connection`, { description: 'One page of a list.' })
  class ConnectionType {
    @NonNullField(() => [Edge], 'The items with their cursors.')
    edges!: Edge[];

    @NonNullField(() => [nodeType], 'The items without their cursors.')
    nodes!: unknown[];

    @NonNullField(() => PageInfo, 'Where the page ends.')
    pageInfo!: PageInfo;
  }
  return ConnectionType;
}
