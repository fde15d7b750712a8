import { everywhere, nowhere, union } from '../../../engine/area';
import { SIZE, squareAt } from '../../../engine/grid';
import { glowsOf, type Light, poolOf } from '../../../engine/light';
import type { Size } from '../kit/geometry';
import { Backdrop } from '../kit/layer';
import { Pane, type Place, type Surface } from '../kit/pane';
import { centred, span } from '../kit/text';
import type { Ink } from '../kit/theme';
import { CavePane } from '../panes/cave';
import type { CaveView } from '../panes/tiles';

const NAME = 'TREASURE CAVERNS';
const LETTERS: Record<string, string[]> = {
  A: ['▄▀▀▄', '█▄▄█', '█  █'],
  C: ['▄▀▀▀', '█   ', '▀▄▄▄'],
  E: ['█▀▀', '█▀▀', '█▄▄'],
  N: ['█▄ █', '█▀▄█', '█ ▀█'],
  R: ['█▀▀▄', '█▄▄▀', '█  █'],
  S: ['▄▀▀▀', '▀▀▀▄', '▄▄▄▀'],
  T: ['▀█▀', ' █ ', ' █ '],
  U: ['█  █', '█  █', '▀▄▄▀'],
  V: ['█  █', '█  █', ' ▀▄▀'],
  ' ': [' ', ' ', ' '],
};
const GLOW: Ink[] = ['lantern', 'torch', 'torchRock'];

/** A screen with the game's name at the top. Block letters make no sense in ASCII, so there it is merely spaced out. */
export function bannerLayer(surface: Surface, most?: () => Size): Backdrop {
  const block = GLOW.map((ink, row) => span([...NAME].map((letter) => LETTERS[letter]?.[row]).join(' '), ink));
  const spaced = ['', span([...NAME].join('  '), 'title'), ''];
  const rows = [...(surface.isAscii ? spaced : block), span('a lantern, a map, and a vow made in a tavern', 'quiet')];
  const layer = new Backdrop(surface, most);
  new Pane(layer.area, {
    place: { top: 1, height: rows.length },
    rows: ({ width }) => rows.map((row) => centred(row, width)),
  });
  return layer;
}

const GROUND = [
  '      #######      ',
  '   ####.....###    ',
  '  ##....,,....###  ',
  ' ##......,..|...## ',
  ' #..|...........Y# ',
  '##...............##',
  '...................',
  '##........|......##',
  ' #.~~............# ',
  ' ##~~~.....""...## ',
  '  ###~~......####  ',
  '    ####.#####     ',
  '       #.#         ',
];

/** A cave by lantern light, 40 columns by 13 rows at a scale of 1, drawn as the game draws its own. */
export function addVignette(parent: Pane, place: Place, scale: () => number): void {
  const ground = everywhere().map((_, y) => (GROUND[y] ?? '').padEnd(SIZE));
  const grid = ground.join('');
  const lantern: Light = { source: 'lantern', at: squareAt(6, 6), radius: 5 };
  const lights = [lantern, ...glowsOf(grid)];
  const unnamed = { name: '', about: '' };
  const cave: CaveView = {
    ground,
    lights,
    player: lantern.at,
    sight: lights.map((light) => poolOf(grid, light)).reduce(union),
    watched: nowhere(),
    portents: [],
    figures: [
      { ...unnamed, at: squareAt(14, 5), kind: 'monster', glyph: 'D', mood: 'asleep' },
      { ...unnamed, at: squareAt(14, 6), kind: 'treasure', glyph: '$' },
    ],
  };
  const shown = { cave, overlay: {}, focus: cave.player };
  new CavePane(
    parent,
    () => shown,
    () => ({ ...place, width: 2 * SIZE * scale(), height: GROUND.length * scale() }),
  );
}
