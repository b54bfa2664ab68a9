// This file counts statistics from exported records alone, by the words of the rules. It imports nothing on purpose.

export function emptyStatistics() {
  return {
    hands: 0,
    wins: 0,
    points: 0,
    melds: 0,
    twenties: 0,
    forties: 0,
    robs: 0,
    ausCalls: 0,
    falseAusCalls: 0,
    gigackelGiven: 0,
    gigackelTaken: 0,
  };
}

type Statistics = ReturnType<typeof emptyStatistics>;

function trumpsOf({ rules, knock, deck }: any): string {
  const cardsEach = rules.trumpTurn === 'afterFirstPacket' && !knock ? rules.handSize - 2 : rules.handSize;
  return deck.split(' ')[rules.players * cardsEach][0];
}

/** Only two sides play for a stake. */
function isGigackel({ rules, result, points, moves }: any, tricks: number[]): boolean {
  if (rules.players === 3 || !['aus', 'zweiteAlte', 'playedOut'].includes(result.reason)) return false;
  const loser = result.ranking[1];
  const isSpared = moves.some((move: string) => move.endsWith('aufDissle') && parseInt(move) % 2 === loser);
  return !isSpared && (tricks[loser] === 0 || (rules.doubleUnder30 && points[loser] < 30));
}

/** `tricks` is by side, as `gaigel check` gives it. */
export function addHand(totals: Statistics, record: any, tricks: number[], seat: number) {
  const side = record.rules.players === 3 ? seat : seat % 2;
  const won = record.result.ranking[0] === side;
  const own: string[] = record.moves
    .filter((move: string) => move.startsWith(`${seat} `))
    .map((move: string) => move.slice(2));
  const melds = own.filter((move) => move.startsWith('meld '));
  const forties = melds.filter((move) => move === `meld ${trumpsOf(record)}`);
  const calledAus = own.includes('aus');

  totals.hands += 1;
  totals.wins += Number(won);
  totals.points += record.points[side];
  totals.melds += melds.length;
  totals.twenties += melds.length - forties.length;
  totals.forties += forties.length;
  totals.robs += own.filter((move) => move === 'rob').length;
  totals.ausCalls += Number(calledAus);
  totals.falseAusCalls += Number(calledAus && record.result.reason === 'falseAus');
  if (isGigackel(record, tricks)) totals[won ? 'gigackelGiven' : 'gigackelTaken'] += 1;
}
