import type { AnyBulkWriteOperation, Document, IndexDescription } from 'mongodb';
import { byPath } from '../amounts';
import type { AnyCollection, Change, Filter, Index, StoredDocument } from '../document-store';
import { checkedPath, comparisonsOf } from '../filter';
import { operandOf, withDates } from './times';

/** Translates filters. Their values are only ever scalars, so none can be read as an operator. */
export function toMongoFilter(collection: AnyCollection, ...filters: Filter[]): Document {
  const clauses = filters.flatMap(comparisonsOf).map(({ path, operator, value }) => {
    const operand = Array.isArray(value)
      ? value.map((each) => operandOf(collection, path, each))
      : operandOf(collection, path, value);
    // Only in this form does an update by id skip the query planner.
    if (path === '_id' && operator === 'eq') return { _id: operand };
    return {
      [path]: operator === 'contains' ? { $elemMatch: { $eq: operand } } : { [`$${operator}`]: operand },
    };
  });
  return clauses.length > 1 ? { $and: clauses } : (clauses[0] ?? {});
}

export function toMongoIndex({ times = {} }: AnyCollection, { fields, unique }: Index): IndexDescription {
  const key = new Map(fields.map((field) => [checkedPath(field), 1 as const]));
  if (!unique) return { key };
  const present = fields.map((field) =>
    field in times ? { [field]: { $type: 'date' } } : holdsScalar(field),
  );
  return { key, unique, partialFilterExpression: { $and: present } };
}

/** This uses ranges, because the planner does not see that an equality implies a `$type`. */
function holdsScalar(field: string): Document {
  return { $or: ['', -Infinity, false].map((least) => ({ [field]: { $gte: least } })) };
}

export function toMongoWrite(change: Change): AnyBulkWriteOperation<StoredDocument> {
  const { collection } = change;
  switch (change.kind) {
    case 'insert':
      return { insertOne: { document: withDates(collection, change.document) } };
    case 'put': {
      const filter = toMongoFilter(collection, { _id: change.document._id });
      return { replaceOne: { filter, replacement: withDates(collection, change.document), upsert: true } };
    }
    case 'replace': {
      const filter = toMongoFilter(collection, { _id: change.document._id }, change.expect);
      return { replaceOne: { filter, replacement: withDates(collection, change.document) } };
    }
    case 'increment': {
      const update: Document = { $inc: byPath(change.amounts) };
      return { updateOne: { filter: toMongoFilter(collection, { _id: change.id }), update, upsert: true } };
    }
    case 'remove':
      return { deleteMany: { filter: toMongoFilter(collection, change.where) } };
  }
}
