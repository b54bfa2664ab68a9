import { type Refusal, unlessRefused } from '@gaigel/refusal';
import { withEvening, withoutSeason, withSeason } from './calendar';
import { type Club, newClub } from './club';
import {
  EVENINGS_PER_CLUB,
  EVENINGS_PER_SEASON,
  MAX_CLUB_MEMBERS,
  MAX_CLUB_ORGANISERS,
  MAX_SEASONS,
} from './limits';
import { acceptInvitation, addMembers, invite, isOpen, removeOrganiser } from './people';
import { SEASON_DEFAULTS } from './season-rules';

const EMPTY = newClub({
  id: 'c',
  linkId: 'l',
  createdAt: 0,
  nameRef: 'n',
  isListed: false,
  organiserIds: ['ann'],
});
const seasonOf = (id: string) => ({ id, nameRef: id, rules: SEASON_DEFAULTS });

type Step = (club: Club, id: string) => Club | Refusal;

function repeated(count: number, step: Step, club = EMPTY) {
  return Array.from({ length: count }, (_, index) => `id${index}`).reduce(
    (each, id) => unlessRefused(step(each, id)),
    club,
  );
}

const asOrganiser: Step = (club, id) =>
  acceptInvitation(club, { code: 'x', memberId: null, expiresAt: 1 }, id);
const inSeason: Step = (club, tournamentId) => withEvening(club, { tournamentId, seasonId: 's' });
const WITH_SEASON = unlessRefused(withSeason(EMPTY, seasonOf('s')));

it.each<[string, number, Step, Club?]>([
  ['TOO_MANY_MEMBERS', MAX_CLUB_MEMBERS, (club, id) => addMembers(club, [{ id, nameRef: id }]), EMPTY],
  ['TOO_MANY_ORGANISERS', MAX_CLUB_ORGANISERS - 1, asOrganiser, EMPTY],
  ['TOO_MANY_SEASONS', MAX_SEASONS, (club, id) => withSeason(club, seasonOf(id)), EMPTY],
  [
    'TOO_MANY_EVENINGS',
    EVENINGS_PER_CLUB,
    (club, tournamentId) => withEvening(club, { tournamentId, seasonId: null }),
    EMPTY,
  ],
  ['SEASON_FULL', EVENINGS_PER_SEASON, inSeason, WITH_SEASON],
])('gives %s after %i', (reason, count, step, start) => {
  expect(step(repeated(count, step, start), 'one more')).toMatchObject({
    code: 'LIMIT_EXCEEDED',
    details: { reason },
  });
});

it('leaves an evening in its place in a full season, and with the club when the season goes', () => {
  const full = repeated(EVENINGS_PER_SEASON, inSeason, WITH_SEASON);
  expect(inSeason(full, 'id3')).toEqual(full);
  expect(withoutSeason(full, 's').evenings).toEqual(
    full.evenings.map((each) => ({ ...each, seasonId: null })),
  );
});

it('does not leave a club to organisers who are banned', () => {
  const club = { ...EMPTY, organiserIds: ['ann', 'banned'] };
  const isActive = (id: string) => id !== 'banned';
  expect(removeOrganiser(club, 'ann', isActive)).toMatchObject({ details: { reason: 'LAST_ORGANISER' } });
  expect(removeOrganiser(club, 'banned', isActive)).toEqual(EMPTY);
});

it('keeps one code for each purpose, for a fortnight', () => {
  const { invitations } = unlessRefused(invite(unlessRefused(invite(EMPTY, null, 'old', 0)), null, 'new', 0));
  expect(invitations.map(({ code }) => code)).toEqual(['new']);
  expect([14 * 86_400_000 - 1, 14 * 86_400_000].map((now) => isOpen(invitations[0]!, now))).toEqual([
    true,
    false,
  ]);
});
