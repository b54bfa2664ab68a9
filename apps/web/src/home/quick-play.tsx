import { isFailure, type QuickPlayWish, type Ticket } from '@gaigel/client';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { AccountLink } from '../account/account-link';
import { GAME_TERMS, PRESETS } from '../language/game-terms';
import { defineTexts, useTexts } from '../language/texts';
import { keepHabit, useHabits } from '../lobby/habits';
import { PresetChoice } from '../lobby/preset-choice';
import { type RuleBook, useRuleBook } from '../lobby/rule-book';
import { SETTING_WORDS } from '../lobby/setting-words';
import { SizeChoice } from '../lobby/size-choice';
import { describeFailure } from '../language/failures';
import { client } from '../session/client';
import { ensurePlayer, useMe } from '../session/session';
import { Loaded, Loading } from '../ui/loaded';
import { Problem } from '../ui/text-field';
import { Toggle } from '../ui/toggle';

const TEXTS = defineTexts({
  en: {
    intro: 'You are seated with the next players who want the same. A turn has 30 seconds.',
    ratedHint: 'Counts for the leaderboard.',
    needsAccount: 'Rated matches need an account.',
    withBots: 'Also with bot accounts',
    withBotsHint: 'Programs of other players may take the seats.',
    search: 'Find players',
    missing: (count: number): string =>
      `Waiting for ${count === 1 ? 'one more player' : `${count} more players`} …`,
    cancel: 'Stop waiting',
    leftElsewhere: 'You have left this queue in another window.',
  },
  de: {
    intro: 'Du kommst mit den Nächsten an einen Tisch, die dasselbe suchen. Pro Zug gibt es 30 Sekunden.',
    ratedHint: 'Zählt für die Rangliste.',
    needsAccount: 'Gewertete Partien brauchen ein Konto.',
    withBots: 'Auch mit Bot-Konten',
    withBotsHint: 'Programme anderer Spieler dürfen mit an den Tisch.',
    search: 'Mitspieler suchen',
    missing: (count) => (count === 1 ? 'Es fehlt noch ein Spieler …' : `Es fehlen noch ${count} Spieler …`),
    cancel: 'Nicht mehr warten',
    leftElsewhere: 'Du hast diese Suche in einem anderen Fenster beendet.',
  },
});

/** Holds a place in the queue while there is a wish, and goes to the table once there is one. */
function useQueue(wish: QuickPlayWish | null, onFailure: (error: unknown) => void): Ticket | undefined {
  const [ticket, setTicket] = useState<Ticket>();
  const fail = useEffectEvent(onFailure);

  useEffect(() => {
    if (!wish) return undefined;
    let isWaiting = true;
    const joining = ensurePlayer().then(() => client.quickPlay.join(wish));
    async function wait(): Promise<void> {
      const place = await joining;
      if (!isWaiting) return;
      setTicket(place.value);
      place.onChange(setTicket);
      const tableId = await place.seated();
      isWaiting = false;
      navigate(`/table/${tableId}`);
    }
    async function leave(): Promise<void> {
      const { tableId } = await (await joining).leave();
      // Too late to leave: the others are at the table and count on this player.
      if (tableId) navigate(`/table/${tableId}`);
    }
    wait().catch((error: unknown) => {
      if (isWaiting) fail(error);
    });
    return () => {
      // A ticket that cannot be given back lapses by itself.
      if (isWaiting) leave().catch(() => undefined);
      isWaiting = false;
      setTicket(undefined);
    };
  }, [wish]);
  return ticket;
}

function QuickPlayForm({ presets }: RuleBook): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(SETTING_WORDS);
  const terms = useTexts(GAME_TERMS);
  const habits = useHabits();
  const isRegistered = useMe()?.isRegistered ?? false;
  const [wish, setWish] = useState<QuickPlayWish | null>(null);
  const [problem, setProblem] = useState<string>();
  const ticket = useQueue(wish, (error) => {
    setWish(null);
    setProblem(isFailure(error, 'STOPPED') ? texts.leftElsewhere : describeFailure(error));
  });

  const { players, withBots } = habits;
  const offered = presets.filter(({ playerCounts }) => playerCounts.includes(players));
  const preset = (offered.find(({ name }) => name === habits.preset) ?? offered[0]!).name;
  const rated = habits.rated && isRegistered;

  return (
    <>
      {wish ? (
        <div>
          <p>{[PRESETS[preset], terms.players(players), ...(rated ? [words.rated] : [])].join(' · ')}</p>
          <Loading>{texts.missing(ticket?.playersMissing ?? players - 1)}</Loading>
        </div>
      ) : (
        <div className="stack">
          <p className="muted">{texts.intro}</p>
          <SizeChoice value={players} onChange={(size) => keepHabit({ players: size })} />
          <PresetChoice
            presets={offered}
            value={preset}
            onChange={({ name }) => keepHabit({ preset: name })}
          />
          {!rated && (
            <Toggle
              label={texts.withBots}
              hint={texts.withBotsHint}
              checked={withBots}
              onChange={(wanted) => keepHabit({ withBots: wanted })}
            />
          )}
          {isRegistered ? (
            <Toggle
              label={words.rated}
              hint={texts.ratedHint}
              checked={rated}
              onChange={(wanted) => keepHabit({ rated: wanted })}
            />
          ) : (
            <p className="muted">
              {texts.needsAccount} <AccountLink />
            </p>
          )}
          {problem && <Problem>{problem}</Problem>}
        </div>
      )}
      <button
        className={wish ? 'button' : 'button primary'}
        onClick={({ detail: clicks }) => {
          if (clicks > 1) return;
          setProblem(undefined);
          setWish(wish ? null : { rules: { preset, players }, rated, withBots: withBots && !rated });
        }}
      >
        {wish ? texts.cancel : texts.search}
      </button>
    </>
  );
}

export default function QuickPlay(): ReactNode {
  return <Loaded from={useRuleBook()}>{(book) => <QuickPlayForm {...book} />}</Loaded>;
}
