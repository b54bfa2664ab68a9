import { type Abort, cooldownOf, countAbort } from './cooldown';

const MINUTE = 60_000;
const DAY = 1440 * MINUTE;

function abortsAt(...times: number[]): Abort[] {
  return times.reduce(
    (counted: Abort[], at) => countAbort(counted, { tableId: `table ${at}`, at }, at)[0]!.aborts,
    [],
  );
}

it('lets two aborts pass, and then grows to an hour', () => {
  const minutes = [1, 2, 3, 4, 5, 6, 7, 20].map((count) => {
    const cooldown = cooldownOf(abortsAt(...Array(count).keys()), count - 1);
    return (cooldown?.remainingMs ?? 0) / MINUTE;
  });
  expect(minutes).toEqual([0, 0, 2, 5, 15, 30, 60, 60]);
});

it('runs down from the last abort, and forgets each abort after a day', () => {
  const aborts = abortsAt(0, MINUTE, 2 * MINUTE);
  expect(cooldownOf(aborts, 3 * MINUTE)).toEqual({ aborts: 3, remainingMs: MINUTE });
  expect(cooldownOf(aborts, 4 * MINUTE)).toBeNull();
  expect(cooldownOf(abortsAt(0, MINUTE, 2 * MINUTE, DAY), DAY)).toMatchObject({ aborts: 3 });
  expect(cooldownOf(abortsAt(0, MINUTE, 2 * MINUTE, DAY + MINUTE), DAY + MINUTE)).toBeNull();
});

it('counts an abort once, also after later ones have pushed it out', () => {
  const [first] = abortsAt(0);
  expect(cooldownOf([...abortsAt(0, 1), first!], 1)).toBeNull();
  expect(countAbort(abortsAt(0), first!, 1)).toEqual([]);
  expect(countAbort(abortsAt(...Array(20).keys()), first!, 20)).toEqual([]);
});

it('lets no clock that is ahead make a wait', () => {
  expect(cooldownOf(abortsAt(MINUTE), 0)).toBeNull();
});
