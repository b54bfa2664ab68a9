import { nameKey } from '../../shared/ui/namesakes';

const GERMAN = new Intl.Collator('de', { numeric: true });

/** Sorts people by name, and puts those without one last. */
export function byName<Person extends { name: string | null }>(people: readonly Person[]): Person[] {
  return people.toSorted(({ name: one }, { name: other }) =>
    one === null || other === null
      ? Number(one === null) - Number(other === null)
      : GERMAN.compare(one, other),
  );
}

/** Finds the one member who has this name. Among namesakes, only the organiser can tell who is meant. */
export function memberNamed<Member extends { name: string | null }>(
  members: Member[],
  name: string,
): Member | undefined {
  const found = members.filter((member) => member.name !== null && nameKey(member.name) === nameKey(name));
  return found.length === 1 ? found[0] : undefined;
}
