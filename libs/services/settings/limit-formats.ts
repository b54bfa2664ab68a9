import { isIP } from 'node:net';
import proxyAddress from 'proxy-addr';
import { z } from 'zod';

export interface Rate {
  count: number;
  seconds: number;
}

const MAX_WINDOW_SECONDS = 86_400;

/** Null when it is switched off. */
export const rate = z.string().transform((text, context): Rate | null => {
  if (text.toLowerCase() === 'off') return null;
  const [count = 0, seconds = 0] = /^(\d{1,9})\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (count >= 1 && seconds >= 1 && seconds <= MAX_WINDOW_SECONDS) return { count, seconds };
  context.addIssue(`must be count/seconds, such as 10/60, with 1 to ${MAX_WINDOW_SECONDS} seconds, or off`);
  return z.NEVER;
});

const list = z.string().transform((text) => text.split(',').map((entry) => entry.trim()));

function isProxy(entry: string): boolean {
  try {
    proxyAddress.compile(entry);
    // It would read a count of hops, which other servers take here, as an address.
    return /^[a-z]+$/.test(entry) || isIP(entry.split('/')[0]!) !== 0;
  } catch {
    return false;
  }
}

export const proxyList = list.refine(
  (entries) => entries.every(isProxy),
  'must be IP addresses, subnets such as 10.0.0.0/8, loopback, linklocal or uniquelocal, joined by commas',
);

function isOrigin(entry: string): boolean {
  return /^https?:\/\/[^/?#@*]+\/?$/i.test(entry) && URL.canParse(entry);
}

export const originList = list
  .refine(
    (entries) => entries.every((entry) => entry === '*' || isOrigin(entry)),
    'must be origins such as https://club.example, joined by commas, or *',
  )
  .transform((entries) => entries.map((entry) => (entry === '*' ? entry : new URL(entry).origin)));
