import type { BotLevel, Player } from '@gaigel/client';
import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { GAME_TERMS } from '../language/game-terms';
import { currentTexts, defineTexts, useTexts } from '../language/texts';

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

/** A guest's name is not reserved, so guests and bots are marked. */
export function PlayerName({ who, linked = true }: { who: Somebody; linked?: boolean }): ReactNode {
  const texts = useTexts(TEXTS);
  const { player } = who;
  const isBot = who.isBot ?? player?.isBot;
  const name = <bdi>{nameOf(who)}</bdi>;
  return (
    <span className="player-name">
      {player && linked ? <Link href={`/player/${player.id}`}>{name}</Link> : name}
      {isBot && <Bot role="img" aria-label={texts.bot} />}
      {!isBot && player?.isRegistered === false && <small>{texts.guest}</small>}
    </span>
  );
}
