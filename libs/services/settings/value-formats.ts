import { readFileSync } from 'node:fs';
import { z } from 'zod';

export const text = z.string();

export function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const isInRange = (digits: string): boolean => /^\d+$/.test(digits) && +digits >= min && +digits <= max;
  return text.refine(isInRange, `must be a whole number from ${min} to ${max}`).transform(Number);
}

export function oneOf<const Choice extends string>(...choices: Choice[]): z.ZodType<Choice, string> {
  return text.toLowerCase().pipe(z.enum(choices, `must be one of ${choices.join(', ')}`));
}

export const flag = z.stringbool('must be true or false');

export const hostName = text.regex(/^[\w.:%-]+$/, 'must be an IP address or a host name');

export const pemFile = text.transform((path, context) => {
  try {
    const content = readFileSync(path, 'utf8');
    if (content.includes('-----BEGIN ')) return content;
    context.addIssue('must name a file in PEM format');
  } catch (error) {
    context.addIssue(
      `names a file that cannot be read (${(error as NodeJS.ErrnoException).code ?? 'error'})`,
    );
  }
  return z.NEVER;
});

function isBrokerAddress(address: string): boolean {
  const port = Number(/^[\w.-]+:(\d+)$/.exec(address)?.[1]);
  return port >= 1 && port <= 65_535;
}

export const brokerList = text
  .transform((list) => list.split(',').map((address) => address.trim()))
  .refine((list) => list.every(isBrokerAddress), 'must be host:port, or several joined by commas');

const webAddress = text
  .refine(
    (address) => /^https?:\/\//i.test(address) && URL.canParse(address),
    'must be an http or https address',
  )
  .transform((address) => new URL(address))
  .refine(
    ({ username, password }) => !username && !password,
    'is shown to everybody, so it must hold no user or password',
  );

export const pageAddress = webAddress.transform(({ href }) => href);

export const baseAddress = webAddress
  .refine(({ search, hash }) => !search && !hash, 'must have no ? or #, since paths are put behind it')
  .transform(({ origin, pathname }) => origin + pathname.replace(/\/+$/, ''));
