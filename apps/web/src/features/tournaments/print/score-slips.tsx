import type { Tournament, TournamentTable } from '@gaigel/client';
import type { ReactNode } from 'react';
import { roundNameIn, titleOf, TOURNAMENT_WORDS } from '../../../game/tournaments/words';
import { SETTING_WORDS } from '../../../game/settings/setting-words';
import { useTexts } from '../../../shared/language/texts';
import { QrCode } from '../../../shared/ui/qr-code';
import { namesOn } from '../entries';
import { isDecidingHand, readableCode, type Round, unitNameOf } from '../formats';
import { slipPath } from '../paths';
import { sumDue } from '../results/scores';
import type { Codes } from '../use-codes';
import { PRINT_TEXTS } from './print-texts';
import styles from './print.module.css';

const SIDE_LETTERS = 'ABC';
const LINES_PER_BLOCK = 10;
const MAX_BLOCKS = 4;
/** A match for Deckel or Striche has no fixed length. */
const LINES_PER_DECKEL = 6;

function mayEndLevel({ tiesStand, unit, format: { hands } }: Round): boolean {
  return !tiesStand && hands !== null && hands > 1 && (unit === 'stakes' || hands % 2 === 0);
}

/** Numbers the lines, in blocks that stand side by side so that two slips fit on a page. */
function blocksOf(round: Round): number[][] {
  const { hands, pool } = round.format;
  const lines = hands === null ? Math.min(100, LINES_PER_DECKEL * pool!) : hands + Number(mayEndLevel(round));
  const blocks = Math.min(MAX_BLOCKS, Math.ceil(lines / LINES_PER_BLOCK));
  const length = Math.ceil(lines / blocks);
  const numbers = Array.from({ length: lines }, (_, index) => index + 1);
  return Array.from({ length: blocks }, (_, block) => numbers.slice(block * length, (block + 1) * length));
}

function HandLines({ round, letters }: { round: Round; letters: string[] }): ReactNode {
  const texts = useTexts(PRINT_TEXTS);
  return (
    <div className={styles.blocks}>
      {blocksOf(round).map((numbers) => (
        <table key={numbers[0]}>
          <thead>
            <tr>
              <th>{texts.hand}</th>
              {letters.map((letter) => (
                <th key={letter}>{letter}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {numbers.map((number) => (
              <tr key={number}>
                <th scope="row">{number > (round.format.hands ?? number) ? `(${number})` : number}</th>
                {letters.map((letter) => (
                  <td key={letter} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </div>
  );
}

interface SlipProps {
  tournament: Tournament;
  table: TournamentTable;
  code: string;
  /** The server's address, as a phone reaches it. */
  site: string;
}

function Slip({ tournament, table, code, site }: SlipProps): ReactNode {
  const texts = useTexts(PRINT_TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const { formatOf } = useTexts(SETTING_WORDS);
  const round = tournament.rounds[table.round - 1]!;
  const letters = table.sides.map((_, side) => SIDE_LETTERS[side]!);
  const isHand = isDecidingHand(round);
  const [least, most] = sumDue(round) ?? [];
  const closing = mayEndLevel(round)
    ? texts.ifLevel
    : least !== undefined && least === most && texts.due(least);

  return (
    <article className={styles.slip} aria-label={words.table(table.number)}>
      <div className={styles.slipHead}>
        <div>
          <h2>
            {words.table(table.number)} · {roundNameIn(tournament, table.round)}
          </h2>
          <p>
            <bdi>{titleOf(tournament)}</bdi>
            {!isHand && ` · ${formatOf(round.format)} · ${unitNameOf(round)}`}
          </p>
          <small>
            {isHand ? texts.decidingInstruction : texts.instructions[round.unit]} {!isHand && closing}
          </small>
        </div>
        <div className={styles.code}>
          <code>{readableCode(code)}</code>
          <small>
            {texts.handIn} {site + slipPath(tournament.id)}
          </small>
        </div>
        <QrCode text={site + slipPath(tournament.id, code)} label={texts.slipCode} />
      </div>
      <table className={styles.totals}>
        <thead>
          <tr>
            <td colSpan={2} />
            <th>{isHand ? texts.winner : texts.total}</th>
            <th>{texts.signature}</th>
          </tr>
        </thead>
        <tbody>
          {table.sides.map((side, index) => (
            <tr key={index}>
              <th scope="row">{letters[index]}</th>
              <td>
                {namesOn(tournament, side).map((name, seat) => (
                  <bdi key={seat}>{name}</bdi>
                ))}
              </td>
              <td />
              <td />
            </tr>
          ))}
        </tbody>
      </table>
      {!isHand && <HandLines {...{ round, letters }} />}
    </article>
  );
}

export function ScoreSlips({
  tournament,
  codes,
  site,
}: Pick<SlipProps, 'tournament' | 'site'> & { codes: Codes }): ReactNode {
  const { tables } = tournament.currentRound!;
  return (
    <div className={styles.sheet}>
      {codes.slips.map(({ round, tableNumber, code }) => {
        const table = tables[tableNumber - 1];
        return table?.round === round && <Slip key={tableNumber} {...{ tournament, table, code, site }} />;
      })}
    </div>
  );
}
