import { siteUrlOf, socketUrlOf } from './address';

it.each([
  ['http://localhost:4000', 'ws://localhost:4000/graphql'],
  ['http://localhost:4000/', 'ws://localhost:4000/graphql'],
  ['http://localhost:4000/graphql', 'ws://localhost:4000/graphql'],
  ['https://club.example/gaigel/graphql/', 'wss://club.example/gaigel/graphql'],
  ['wss://[::1]:8443', 'wss://[::1]:8443/graphql'],
  ['localhost:4000', null],
  ['ftp://club.example', null],
  ['', null],
])('the socket of "%s" is %s', (address, expected) => {
  expect(socketUrlOf(address)).toBe(expected);
});

it.each([
  ['ws://localhost:4000/graphql', 'http://localhost:4000'],
  ['wss://club.example/gaigel/graphql?key=1', 'https://club.example/gaigel'],
])('the pages of "%s" are under %s', (socketUrl, expected) => {
  expect(siteUrlOf(socketUrl)).toBe(expected);
});
