import { nowhere } from '../../src/engine/area';
import { rowsOf, SIZE } from '../../src/engine/grid';
import { kindOf } from '../../src/engine/ground';
import type { Figure, View } from '../../src/engine/view';

/** A view of a drawn room, with nothing in it but the player. Marks that are no kind of ground are floor to `find`. */
export function drawnView(picture: string, parts: Partial<View> = {}) {
  const rows = picture.trim().split('\n');
  const marked = Array.from({ length: SIZE }, (_, y) => (rows[y]?.trim() ?? '').padEnd(SIZE, '#')).join('');
  const find = (mark: string) => marked.indexOf(mark);
  const grid = marked.replace(/\S/g, (mark) => (kindOf(mark) === 'unknown' ? '.' : mark));
  const view: View = {
    outcome: 'playing',
    ending: null,
    place: { name: 'The Cell', description: 'Bare.' },
    ground: rowsOf(grid),
    sight: nowhere(),
    light: 2,
    lights: [],
    watched: nowhere(),
    portents: [],
    odds: null,
    player: find('@'),
    figures: [],
    meters: [],
    stats: [],
    pack: { entries: [], limit: null },
    chart: { small: [], large: [], landmarks: [], caption: '' },
    notices: [],
    question: null,
    counter: null,
    offers: [],
    ...parts,
  };
  return { view, find };
}

export const figure = (name: string, at: number, parts: Partial<Figure> = {}): Figure => ({
  at,
  kind: 'monster',
  glyph: name[0],
  name,
  about: '',
  ...parts,
});
