const MAX_FIELDS = 20;
/** The relative tolerance for fractions, whose sum depends on the order in which they were added. */
const ROUNDING = 1e-9;

/** The first dotted paths at which two JSON values differ, and `…` if there are more. The order of keys does not count. */
export function differingFields(expected: unknown, found: unknown): string[] {
  const fields: string[] = [];
  const walk = (left: unknown, right: unknown, path: string[]): void => {
    if (left === right || fields.length > MAX_FIELDS || areClose(left, right)) return;
    if (!isNested(left) || !isNested(right) || Array.isArray(left) !== Array.isArray(right)) {
      fields.push(path.join('.'));
      return;
    }
    for (const key of new Set([...Object.keys(left), ...Object.keys(right)])) {
      if (left[key] !== right[key]) walk(left[key], right[key], [...path, key]);
    }
  };
  walk(expected, found, []);
  return fields.length > MAX_FIELDS ? fields.with(MAX_FIELDS, '…') : fields;
}

function isNested(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function areClose(left: unknown, right: unknown): boolean {
  if (typeof left !== 'number' || typeof right !== 'number') return false;
  if (Number.isInteger(left) && Number.isInteger(right)) return false;
  return Math.abs(left - right) <= ROUNDING * Math.max(1, Math.abs(left));
}
