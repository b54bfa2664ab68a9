import { defineTexts } from '../language/texts';

export const CHART_TEXTS = defineTexts({
  en: {
    download: (title: string): string => `Download as CSV: ${title}`,
    asTable: (title: string): string => `Show as a table: ${title}`,
    empty: 'Nothing to show yet.',
    value: 'Value',
    interval: '95% interval',
    count: 'Cases',
    cases: (count: string): string => (count === '1' ? '1 case' : `${count} cases`),
    noCase: 'no case',
    fair: (value: string): string => `fair: ${value}`,
    intervals:
      'The thin line and the range beside a figure show where the true value very likely lies (95% interval): the fewer cases, the wider.',
    periods: { month: 'Month', day: 'Day' },
    period: 'Period',
    per: 'Per',
    metric: 'Figure',
    nothingYet: 'No finished hand to count here yet.',
    nothingCounted: 'No finished hand fits these filters.',
    withBots: 'Count tables of bots too',
  },
  de: {
    download: (title) => `Als CSV herunterladen: ${title}`,
    asTable: (title) => `Als Tabelle zeigen: ${title}`,
    empty: 'Noch nichts zu zeigen.',
    value: 'Wert',
    interval: '95-%-Intervall',
    count: 'Fälle',
    cases: (count) => (count === '1' ? '1 Fall' : `${count} Fälle`),
    noCase: 'kein Fall',
    fair: (value) => `fair: ${value}`,
    intervals:
      'Der dünne Strich und die Spanne neben einer Zahl zeigen, wo der wahre Wert sehr wahrscheinlich liegt (95-%-Intervall): je weniger Fälle, desto breiter.',
    periods: { month: 'Monat', day: 'Tag' },
    period: 'Zeitraum',
    per: 'Pro',
    metric: 'Kennzahl',
    nothingYet: 'Hier gibt es noch kein beendetes Spiel zu zählen.',
    nothingCounted: 'Zu diesen Filtern passt kein beendetes Spiel.',
    withBots: 'Bot-Tische mitzählen',
  },
});
