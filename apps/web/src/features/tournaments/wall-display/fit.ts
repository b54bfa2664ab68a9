export interface Size {
  width: number;
  height: number;
}

export interface Fit {
  /** The factor for the font size, and so for the size of each item. */
  scale: number;
  columns: number;
  rows: number;
}

/** The smallest of these scales can still be read from the back of a hall. */
const SCALES = [1.6, 1.4, 1.25, 1.1, 1, 0.9, 0.8];

/**
 * Finds the largest scale at which all items fit into the box. If there is none, it takes the smallest, and the list
 * needs several pages.
 */
export function fit(count: number, item: Size, box: Size): Fit {
  const fits = SCALES.map((scale) => ({
    scale,
    columns: Math.floor(box.width / (item.width * scale)),
    rows: Math.floor(box.height / (item.height * scale)),
  }));
  const whole = fits.find(({ columns, rows }) => columns * rows >= Math.max(1, count));
  if (!whole) {
    const { scale, columns, rows } = fits.at(-1)!;
    return { scale, columns: Math.max(1, columns), rows: Math.max(1, rows) };
  }
  const columns = Math.max(1, Math.ceil(count / whole.rows));
  return { scale: whole.scale, columns, rows: Math.max(1, Math.ceil(count / columns)) };
}
