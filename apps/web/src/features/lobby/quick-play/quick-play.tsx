import type { OwnTicket } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { AccountLink } from '../../accounts/account-link';
import { describeFailure } from '../../../shared/language/failures';
import { defineTexts, useTexts } from '../../../shared/language/texts';
import { rememberChoice, useLastChoices } from '../../../game/settings/last-choices';
import { ensureNamedPlayer } from '../../accounts/own-name';
import { PresetChoice, SizeChoice } from '../../../game/settings/rule-choices';
import { type RuleBook, useRuleBook } from '../../../game/settings/rule-book';
import { SETTING_WORDS } from '../../../game/settings/setting-words';
import { client } from '../../../shared/session/client';
import { useMe } from '../../../shared/session/session';
import { startWaiting, useWait } from './wait';
import { StopWaitingButton, TicketSummary } from './wait-bar';
import { WAIT_TEXTS } from './wait-texts';
import { Loaded, Loading } from '../../../shared/ui/loaded';
import { Problem } from '../../../shared/ui/text-field';
import { Toggle } from '../../../shared/ui/toggle';
import { useAction } from '../../../shared/ui/use-action';

const TEXTS = defineTexts({
  en: {
    intro: 'You are seated with the next players who want the same. A turn has 30 seconds.',
    ratedHint: 'Counts for the leaderboard.',
    needsAccount: 'Rated matches need an account.',
    withBots: 'Also with bot accounts',
    withBotsHint: 'Programs of other players may take the seats.',
    search: 'Find players',
    meanwhile:
      'You can close this and look around: you will be taken to the table. The wait ends if you sit down elsewhere, or leave the app for a while.',
    cooldown:
      'Within a day, several matches were aborted because you left or did not move before everybody had played. Each further one makes the wait longer, and each is forgotten after 24 hours.',
    opensIn: 'Quick play opens again in',
  },
  de: {
    intro: 'Du kommst mit den Nächsten an einen Tisch, die dasselbe suchen. Pro Zug gibt es 30 Sekunden.',
    ratedHint: 'Zählt für die Rangliste.',
    needsAccount: 'Gewertete Partien brauchen ein Konto.',
    withBots: 'Auch mit Bot-Konten',
    withBotsHint: 'Programme anderer Spieler dürfen mit an den Tisch.',
    search: 'Mitspieler suchen',
    meanwhile:
      'Du kannst das hier schließen und dich umsehen: Du wirst an den Tisch geholt. Die Suche endet, wenn du woanders Platz nimmst oder die App eine Weile verlässt.',
    cooldown:
      'Innerhalb eines Tages wurden mehrere Partien abgebrochen, weil du gegangen bist oder nicht gezogen hast, bevor alle gespielt hatten. Jeder weitere Abbruch verlängert die Wartezeit, und jeder ist nach 24 Stunden vergessen.',
    opensIn: 'Schnelle Partien gehen wieder in',
  },
});

function Waiting({ ticket }: { ticket: OwnTicket }): ReactNode {
  return (
    <>
      <div>
        <p>
          <TicketSummary ticket={ticket} />
        </p>
        <Loading>{useTexts(WAIT_TEXTS).missing(ticket.playersMissing ?? 1)}</Loading>
        <p className="muted">{useTexts(TEXTS).meanwhile}</p>
      </div>
      <StopWaitingButton className="button" />
    </>
  );
}

function Cooldown({ endsAt }: { endsAt: number }): ReactNode {
  const texts = useTexts(TEXTS);
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((endsAt - now) / 1000));
  return (
    <div className="stack">
      <p>{texts.cooldown}</p>
      <p role="timer">
        <b>
          {texts.opensIn} {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')} min
        </b>
      </p>
    </div>
  );
}

function QuickPlayForm({
  book: { presets },
  onRefused,
}: {
  book: RuleBook;
  onRefused: () => void;
}): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(SETTING_WORDS);
  const lastChoices = useLastChoices();
  const isRegistered = useMe()?.isRegistered ?? false;
  const [problem, setProblem] = useState<string>();
  const { run, isBusy } = useAction((error) => {
    setProblem(describeFailure(error));
    onRefused();
  });

  const { players, withBots } = lastChoices;
  const offered = presets.filter(({ playerCounts }) => playerCounts.includes(players));
  const preset = (offered.find(({ name }) => name === lastChoices.preset) ?? offered[0]!).name;
  const rated = lastChoices.rated && isRegistered;

  async function search(): Promise<void> {
    setProblem(undefined);
    await ensureNamedPlayer();
    await startWaiting({ rules: { preset, players }, rated, withBots: withBots && !rated });
  }

  return (
    <>
      <div className="stack">
        <p className="muted">{texts.intro}</p>
        <SizeChoice value={players} onChange={(size) => rememberChoice({ players: size })} />
        <PresetChoice
          presets={offered}
          value={preset}
          onChange={({ name }) => rememberChoice({ preset: name })}
        />
        {!rated && (
          <Toggle
            label={texts.withBots}
            hint={texts.withBotsHint}
            checked={withBots}
            onChange={(wanted) => rememberChoice({ withBots: wanted })}
          />
        )}
        {isRegistered ? (
          <Toggle
            label={words.rated}
            hint={texts.ratedHint}
            checked={rated}
            onChange={(wanted) => rememberChoice({ rated: wanted })}
          />
        ) : (
          <p className="muted">
            {texts.needsAccount} <AccountLink />
          </p>
        )}
        {problem && <Problem>{problem}</Problem>}
      </div>
      <button className="button primary" aria-disabled={isBusy} onClick={() => run(search)}>
        {texts.search}
      </button>
    </>
  );
}

export default function QuickPlay(): ReactNode {
  const book = useRuleBook();
  const { ticket } = useWait();
  const me = useMe();
  // A visitor who becomes a guest in this dialog cannot have a cooldown, so the form stays while the cooldown loads.
  const [wasVisitor] = useState(me === null);
  const cooldown = useQuery({
    queryKey: ['quick play cooldown'],
    queryFn: () => client.quickPlay.cooldown(),
    enabled: me !== null,
    gcTime: 0,
    refetchInterval: ({ state }) => state.data?.remainingMs ?? false,
  });

  if (ticket) return <Waiting ticket={ticket} />;
  if (cooldown.data) return <Cooldown endsAt={cooldown.dataUpdatedAt + cooldown.data.remainingMs} />;
  if (cooldown.isLoading && !wasVisitor) return <Loading />;
  return (
    <Loaded from={book}>
      {(loaded) => <QuickPlayForm book={loaded} onRefused={() => void (me && cooldown.refetch())} />}
    </Loaded>
  );
}
