import type { RuleOptions } from '@gaigel/client';

export type OptionWords = {
  [Name in keyof RuleOptions]: {
    name: string;
    /** The labels of values that are neither numbers nor booleans. */
    labels?: Record<`${RuleOptions[Name]}`, string>;
    /** A sentence for each value. */
    meanings: Record<`${RuleOptions[Name]}`, string>;
  };
};
