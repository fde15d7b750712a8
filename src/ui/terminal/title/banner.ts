import { everywhere, nowhere } from '../../../engine/area';
import { SIZE, squareAt } from '../../../engine/grid';
import { fieldOfView } from '../../../engine/sight';
import { type Box, type Canvas, type Point, span } from '../kit/canvas';
import type { Ink } from '../kit/theme';
import { type Cave, paintCave } from '../panes/cave';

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
const GLOW: Ink[] = ['rock0', 'rock1', 'rock2'];

/** The game's name, three rows tall. Block letters make no sense in ASCII, so there it is merely spaced out. */
export function paintName(canvas: Canvas, box: Box, y: number, ascii: boolean): void {
  const rows = GLOW.map((ink, row) => span([...NAME].map((letter) => LETTERS[letter]?.[row]).join(' '), ink));
  const spaced = [span(''), span([...NAME].join('  '), 'title')];
  for (const [i, row] of (ascii ? spaced : rows).entries()) canvas.centre(box, y + i, row);
}

const GROUND = [
  '      #######      ',
  '   ####.....###    ',
  '  ##....,,....###  ',
  ' ##......,..|...## ',
  ' #..|............# ',
  '##...............##',
  '...................',
  '##........|......##',
  ' #.~~............# ',
  ' ##~~~.....""...## ',
  '  ###~~......####  ',
  '    ####.#####     ',
  '       #.#         ',
];

function vignette(): Cave {
  const ground = everywhere().map((_, y) => (GROUND[y] ?? '').padEnd(SIZE));
  const [player, light] = [squareAt(7, 6), 6];
  const unnamed = { name: '', about: '' };
  return {
    ground,
    player,
    light,
    sight: fieldOfView(ground.join(''), player, light),
    watched: nowhere(),
    figures: [
      { ...unnamed, at: squareAt(12, 5), kind: 'monster', glyph: 'D', mood: 'asleep' },
      { ...unnamed, at: squareAt(12, 6), kind: 'treasure', glyph: '$' },
    ],
  };
}

/** A cave by lantern light, 38 columns by 13 rows, drawn as the game draws its own. */
export const paintVignette = (canvas: Canvas, origin: Point): void => paintCave(canvas, origin, vignette());
