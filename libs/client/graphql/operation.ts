/** A GraphQL document that knows the types of its result and its variables. */
export interface Operation<Data, Variables> {
  text: string;
  /** This property is never set. It only carries the types. */
  types?: (variables: Variables) => Data;
}
