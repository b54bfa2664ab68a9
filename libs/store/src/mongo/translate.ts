import type { AnyBulkWriteOperation, Document, IndexDescription } from 'mongodb';
import type { Change, Filter, Index, StoredDocument } from '../document-store';
import { checkedPath, comparisonsOf } from '../filter';

/** Each value stands behind an operator, so none can be read as one. */
export function toMongoFilter(...filters: Filter[]): Document {
  const clauses = filters.flatMap(comparisonsOf).map(({ path, operator, value }) => ({
    [path]: operator === 'contains' ? { $elemMatch: { $eq: value } } : { [`$${operator}`]: value },
  }));
  return clauses.length > 1 ? { $and: clauses } : (clauses[0] ?? {});
}

export function toMongoIndex({ fields, unique }: Index): IndexDescription {
  const key = new Map(fields.map((field) => [checkedPath(field), 1 as const]));
  return unique ? { key, unique, partialFilterExpression: { $and: fields.map(holdsScalar) } } : { key };
}

/** Written with ranges because the planner does not see that an equality implies a `$type`. */
function holdsScalar(field: string): Document {
  return { $or: ['', -Infinity, false].map((least) => ({ [field]: { $gte: least } })) };
}

export function toMongoWrite(change: Change): AnyBulkWriteOperation<StoredDocument> {
  switch (change.kind) {
    case 'insert':
      return { insertOne: { document: change.document } };
    case 'put': {
      const filter = toMongoFilter({ _id: change.document._id });
      return { replaceOne: { filter, replacement: change.document, upsert: true } };
    }
    case 'replace': {
      const filter = toMongoFilter({ _id: change.document._id }, change.expect);
      return { replaceOne: { filter, replacement: change.document } };
    }
    case 'increment': {
      Object.keys(change.amounts).forEach(checkedPath);
      const update: Document = { $inc: change.amounts };
      return { updateOne: { filter: toMongoFilter({ _id: change.id }), update, upsert: true } };
    }
    case 'remove':
      return { deleteMany: { filter: toMongoFilter(change.where) } };
  }
}
