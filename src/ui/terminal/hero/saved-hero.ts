import { isRefusal } from '../../../engine/game';
import { promotion } from '../../../heroes/advancement';
import type { Sheet } from '../../../heroes/sheet';
import { combatFiguresOf, type Labelled, listsOf, vitalsOf } from '../../../heroes/sheet-words';
import { loadRulebook } from '../../../storage/chr-files';
import { deleteHero, renameHero, type SavedHero, updateHero } from '../../../storage/heroes';
import { confirm, tell } from '../kit/dialogs';
import type { Layer } from '../kit/layer';
import type { Terminal } from '../kit/terminal';
import { type Hint, hanging, type Row, span } from '../kit/text';
import { askName, type HeroResult, succeeds } from './generator';
import { DIALOG_WIDTH, placeIncreases } from './increases-dialog';
import { GAME_HINTS, GAME_KEYS, SheetPage } from './sheet-page';

const HINTS: Hint[] = [
  ['N', 'rename', 'n'],
  ['L', 'level up', 'l'],
  ...GAME_HINTS,
  ['X', 'delete', 'x'],
  ['Esc', 'back', 'escape'],
];

const figuresOf = (sheet: Sheet): Labelled[] => [...vitalsOf(sheet), ...combatFiguresOf(sheet)];

/** What a level brings. */
function gains(before: Sheet, after: Sheet): Row[] {
  const [figures, lists] = [new Map(figuresOf(before)), new Map(listsOf(before))];
  const changed = figuresOf(after).filter(([label, value]) => value !== figures.get(label));
  const added = listsOf(after).map(
    ([label, items]): Labelled => [label, items.filter((item) => !lists.get(label)?.includes(item)).join(', ')],
  );
  const rows = [...changed.map(([label, value]): Labelled => [label, `${figures.get(label)} → ${value}`]), ...added]
    .filter(([, text]) => text !== '')
    .flatMap(([label, text]) => hanging([span(` ${label}`.padEnd(21), 'quiet')], span(text, 'good'), DIALOG_WIDTH));
  return [...rows, ''];
}

/** The hero a level higher, or undefined if the player thinks better of it. */
async function promoted(
  terminal: Terminal,
  under: Layer,
  sheet: Sheet,
  chrFolder?: string,
): Promise<Sheet | undefined> {
  const step = promotion(sheet, loadRulebook(chrFolder));
  if (isRefusal(step)) return void (await tell(terminal, under, 'Level up', step.refused));
  const summary = (after: Sheet): Row[] => gains(sheet, after);
  const placed = await placeIncreases(terminal, under, { ...step, title: `Level ${sheet.level + 1}`, summary });
  return placed && step.sheet(placed);
}

/** A saved hero's sheet, and all that can be done with it. */
export async function showSaved(
  terminal: Terminal,
  hero: SavedHero,
  chrFolder?: string,
): Promise<HeroResult | undefined> {
  let [saved, news] = [hero, ''];
  const page = new SheetPage(terminal.display, () => saved.sheet, { hints: HINTS, news: () => span(news, 'good') });
  const rename = async (): Promise<void> => {
    const name = await askName(terminal, page.layer, saved.sheet.name);
    if (name) [saved, news] = [renameHero(saved, name), 'Renamed.'];
  };
  const levelUp = async (): Promise<void> => {
    const sheet = await promoted(terminal, page.layer, saved.sheet, chrFolder);
    if (sheet) [saved, news] = [updateHero(saved, sheet), `Saved at level ${sheet.level}.`];
  };
  for (;;) {
    const key = await page.key(terminal);
    const game = GAME_KEYS[key];
    if (game || key === 'escape') return { hero: saved.sheet, game };
    if (key === 'n' || key === 'l') await succeeds(terminal, page.layer, key === 'n' ? rename : levelUp);
    if (key === 'x' && (await confirm(terminal, page.layer, `Delete ${saved.sheet.name} for good?`))) {
      deleteHero(saved);
      return undefined;
    }
  }
}
