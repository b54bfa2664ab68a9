import { isFailure } from '@gaigel/client';
import { describeFailure } from '../../../shared/language/failures';
import { FORMATS } from '../../../shared/language/formats';
import { PRESETS } from '../../../shared/language/game-terms';
import { type OptionName, RULE_OPTIONS } from '../../../shared/language/rule-options';
import { currentTexts, defineTexts } from '../../../shared/language/texts';
import type { RuleBook } from '../../../game/settings/rule-book';
import type { SettingsDraft } from './draft';

export const PROBLEMS = defineTexts({
  en: {
    presetSize: (preset: string, sizes: string): string => `${preset} is only for ${sizes} players.`,
    needsFive: (option: string): string =>
      `“${option}” needs five cards in hand. Change one of the two house rules.`,
    handSize: 'Four cards in hand are only for six players. Change that house rule or the players.',
    ratedGuest: 'You need an account to play rated.',
    ratedCompany: 'A table can turn rated only while nobody else sits at it.',
    privateWithoutSeat: 'Only its players see a private table, so you have to play yourself.',
    seatInTheWay: (seat: string): string => `${seat} is taken. Clear it before you make the table smaller.`,
  },
  de: {
    presetSize: (preset, sizes) => `${preset} geht nur mit ${sizes} Spielern.`,
    needsFive: (option) => `„${option}“ braucht fünf Karten auf der Hand. Ändere eine der beiden Hausregeln.`,
    handSize: 'Vier Karten auf der Hand gibt es nur zu sechst. Ändere diese Hausregel oder die Spielerzahl.',
    ratedGuest: 'Für gewertete Partien brauchst du ein Konto.',
    ratedCompany: 'Auf gewertet umstellen kannst du nur, solange sonst niemand am Tisch sitzt.',
    privateWithoutSeat: 'Einen privaten Tisch sehen nur seine Spieler, also musst du selbst mitspielen.',
    seatInTheWay: (seat) => `${seat} ist besetzt. Mach ihn frei, bevor du den Tisch verkleinerst.`,
  },
});

/**
 * Explains why the server refused the settings. The form offers only values in range, so the field that the server
 * names conflicts with another.
 */
export function explainRefusal(
  error: unknown,
  { rules }: Pick<SettingsDraft, 'rules'>,
  { presets, houseRules }: RuleBook,
): string {
  if (!isFailure(error, 'INVALID_INPUT') || error.reason) return describeFailure(error);
  const texts = currentTexts(PROBLEMS);
  const { field = '' } = error;
  if (field === 'handSize') return texts.handSize;
  if (field === 'players') {
    const sizes = presets.find(({ name }) => name === rules.preset)!.playerCounts;
    return texts.presetSize(PRESETS[rules.preset], currentTexts(FORMATS).list(sizes.map(String)));
  }
  if (houseRules.some(({ name }) => name === field))
    return texts.needsFive(currentTexts(RULE_OPTIONS)[field as OptionName].name);
  return describeFailure(error);
}
