interface Named {
  id: string;
  name: string;
}

const MIN_DIGITS = 2;
const MAX_DIGITS = 9;

/** Names that differ only in case, spacing or the encoding of a letter read the same. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').toLowerCase().replace(/\s+/gu, '');
}

/** The number comes from the id alone, so a player has the same one at every table and on every device. */
function withNumber({ id, name }: Named, digits: number): string {
  if (digits === 0) return name;
  let hash = 0;
  for (const letter of id) hash = (hash * 131 + letter.charCodeAt(0)) % 999_999_937;
  const number = Array.from(String(hash).padStart(MAX_DIGITS, '0')).reverse().join('');
  return `${name} (${number.slice(0, digits)})`;
}

/**
 * Returns a function that adds a number to the name of a player who has a namesake in this group, as in "Anna (47)". It
 * leaves everybody else as they are.
 */
export function tellApart(
  group: readonly (Named | null | undefined)[],
): <Player extends Named | null | undefined>(player: Player) => Player {
  const players = [...new Map(group.flatMap((each) => (each ? [[each.id, each] as const] : []))).values()];
  const digits = new Map<string, number>();
  const shownName = (player: Named): string => withNumber(player, digits.get(player.id) ?? 0);

  for (let length = MIN_DIGITS; length <= MAX_DIGITS; length++) {
    const keys = players.map((player) => nameKey(shownName(player)));
    const counts = new Map<string, number>();
    for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
    if (counts.size === players.length) break;
    for (const [index, { id }] of players.entries())
      if (counts.get(keys[index]!)! > 1) digits.set(id, length);
  }
  return (player) => (player && digits.has(player.id) ? { ...player, name: shownName(player) } : player);
}

/** Splits a shown name from its number, if it has one. Where room is short, only the name may be truncated. */
export function splitNumber(name: string): [name: string, number: string] {
  const [, start = name, number = ''] = /^(.+)( \(\d+\))$/u.exec(name) ?? [];
  return [start, number];
}
