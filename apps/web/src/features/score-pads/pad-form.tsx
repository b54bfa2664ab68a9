import { MAX_PAD_NAME_LENGTH, padRefusal, type PadSheet, padSides } from '@gaigel/client';
import { type ReactNode, useState } from 'react';
import { hasPartners, TABLE_SIZES } from '../../game/settings/setting-words';
import { GAME_TERMS } from '../../shared/language/game-terms';
import { useTexts } from '../../shared/language/texts';
import { Choice } from '../../shared/ui/choice';
import { Select } from '../../shared/ui/select';
import { Problem, TextField } from '../../shared/ui/text-field';
import { formatOf, lengthOf } from '../lobby/new-table/draft';
import { FORMAT_KINDS, FormatFields } from '../lobby/new-table/match-fields';
import { PAD_TEXTS } from './pad-texts';
import styles from './score-pads.module.css';
import { apiFormatOf, padFormatOf } from './sheets';

interface PadFormProps {
  /** The sheet to start from. Its hands stay, so the table's size is fixed once it has any. */
  initial: PadSheet;
  action: string;
  onSubmit: (sheet: PadSheet) => void;
}

export function PadForm({ initial, action, onSubmit }: PadFormProps): ReactNode {
  const texts = useTexts(PAD_TEXTS);
  const terms = useTexts(GAME_TERMS);
  const [players, setPlayers] = useState(initial.names.length);
  const [typed, setTyped] = useState(initial.names);
  const [chosenFormat, setFormat] = useState(apiFormatOf(initial.format));
  const [chosenDealer, setDealer] = useState(initial.firstDealer);
  const [isTried, setTried] = useState(false);

  // A seat without a name gets its number, so that a table in a hurry can start at once.
  const names = Array.from({ length: players }, (_, seat) => {
    const name = (typed[seat] ?? '').replace(/\s+/gu, ' ').trim();
    return name === '' ? terms.seat(seat) : name;
  });
  const isRepeated = (seat: number): boolean => names.indexOf(names[seat]!) < seat;
  const format = players === 3 ? formatOf('hands', lengthOf(chosenFormat)) : chosenFormat;
  const firstDealer = Math.min(chosenDealer, players - 1);
  const sheet = { ...initial, names, format: padFormatOf(format), firstDealer };
  const isMisfit = padRefusal(sheet) !== null;
  const teamOf = (seat: number): number => padSides(players).findIndex((seats) => seats.includes(seat)) + 1;

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        setTried(true);
        if (!isMisfit && !names.some((_, seat) => isRepeated(seat))) onSubmit(sheet);
      }}
    >
      {initial.matches[0]!.hands.length === 0 && (
        <Choice
          label={texts.players}
          hint={hasPartners(players) ? texts.teamsHint : texts.seatingHint}
          value={players}
          options={TABLE_SIZES.map((size) => [size, size])}
          onChange={setPlayers}
        />
      )}
      <div className={styles.names}>
        {names.map((_, seat) => (
          <TextField
            key={seat}
            label={
              hasPartners(players) ? `${terms.seat(seat)} · ${texts.team(teamOf(seat))}` : terms.seat(seat)
            }
            value={typed[seat] ?? ''}
            maxLength={MAX_PAD_NAME_LENGTH}
            autoComplete="off"
            autoCapitalize="words"
            problem={isTried && isRepeated(seat) ? texts.sameName : undefined}
            onChange={(name) => setTyped(Object.assign([...typed], { [seat]: name }))}
          />
        ))}
      </div>
      <FormatFields format={format} kinds={players === 3 ? ['hands'] : FORMAT_KINDS} onChange={setFormat} />
      <Select
        label={texts.firstDealer}
        value={firstDealer}
        options={names.map((name, seat) => [seat, name])}
        onChange={setDealer}
      />
      {isMisfit && <Problem>{texts.misfit}</Problem>}
      <button className="button primary">{action}</button>
    </form>
  );
}
