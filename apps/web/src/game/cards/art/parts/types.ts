export type Pack = 'german' | 'french';

export type Rank = 'A' | 'T' | 'K' | 'O' | 'U' | '7';
