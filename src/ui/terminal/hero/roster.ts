import { FileFault } from '../../../engine/faults';
import { ATTRIBUTES } from '../../../engine/hero';
import { capitalise, signed } from '../../../engine/words';
import { talentWords } from '../../../heroes/gift-words';
import { Interview } from '../../../heroes/interview';
import type { Sheet } from '../../../heroes/sheet';
import { type Labelled, levelRaceClassOf, vitalsOf } from '../../../heroes/sheet-words';
import { loadRulebook } from '../../../storage/chr-files';
import { listHeroes, type SavedHero } from '../../../storage/heroes';
import { randomSeed } from '../../../storage/new-setup';
import { tellingFaults } from '../kit/dialogs';
import { Backdrop } from '../kit/layer';
import { choose, type Option, Selection } from '../kit/list';
import type { Terminal } from '../kit/terminal';
import { bar, type Row, span } from '../kit/text';
import { generateHero, type HeroResult } from './generator';
import { showSaved } from './saved-hero';
import { inkFor } from './score-table';

/** A hero in brief, to stand beside a list. */
export function heroCard(sheet: Sheet): Row[] {
  const scores = ATTRIBUTES.map((attribute) => {
    const [score, modifier] = [sheet.scores[attribute], sheet.modifiers[attribute]];
    return [
      span(capitalise(attribute), attribute === sheet.primary ? 'title' : 'plain'),
      span(`${score}`.padStart(4), 'strong'),
      span(`${signed(modifier).padStart(4)}  `, inkFor(modifier)),
      ...bar(score, 20, 20, modifier === 0 ? 'plain' : inkFor(modifier)),
    ];
  });
  const vitals = [...vitalsOf(sheet), ...talentWords(sheet).map(({ kind, name }): Labelled => [kind, name])].map(
    ([label, value]) => [span(label.padEnd(13), 'quiet'), span(value, 'place')],
  );
  return [span(sheet.name, 'title'), capitalise(levelRaceClassOf(sheet)), '', ...scores, '', ...vitals];
}

function rosterChoices(chrFolder?: string): Option<SavedHero | FileFault | 'new'>[] {
  const { heroes, faults } = listHeroes(chrFolder);
  const detail =
    'Choose a level, a race, a class and a way to roll. Use the hero at your own table, or in either game.';
  return [
    { label: 'Roll a new hero', detail, value: 'new' },
    ...heroes.map((saved) => ({ label: saved.sheet.name, detail: heroCard(saved.sheet), value: saved })),
    ...faults.map((fault) => ({ label: '(a damaged file)', detail: fault.message, value: fault })),
  ];
}

/** The saved heroes and the way to a new one. Returns when the player leaves, or takes a hero into a game. */
export async function heroRoster(terminal: Terminal, chrFolder?: string): Promise<Required<HeroResult> | undefined> {
  let index = 0;
  for (;;) {
    const choices = rosterChoices(chrFolder);
    const selection = new Selection(choices, Math.min(index, choices.length - 1));
    const choice = await choose(terminal, 'Heroes', selection);
    index = selection.index;
    if (!choice) return undefined;
    if (choice instanceof FileFault) continue;
    const result = await tellingFaults(terminal, new Backdrop(terminal.display), 'Heroes', () =>
      choice === 'new'
        ? generateHero(terminal, new Interview(loadRulebook(chrFolder), {}, randomSeed()))
        : showSaved(terminal, choice, chrFolder),
    );
    if (result?.game) return { hero: result.hero, game: result.game };
  }
}
