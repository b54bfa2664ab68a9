import type { RuleOptions } from '@gaigel/client';

export type OptionWords = {
  [Name in keyof RuleOptions]: {
    name: string;
    /** For values that are neither numbers nor yes and no. */
    labels?: Record<`${RuleOptions[Name]}`, string>;
    /** A sentence for each value. */
    meanings: Record<`${RuleOptions[Name]}`, string>;
  };
};
