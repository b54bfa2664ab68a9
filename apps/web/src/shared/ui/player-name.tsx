import type { BotLevel, Player } from '@gaigel/client';
import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { GAME_TERMS } from '../language/game-terms';
import { currentTexts, defineTexts, useTexts } from '../language/texts';
import { splitNumber, tellApart } from './namesakes';
import styles from './player-name.module.css';

export interface Somebody {
  isBot?: boolean;
  botLevel?: BotLevel | null;
  player?: Player | null;
}

const TEXTS = defineTexts({
  en: { anonymous: 'Anonymous', guest: 'guest', bot: 'bot' },
  de: { anonymous: 'Anonym', guest: 'Gast', bot: 'Bot' },
});

export function nameOf({ player, botLevel }: Somebody): string {
  if (player) return player.name;
  return botLevel ? currentTexts(GAME_TERMS).botLevels[botLevel] : currentTexts(TEXTS).anonymous;
}

/** Returns the same people, with a number after the name of each who has a namesake among them. */
export function withDistinctNames<Who extends Somebody | null>(group: readonly Who[]): Who[] {
  const distinct = tellApart(group.map((who) => who?.player));
  return group.map((who) => (who?.player ? { ...who, player: distinct(who.player) } : who));
}

/** Shows a name that may be truncated for lack of room. The number that tells it from a namesake's is never cut off. */
export function FittedName({ name, title }: { name: string; title?: string }): ReactNode {
  const [start, number] = splitNumber(name);
  if (number === '') return <bdi title={title}>{name}</bdi>;
  return (
    <bdi title={title} className={styles.numbered}>
      <span>{start}</span>
      {number}
    </bdi>
  );
}

/** Shows a player's name. Guests and bots are marked, because a guest's name is not reserved. */
export function PlayerName({ who, linked = true }: { who: Somebody; linked?: boolean }): ReactNode {
  const texts = useTexts(TEXTS);
  const { player } = who;
  const isBot = who.isBot ?? player?.isBot;
  const name = <FittedName name={nameOf(who)} />;
  return (
    <span className="player-name">
      {player && linked ? <Link href={`/player/${player.id}`}>{name}</Link> : name}
      {isBot && <Bot role="img" aria-label={texts.bot} />}
      {!isBot && player?.isRegistered === false && <small>{texts.guest}</small>}
    </span>
  );
}
