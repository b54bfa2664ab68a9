/** Four or six play in two teams; two or three play each for themselves. */
export function sideCount(players: number): number {
  return players === 3 ? 3 : 2;
}

export function sideOf(seat: number, players: number): number {
  return seat % sideCount(players);
}

export function forehandOf(dealer: number, players: number): number {
  return (dealer + 1) % players;
}

/** Returns 0, 1, … up to `count - 1`, such as the seats or the sides of a table. */
export function numbersBelow(count: number): number[] {
  const numbers: number[] = [];
  while (numbers.length < count) numbers.push(numbers.length);
  return numbers;
}
