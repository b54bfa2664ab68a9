import type { Lesson } from './chapters';

export const ENGLISH_LESSON: Lesson = {
  goal: {
    title: 'The goal',
    paragraphs: [
      'Collect *101 points* from tricks and melds, and say *Aus* before the others do. You keep count in your head.',
      'Two or three play each for themselves. Four or six form two teams: every second seat is a partner, and partners add up their points.',
    ],
  },
  cards: {
    title: 'The cards',
    paragraphs: [
      'There are four suits of six cards, and every card is in the pack twice. The more a card is worth, the higher it ranks, so the ten comes right after the ace.',
    ],
  },
  tricks: {
    title: 'Tricks and drawing',
    paragraphs: [
      'Everybody gets five cards. One more is turned up, and its suit is *trumps*. The rest lie on it as the *talon*.',
      'Each plays one card, and while there is a talon *you may play any card*. The highest trump takes the trick, or else the highest card of the suit that was led. Of two equal cards, the first wins.',
      'Then everybody draws a card, and whoever took the trick leads to the next.',
    ],
  },
  opening: {
    title: 'The first trick',
    paragraphs: [
      'Trumps do not count yet, and you may not play one unless you hold nothing else. *Forehand*, the player after the dealer, chooses an opening:',
    ],
  },
  melds: {
    title: 'Melds',
    paragraphs: [
      'If you hold the *König and Ober* of one suit, show them and score. Your side needs a trick first. After that you may meld at any time, and the cards stay in your hand.',
    ],
  },
  robbing: {
    title: 'Robbing and claiming',
    paragraphs: [
      'The seven of trumps is the *Diß*. On your turn, once your side has a trick, you may *rob*: swap the Diß for the face-up trump.',
      'Or *claim* that card by putting your Diß under the talon. Now your partner may take it with the other Diß, perhaps to complete a pair, and you get yours back. Otherwise it is yours, at the latest before the last draw.',
    ],
  },
  talon: {
    title: 'The empty talon',
    paragraphs: [
      'After the last draw the game turns strict. You must *follow suit*. If you cannot, you must *trump*. And within that, you must *beat* the best card if you can, even your partner’s.',
    ],
  },
  aus: {
    title: 'Aus',
    paragraphs: [
      'As soon as your side has 101, say *Aus*. The cards are counted, and if you are right, the hand is yours.',
      'With fewer than 101 you have *untergaigelt*, and lose double.',
      'If you have 101 and play on, you have *übergaigelt*. Aus still wins, but an opponent who notices first may *challenge* you, and then you lose double. A wrong challenge costs the challenger double.',
    ],
  },
  match: {
    title: 'Gigackel, Deckel and Putzen',
    paragraphs: [
      'Whoever loses a hand takes a *Deckel*, a beer mat, from the middle. Losing without a single trick is a *Gigackel*, and costs two.',
      'When the middle is empty, *Putzen* begins: now the winners of a hand get rid of one Deckel, or two. The first side with none wins the match.',
    ],
  },
  winken: {
    title: 'Winken',
    paragraphs: [
      'Partners may give each other signs: “lead this suit”, “I have its ace”, “I have its König or Ober”, “I am strong in trumps”. The more often you do it, the likelier an opponent sees it. A sign need not be true.',
    ],
  },
  five: {
    title: 'Playing for five',
    paragraphs: [
      'Under some house rules, five cards of a kind win the hand. You announce the try in the first trick, and may not rob afterwards.',
      '*Auf Siebener* needs four sevens, and *auf Farbe* four of a suit. You keep throwing the odd card, and must draw the fifth before an opponent has 101. *Auf Dissle*, forehand collects five sevens from any start, but loses by taking a trick.',
    ],
  },
  three: {
    title: 'Three players',
    paragraphs: [
      'Three play a fixed number of hands for prize points: *5, 3 and 1* by place. Whoever has no trick, or calls wrongly, gets nothing, and that share goes to first place.',
    ],
  },
};
