import type { Ticket } from './queue';

/** The largest group that the ticket's holder could sit down with, they included. People come before bots. */
export function companyFor(ticket: Ticket, waiting: Ticket[]): Ticket[] {
  if (ticket.rated) return waiting.filter(({ rated, isBot }) => rated && isBot === ticket.isBot);
  const unrated = waiting.filter(({ rated }) => !rated);
  const people = unrated.filter(({ isBot }) => !isBot);
  const mixed = unrated.filter(({ isBot, withBots }) => isBot || withBots);
  if (ticket.isBot) return mixed;
  return ticket.withBots && mixed.length > people.length ? mixed : people;
}
