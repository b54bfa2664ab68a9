import { hash, timingSafeEqual } from 'node:crypto';
import { isFarTooLong } from './typed-text';

/** Crockford's Base32, which has no letter that could be read as a digit. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
/** Twenty characters hold 100 bits. Nobody can try them all, so a fast hash is enough. */
const CODE_LENGTH = 20;

/** Takes at least 20 unpredictable bytes, and returns five groups of four characters. */
export function recoveryCodeOf(bytes: Uint8Array): string {
  const characters = Array.from(bytes.subarray(0, CODE_LENGTH), (byte) => ALPHABET[byte % ALPHABET.length]!);
  return characters.join('').replace(/.{4}(?!$)/g, '$&-');
}

/**
 * Gives the same hash however the code was copied from paper: in any case or spacing, or with O for 0 and I
 * or L for 1.
 */
export function hashRecoveryCode(typed: string): string {
  const code = (isFarTooLong(typed, CODE_LENGTH) ? '' : typed)
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Dash}\p{Default_Ignorable_Code_Point}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  return hash('sha256', code);
}

export function isRecoveryCode(typed: string, codeHash: string | undefined): boolean {
  return (
    codeHash !== undefined && timingSafeEqual(Buffer.from(hashRecoveryCode(typed)), Buffer.from(codeHash))
  );
}
