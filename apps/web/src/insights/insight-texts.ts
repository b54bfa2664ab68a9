import type { Dimension } from '@gaigel/client';
import { defineTexts } from '../language/texts';

export const INSIGHT_TEXTS = defineTexts({
  en: {
    title: 'Insights',
    questionsLabel: 'Questions to start from',
    questions: {
      opening: 'Which opening wins most?',
      forehand: 'Does it pay to be forehand?',
      points: 'Which rules bring most points?',
      gigackel: 'Where is a Gigackel likeliest?',
      progress: 'Am I getting better?',
      trumps: 'Do I have a lucky suit?',
    },
    by: 'Split by',
    dimensions: {
      opening: 'Opening',
      position: 'Place in play',
      trumps: 'Trumps',
      preset: 'Rules',
      tableSize: 'Table size',
      month: 'Month',
      day: 'Day',
    } satisfies Record<Dimension, string>,
    heading: (metric: string, dimension: string): string => `${metric}, by ${dimension.toLowerCase()}`,
    noOpening: 'No opening',
  },
  de: {
    title: 'Einblicke',
    questionsLabel: 'Fragen zum Einstieg',
    questions: {
      opening: 'Welche Eröffnung gewinnt?',
      forehand: 'Lohnt sich die Vorhand?',
      points: 'Welche Regeln bringen Augen?',
      gigackel: 'Wo droht der Gigackel?',
      progress: 'Werde ich besser?',
      trumps: 'Habe ich eine Glücksfarbe?',
    },
    by: 'Aufgeteilt nach',
    dimensions: {
      opening: 'Eröffnung',
      position: 'Position',
      trumps: 'Trumpf',
      preset: 'Regeln',
      tableSize: 'Tischgröße',
      month: 'Monat',
      day: 'Tag',
    },
    heading: (metric, dimension) => `${metric}, nach ${dimension}`,
    noOpening: 'Keine Eröffnung',
  },
});
