import type { ReactNode } from 'react';
import { decidingNameOf } from '../../game/tournaments/words';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { Choice } from '../../shared/ui/choice';
import { isDecidingHand, type Round } from './formats';

const TEXTS = defineTexts({
  en: {
    round: 'Round',
    deciding: (number: number): string => (number === 1 ? 'Decider' : `Decider ${number}`),
  },
  de: { round: 'Runde', deciding: (number) => (number === 1 ? 'Entscheidung' : `${number}. Entscheidung`) },
});

interface RoundChoiceProps {
  rounds: Round[];
  value: number;
  onChange: (round: number) => void;
}

export function RoundChoice({ rounds, value, onChange }: RoundChoiceProps): ReactNode {
  const texts = useTexts(TEXTS);
  if (rounds.length < 2) return null;
  const decidingHands = rounds.filter(isDecidingHand);
  const labelOf = (round: Round): ReactNode =>
    isDecidingHand(round)
      ? texts.deciding(decidingHands.indexOf(round) + 1)
      : (decidingNameOf(round) ?? round.number);
  return (
    <Choice
      label={texts.round}
      value={value}
      options={rounds.map((round) => [round.number, labelOf(round)])}
      onChange={onChange}
    />
  );
}
