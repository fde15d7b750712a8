import { gameOf } from '../../../games/catalogue';
import { loadProfile } from '../../../storage/profile';
import { fits, type Size, SMALLEST } from '../kit/geometry';
import type { Backdrop, Layer } from '../kit/layer';
import { List, Selection } from '../kit/list';
import { Pane, type Surface } from '../kit/pane';
import type { Terminal } from '../kit/terminal';
import { centred, clip, type Hint, hintRow, span } from '../kit/text';
import { offerLessons } from '../lessons/offer';
import type { ExitMessage } from '../play-runs';
import { addVignette, bannerLayer } from './banner';
import { Menu, type MenuEntry } from './menu';

const HINTS: Hint[] = [
  ['↑↓', 'move'],
  ['←→', 'skill level', 'right'],
  ['Enter', 'choose', 'enter'],
  ['Q', 'quit', 'q'],
];

/** Narrower than the screen, so that a pitch breaks into even lines. */
const PITCH_WIDTH = 64;
/** With this much room, the picture is twice the size. */
const LARGE: Size = { width: 120, height: 37 };

function titleLayer(surface: Surface, selection: Selection<unknown>, feats: string[]): Layer {
  const isLarge = (): boolean => fits(layer.root.size, LARGE);
  const layer: Backdrop = bannerLayer(surface, () => (isLarge() ? LARGE : SMALLEST));
  addVignette(layer.area, { left: 3, top: 6 }, () => (isLarge() ? 2 : 1));
  new Pane(layer.area, {
    place: { left: 3, right: 37, bottom: 3, height: 2 },
    rows: ({ width }) => feats.map((feat) => centred(span(clip(feat, width), 'good'), width)),
  });
  // The fullest menu needs the row under the banner too.
  const top = selection.options.length < 15 ? 6 : 5;
  layer.focus = new List(layer.area, selection, () => ({
    right: 3,
    top: isLarge() ? 12 : top,
    width: 32,
    height: 21 - top,
  }));
  new Pane(layer.area, {
    place: { bottom: 1, height: 2 },
    wash: 'band',
    rows: ({ width }) =>
      selection
        .detailRows(typeof selection.current?.detail === 'string' ? PITCH_WIDTH : width)
        .map((row) => centred(row, width)),
  });
  new Pane(layer.area, { place: { bottom: 0, height: 1 }, rows: ({ width }) => [centred(hintRow(HINTS), width)] });
  return layer;
}

/** The first screen, and the one that every other leads back to. */
export async function titleScreen(terminal: Terminal): Promise<ExitMessage> {
  const selection = new Selection<MenuEntry['value']>([]);
  let layer: Layer;
  const menu = new Menu(terminal, () => layer);
  /** After a run it points at Continue if there is one, or else at the game last played. */
  const rebuilt = (isReturning: boolean): Layer => {
    const [actions, choices] = menu.entries();
    const lastPlayed = gameOf(loadProfile().game ?? 'caverns').title;
    selection.options = [...actions, ...choices.map((choice, index) => ({ ...choice, startsGroup: index === 0 }))];
    if (isReturning)
      selection.index = actions.findIndex(({ label }) => label.startsWith('Continue') || label === lastPlayed);
    return titleLayer(terminal.display, selection, menu.feats);
  };
  let exitMessage: ExitMessage = { lines: [] };
  layer = rebuilt(true);
  await menu.attempt(() => offerLessons(terminal, layer));
  for (;;) {
    const key = await terminal.key(layer);
    if (key.toLowerCase() === 'q') return exitMessage;
    if (key === 'left' || key === 'right') {
      menu.shiftSkill(key === 'left' ? -1 : 1);
      layer = rebuilt(false);
    } else if (selection.press(key) && selection.current) {
      const outcome = await menu.attempt(selection.current.value);
      exitMessage = outcome ?? exitMessage;
      layer = rebuilt(outcome !== undefined);
    }
  }
}
