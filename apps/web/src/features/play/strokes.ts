/** The marks on a slate, 1 for a stroke and 2 for a V, from a side's score after each hand. */
export function strokesFor(scores: number[]): number[] {
  const marks: number[] = [];
  let shown = 0;
  for (const score of scores) {
    // More than a double at once means that hands are missing, and those are drawn as strokes.
    if (score - shown === 2) marks.push(2);
    else for (let stroke = shown; stroke < score; stroke++) marks.push(1);
    for (let wiped = score; wiped < shown; wiped++) if (marks.pop() === 2) marks.push(1);
    shown = score;
  }
  return marks;
}
