// Whom a typed name means. The search, chat, the page, MCP and the command line all go by this.
import { isSamePlayer, searchForm, shownName } from './names.js';
import type { Person } from './types.js';

/** A word ends at anything but a letter or a digit, so "Sam🔥" and "@sam" have the word "sam". */
const wordsIn = (form: string): string => form.match(/[\p{L}\p{M}\p{N}]+/gu)?.join(' ') ?? form;

/** Those who match the text, in a list for each way of matching, the best first and mere parts last. */
export function rankedMatches<Who extends Person>(text: string, people: Who[]): Who[][] {
  const sought = searchForm(text);
  const words = wordsIn(sought);
  // "Sam🔥" and "C++" are not simply Sam and C.
  const symbols = sought.match(/\p{S}/gu) ?? [];
  // A board shows a namesake as "Ana (…4821)".
  const [, namesake, ending = ''] = /^(.+) \(\.*(.+)\)$/.exec(sought) ?? [];
  const ways: ((who: Who, name: string, id: string) => boolean)[] = [
    (who) => isSamePlayer(who.player, text),
    (_, name, id) => name === sought || id === sought || (name === namesake && id.endsWith(ending)),
    // The marks of a sentence, as in "@Bo?", do not make a whole name into a first name.
    (_, name, id) => symbols.length === 0 && (name === words || id === words),
    (_, name) =>
      ` ${wordsIn(name)} `.includes(` ${words} `) && symbols.every((sign) => name.includes(sign)),
    (_, name, id) => name.includes(sought) || name.includes(words) || id.includes(sought),
  ];
  const ranks = ways.map((): Who[] => []);
  for (const who of people) {
    const [name, id] = [searchForm(shownName(who)), searchForm(who.player ?? '')];
    ranks[ways.findIndex((matches) => matches(who, name, id))]?.push(who);
  }
  return ranks;
}

/** The best matches, and the one who is `meant` if there is no need to ask. */
export function whoIsMeant<Who extends Person>(
  text: string,
  people: Who[],
): { meant: Who | undefined; candidates: Who[] } {
  const ranks = rankedMatches(text, people);
  const candidates = ranks.find((rank) => rank.length > 0) ?? [];
  const isSure = candidates.length === 1 && candidates !== ranks.at(-1);
  return { meant: isSure ? candidates[0] : undefined, candidates };
}
