import { times } from '../../support/raw-requests';

interface Excess {
  query: string;
  /** The variables are JSON text, since `JSON.stringify` cannot write the deep ones. */
  variables?: string;
  /** This is a part of the refusal's message. */
  says: string;
}

const nested = (open: string, core: string, close: string, depth: number) =>
  open.repeat(depth) + core + close.repeat(depth);

const chain = (length: number, body: (next: string) => string) =>
  `${times(length, (index) => `fragment f${index} on Query{${body(`...f${index + 1}`)}}`)} fragment f${length} on Query{__typename}`;

const replays = (count: number) => times(count, (index) => `a${index}: events { cursor at __typename }`);

/** These requests fit into a body, and go past another limit. */
export const EXCESSES: Record<string, Excess> = {
  'thousands of aliases': { query: `{${times(3000, (index) => `a${index}:__typename`)}}`, says: 'tokens' },
  'one alias too many': { query: `{${times(101, (index) => `a${index}:__typename`)}}`, says: 'aliases' },
  'aliases multiplied by a fragment': {
    query: `{${times(11, (index) => `a${index}:presets{...f}`)}} fragment f on Preset{${times(10, (index) => `b${index}:name`)}}`,
    says: 'aliases',
  },
  'a long alias': { query: `{presets{${'a'.repeat(5000)}:name}}`, says: 'characters' },
  'thousands of directives': { query: `{__typename${'@a'.repeat(2600)}}`, says: 'tokens' },
  'thousands of nested fields': { query: `{${nested('a{', 'a', '}', 2000)}}`, says: 'nests' },
  'thousands of nested inline fragments': {
    query: `{${nested('...{', '__typename', '}', 2000)}}`,
    says: 'nests',
  },
  'thousands of chained fragments': { query: `{...f0} ${chain(1800, (next) => next)}`, says: 'tokens' },
  'a hundred chained fragments': { query: `{...f0} ${chain(100, (next) => next)}`, says: 'nests' },
  'a chain that no operation uses': { query: `{__typename} ${chain(100, (next) => next)}`, says: 'nests' },
  'a cycle of fragments': {
    query: '{...a} fragment a on Query{...b} fragment b on Query{...a}',
    says: 'nests',
  },
  'fragments that double': { query: `{...f0} ${chain(30, (next) => `${next} ${next}`)}`, says: 'repeats' },
  'fragments that double in different places': {
    query: `{...f0} ${chain(14, (next) => `a{${next}} b{${next}}`)}`,
    says: 'selections',
  },
  'a deep list': { query: `{rules(input:${nested('[', '', ']', 2000)}){preset}}`, says: 'nests' },
  'a deep object': { query: `{rules(input:${nested('{a:', '1', '}', 1000)}){preset}}`, says: 'nests' },
  'a deep type': { query: `query($a:${nested('[', 'Int', ']', 2000)}){__typename}`, says: 'nests' },
  'a deep variable': {
    query: 'query($a:RulesInput!){rules(input:$a){preset}}',
    variables: `{"a":${nested('[', '', ']', 30_000)}}`,
    says: 'nests',
  },
  'one field over and over': { query: `{presets{${'name '.repeat(2000)}}}`, says: 'repeats' },
  'one field with arguments over and over': {
    query: `{${'rules(input:{players:2}){preset}'.repeat(20)}}`,
    says: 'repeats',
  },
  'hundreds of fragments side by side': {
    query: `{presets{${times(300, (index) => `...f${index}`)}}} ${times(300, (index) => `fragment f${index} on Preset{name}`)}`,
    says: 'repeats',
  },
  'one mutation too many': {
    query: `mutation{${times(11, (index) => `a${index}:createGuest(name:"A"){__typename}`)}}`,
    says: 'mutations',
  },
  'many replays for each hand of a page': {
    query: `{finishedHands(first:100){nodes{${replays(10)}}}}`,
    says: 'cost',
  },
  'a page whose size is a variable': {
    query: `query($n:Int!){finishedHands(first:$n){nodes{${replays(10)}}}}`,
    variables: '{"n":100}',
    says: 'cost',
  },
  'a page that a negative one should pay for': {
    query: `{a:finishedHands(first:-1000){nodes{...f}} b:finishedHands(first:100){nodes{...f}}} fragment f on FinishedHand{${replays(10)}}`,
    says: 'cost',
  },
  'many reads of the database': {
    query: `{finishedHands(first:100){nodes{occupants{player{${times(3, (index) => `a${index}:statistics{hands}`)}}}}}}`,
    says: 'cost',
  },
  'introspection that multiplies': {
    query: `{__schema{types{fields{type{fields{${times(100, (index) => `a${index}:description`)}}}}}}}`,
    says: 'cost',
  },
  'an expensive subscription': {
    query: `subscription{tableUpdates(tableId:"t"){table{${times(6, (index) => `a${index}:chat{author{statistics{hands}}}`)}}}}`,
    says: 'cost',
  },
};
