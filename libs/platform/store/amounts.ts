import type { Amounts } from './document-store';
import { checkedPath } from './filter';

/** Returns the amounts by their whole dotted paths. */
export function byPath(
  amounts: Amounts,
  prefix = '',
  paths = new Map<string, number>(),
): Map<string, number> {
  for (const key in amounts) {
    const [path, amount] = [prefix + checkedPath(key), amounts[key]!];
    if (typeof amount === 'number') paths.set(path, amount + (paths.get(path) ?? 0));
    else byPath(amount, `${path}.`, paths);
  }
  return paths;
}

/** Does what MongoDB's `$inc` does, in place. It shares no object with the amounts. */
export function addAmounts(target: object, amounts: Amounts): void {
  for (const key in amounts) addAt(target as Fields, checkedPath(key), amounts[key]!);
}

type Fields = Record<string, unknown>;

function addAt(fields: Fields, path: string, amount: number | Amounts): void {
  const dot = path.indexOf('.');
  const name = dot < 0 ? path : path.slice(0, dot);
  const value = Object.hasOwn(fields, name) ? fields[name] : undefined;
  if (dot < 0 && typeof amount === 'number') {
    if (value !== undefined && typeof value !== 'number') throw notANumber();
    fields[name] = (value ?? 0) + amount;
    return;
  }
  if (value !== undefined && (typeof value !== 'object' || value === null)) throw notANumber();
  const inner = (value ?? {}) as Fields;
  if (dot < 0) addAmounts(inner, amount as Amounts);
  else addAt(inner, path.slice(dot + 1), amount);
  if (value === undefined && Object.keys(inner).length > 0) fields[name] = inner;
}

function notANumber(): TypeError {
  return new TypeError('Only a number can be incremented.');
}
