import type { Ticket } from './queue';

/** The largest group that the ticket's holder could sit down with, they included. People come before bots. */
export function companyFor(ticket: Ticket, waiting: Ticket[]): Ticket[] {
  const people = waiting.filter(({ isBot }) => !isBot);
  const mixed = waiting.filter(({ isBot, withBots }) => isBot || withBots);
  if (ticket.isBot) return mixed;
  return ticket.withBots && mixed.length > people.length ? mixed : people;
}
