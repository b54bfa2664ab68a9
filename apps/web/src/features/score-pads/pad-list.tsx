import { padPathOf, type PadSheet, padSides, scorePad } from '@gaigel/client';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useFormats } from '../../shared/language/formats';
import { useTexts } from '../../shared/language/texts';
import { client } from '../../shared/session/client';
import { Page } from '../../shared/ui/page';
import { keep, pads } from './device';
import type { KeptPad } from './kept-pads';
import { PadForm } from './pad-form';
import { PAD_TEXTS } from './pad-texts';
import styles from './score-pads.module.css';
import { labelOfSide } from './side-name';

/** The defaults of a table online. */
const BLANK_SHEET: PadSheet = {
  names: ['', '', '', ''],
  format: { kind: 'deckel', pool: 10 },
  firstDealer: 3,
  matches: [{ hands: [] }],
};

/** Only so many pads stand above the form, so that it stays within reach. */
const RECENT = 3;

function PadLinks({ kept }: { kept: KeptPad[] }): ReactNode {
  const texts = useTexts(PAD_TEXTS);
  const { dateTime } = useFormats();
  return (
    <ul className={styles.list}>
      {kept.map(({ id, sheet, changedAt }) => (
        <li key={id}>
          <Link href={padPathOf(id)}>
            {padSides(sheet.names.length)
              .map((_, side) => labelOfSide(sheet.names, side))
              .join(` ${texts.versus} `)}
          </Link>
          <small className="muted">
            {scorePad(sheet).at(-1)!.standing.scores.join(':')} ·{' '}
            {dateTime(new Date(changedAt).toISOString())}
          </small>
        </li>
      ))}
    </ul>
  );
}

/** Lists the pads of this device, and starts a new one. */
export function PadList({ kept }: { kept: KeptPad[] }): ReactNode {
  const texts = useTexts(PAD_TEXTS);
  const [, navigate] = useLocation();
  return (
    <Page title={texts.title} narrow>
      <p className="muted">{texts.intro}</p>
      {kept.length > 0 && (
        <section className="panel stack">
          <h2>{texts.yours}</h2>
          <PadLinks kept={kept.slice(0, RECENT)} />
          {kept.length > RECENT && (
            <details className="fold">
              <summary>{texts.older}</summary>
              <PadLinks kept={kept.slice(RECENT)} />
            </details>
          )}
        </section>
      )}
      <section className="panel stack">
        <h2>{texts.newPad}</h2>
        <PadForm
          initial={BLANK_SHEET}
          action={texts.start}
          onSubmit={(sheet) =>
            keep(() => navigate(padPathOf(pads.create(client.scorePads.newSecret(), sheet))))
          }
        />
      </section>
    </Page>
  );
}
