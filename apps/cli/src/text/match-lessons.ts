import { type Lesson, lessonOfMatch, type Review, type ReviewedMove } from '@gaigel/bots';
import { sideOf } from '@gaigel/rules';
import type { FileRecord } from '../records/read-records';
import { formatLesson } from './lesson';

interface SeatOfHand {
  line: number;
  lesson: Lesson;
  isWon: boolean;
  costliest: ReviewedMove | undefined;
}

/** Collects the reviewed hands of a file by the match that their records name. */
export class MatchLessons {
  private readonly matches = new Map<string, SeatOfHand[][]>();

  add({ line, json }: FileRecord, { seats, moves }: Review, winner: number): void {
    const { matchId } = json as { matchId?: unknown };
    if (typeof matchId !== 'string') return;
    const key = `${seats.length} ${matchId}`;
    const hands = this.matches.get(key) ?? this.matches.set(key, []).get(key)!;
    hands.push(
      seats.map(({ lesson }, seat) => ({
        line,
        lesson,
        isWon: sideOf(seat, seats.length) === winner,
        costliest: moves[lesson.costliest?.index ?? -1],
      })),
    );
  }

  /** Gives each seat's lesson for every match of several hands. A file may hold only part of a match. */
  format(): string[] {
    return [...this.matches.values()]
      .filter((hands) => hands.length > 1)
      .flatMap((hands) => [
        `== The match in the lines ${hands.map(([first]) => first!.line).join(', ')}`,
        ...hands[0]!.flatMap((_, seat, { length: players }) => {
          const own = hands.map((seats) => seats[seat]!);
          const lesson = lessonOfMatch(own, false);
          const worst = own[lesson.hand ?? -1];
          const place = `line ${worst?.line}, move ${lesson.costliest?.index}`;
          const lines = formatLesson(lesson, worst?.costliest, place, players);
          return [
            `Seat ${seat}, with the mean figures of its lost hands, or else of all:`,
            ...lines.map((line) => `  ${line}`),
          ];
        }),
        '',
      ]);
  }
}
