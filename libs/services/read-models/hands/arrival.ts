import type { LogPlace } from '../common/read-model';

const padded = (value: number, digits: number): string => String(value).padStart(digits, '0');

export function arrivalOf({ partition, offset, index }: LogPlace): string {
  return `${padded(partition, 4)} ${padded(offset, 15)} ${padded(index, 5)}`;
}

export function placeOf(arrival: string): LogPlace {
  const [partition, offset, index] = arrival.split(' ').map(Number) as [number, number, number];
  return { partition, offset, index };
}

/** A bound that sorts after every arrival in earlier partitions, and before every arrival in this one. */
export function startOfPartition(partition: number): string {
  return padded(partition, 4);
}
