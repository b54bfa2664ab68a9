/** Returns the marks on a slate, 1 for a stroke and 2 for a V, given a side's score after each hand. */
export function strokesFor(scores: number[]): number[] {
  const marks: number[] = [];
  let shown = 0;
  for (const score of scores) {
    // A jump of more than two means that hands are missing, and those are drawn as single strokes.
    if (score - shown === 2) marks.push(2);
    else for (let stroke = shown; stroke < score; stroke++) marks.push(1);
    for (let wiped = score; wiped < shown; wiped++) if (marks.pop() === 2) marks.push(1);
    shown = score;
  }
  return marks;
}
