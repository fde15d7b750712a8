import type { Hero } from '../../../engine/hero';
import { DEFAULT_NAME, nameProblem } from '../../../engine/run/setup';
import { listHeroes } from '../../../storage/heroes';
import { loadProfile, remember } from '../../../storage/profile';
import { heroCard } from '../hero/roster';
import { ask } from '../kit/dialogs';
import type { Layer } from '../kit/layer';
import { choose, Selection } from '../kit/list';
import type { Terminal } from '../kit/terminal';
import { bannerLayer } from './banner';

/** Asks for a name, with the last one used as the suggestion, and remembers it. */
export async function askName(terminal: Terminal, under?: Layer): Promise<string | undefined> {
  const suggestion = loadProfile().name ?? DEFAULT_NAME;
  const name = await ask(terminal, under ?? bannerLayer(terminal.display), {
    title: 'What is your name?',
    suggestion,
    problemWith: nameProblem,
  });
  if (name !== undefined) remember({ name });
  return name;
}

export const hasHeroes = (): boolean => listHeroes().heroes.length > 0;

/** A saved hero, null for none, or undefined if the player backs out. */
export function askHero(terminal: Terminal): Promise<Hero | null | undefined> {
  const heroes = listHeroes().heroes.map(({ sheet }) => ({ label: sheet.name, detail: heroCard(sheet), value: sheet }));
  const nobody = { label: 'No hero', detail: 'Go as yourself. Runs with a hero are ranked apart.', value: null };
  return choose<Hero | null>(terminal, 'Who goes down?', new Selection([nobody, ...heroes]));
}
