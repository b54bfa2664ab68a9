import { randomBytes } from 'node:crypto';
import type { Change, DocumentStore } from '@gaigel/store';
import { type ClubTextKind, documentOf, textCollection } from '../texts';
import { cleanText, MAX_TEXT_LENGTH } from '../typed-text';

export function randomId(): string {
  return randomBytes(10).toString('hex');
}

export interface TypedName {
  clubId: string;
  authorId: string;
  kind: ClubTextKind;
  text: string;
}

/** A reference to a name, and the change that stores the name. */
interface Named {
  nameRef: string;
  change: Change;
}

/** Throws a `Refusal` that names the field. */
export function cleanName(kind: ClubTextKind, typed: string, field = 'name'): string {
  return cleanText(typed, field, MAX_TEXT_LENGTH[kind === 'memberName' ? 'entrantName' : kind]);
}

export function newName(typed: TypedName): Named {
  const nameRef = randomId();
  return {
    nameRef,
    change: { kind: 'insert', collection: textCollection, document: documentOf(nameRef, typed) },
  };
}

/**
 * Corrects a name in place, so that every evening shows the correction. One that a moderator has taken down stays as
 * evidence, and the new name gets a new reference.
 */
export async function correctedName(store: DocumentStore, nameRef: string, typed: TypedName): Promise<Named> {
  const before = await store.get(textCollection, nameRef);
  if (before?.isRemoved) return newName(typed);
  // A name that is saved unchanged keeps its author, who answers for it.
  const document =
    before?.text === typed.text ? before : { ...documentOf(nameRef, typed), subjectId: before?.subjectId };
  const change: Change = before
    ? { kind: 'replace', collection: textCollection, document, expect: { sortKey: before.sortKey } }
    : { kind: 'insert', collection: textCollection, document };
  return { nameRef, change };
}

export function removingNames(refs: string[]): Change {
  return { kind: 'remove', collection: textCollection, where: { _id: { in: refs } } };
}
