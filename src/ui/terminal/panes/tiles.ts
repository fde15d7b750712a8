import { type Area, holds, squaresOf } from '../../../engine/area';
import { ALL_SQUARES, type Direction, isInside, SQUARES, type Square, squareAt, xOf, yOf } from '../../../engine/grid';
import { type GroundKind, kindAt } from '../../../engine/ground';
import type { Light, LightSource } from '../../../engine/light';
import { memoized } from '../../../engine/memo';
import type { Figure, Preview, View } from '../../../engine/view';
import { isCreature } from '../../walking';
import type { Ink, Wash } from '../kit/theme';
import {
  FLIGHT,
  figureGlyph,
  GROUND_LOOKS,
  groundGlyphs,
  MARK_KINDS,
  MARKS,
  type Mark,
  markGlyph,
  moodSign,
} from './glyphs';

export type Cave = Pick<View, 'ground' | 'sight' | 'light' | 'lights' | 'watched' | 'portents' | 'player' | 'figures'>;

/** What a screen draws over the cave. */
export interface Overlay {
  /** While aiming, the squares that can be aimed at. */
  range?: Area;
  preview?: Preview;
  /** The square being looked or aimed at. */
  picked?: Square;
  /** In a fight, whoever has just been struck. */
  struck?: Square;
}

export interface Glyph {
  text: string;
  ink: Ink;
}

/** All that is drawn on one square. */
export interface Tile {
  kind: GroundKind;
  /** Two columns. */
  ground: Glyph;
  wash: Wash;
  mark?: Glyph;
  figure?: Glyph;
  /** Beside a figure, if it has any. */
  mood?: Glyph;
  isCreature?: boolean;
}

/** Light has one shade on the floor and a darker one on rock, since every change of shade is sent at every step. */
const ON_ROCK: Record<LightSource, Ink> = {
  lantern: 'lanternRock',
  torch: 'torchRock',
  brazier: 'brazierRock',
  fire: 'fireRock',
  fungus: 'fungusRock',
  magic: 'magicRock',
};

const AROUND = [-1, 0, 1].flatMap((east) => [-1, 0, 1].map((south) => [east, south] as const));

/** Rock with nothing but rock round it is left out, so that a cave shows as its outline. */
const drawnKinds = memoized(4, (grid): GroundKind[] =>
  ALL_SQUARES.map((square) => {
    const kind = kindAt(grid, square);
    const isRock = ([east, south]: readonly [number, number]): boolean => {
      const [x, y] = [xOf(square) + east, yOf(square) + south];
      return !isInside(x, y) || kindAt(grid, squareAt(x, y)) === 'wall';
    };
    return kind === 'wall' && AROUND.every(isRock) ? 'unknown' : kind;
  }),
);

/** The colour of the light that falls most strongly on a square. */
function lightOn(lights: readonly Light[], square: Square, isRock: boolean): Ink {
  let [source, least]: [LightSource, number] = ['lantern', Infinity];
  for (const light of lights) {
    const reach = ((xOf(light.at) - xOf(square)) ** 2 + (yOf(light.at) - yOf(square)) ** 2) / (light.radius + 1) ** 2;
    if (reach < least) [source, least] = [light.source, reach];
  }
  return isRock ? ON_ROCK[source] : source;
}

function groundTiles({ ground, sight, lights, player, light }: Cave, isAscii: boolean): Tile[] {
  // A view from the first rules lists no lights, and one by no light at all still shows what is within reach.
  const shining: readonly Light[] = lights.length > 0 ? lights : [{ source: 'lantern', at: player, radius: light }];
  return drawnKinds(ground.join('')).map((kind, square) => {
    const isLit = kind !== 'unknown' && holds(sight, square);
    const isRock = kind === 'wall' || kind === 'pillar' || kind === 'edge';
    const ink = GROUND_LOOKS[kind][2] ?? (isLit ? lightOn(shining, square, isRock) : isRock ? 'unlitRock' : 'unlit');
    const text = kind === 'wall' && !isLit && !isAscii ? '▒▒' : groundGlyphs(kind, isAscii);
    return { kind, ground: { text, ink }, wash: isLit ? 'lit' : 'page' };
  });
}

/** Each marked square's marks, the most pressing first. */
export function marksOf({ watched, portents }: Cave): { at: Square; mark: Mark; way?: Direction; by?: string }[] {
  const all = [
    ...portents.map(({ kind, ...rest }) => ({ ...rest, mark: kind as Mark })),
    ...squaresOf(watched).map((at) => ({ at, mark: 'watched' as Mark })),
  ];
  return all.sort((a, b) => MARK_KINDS.indexOf(a.mark) - MARK_KINDS.indexOf(b.mark));
}

function addMarks(tiles: Tile[], cave: Cave, isAscii: boolean): void {
  for (const { at, mark, way } of marksOf(cave)) {
    const tile = tiles[at];
    if (!tile || tile.kind === 'wall' || tile.kind === 'pillar' || tile.kind === 'edge') continue;
    tile.mark ??= { text: markGlyph(mark, isAscii, way), ink: MARKS[mark].ink };
    if (mark === 'blow' || (mark === 'watched' && tile.wash !== 'blow')) tile.wash = mark;
  }
}

function addFigures(tiles: Tile[], { figures, player }: Cave): void {
  const stand = (figure: Figure): void => {
    const sign = moodSign(figure);
    Object.assign(tiles[figure.at] ?? {}, {
      figure: { text: figureGlyph(figure), ink: figure.kind },
      mood: sign === ' ' ? undefined : { text: sign, ink: figure.kind },
      isCreature: isCreature(figure),
    });
  };
  // Creatures stand on top of whatever lies under them.
  for (const figure of figures) if (!isCreature(figure)) stand(figure);
  for (const figure of figures) if (isCreature(figure)) stand(figure);
  Object.assign(tiles[player] ?? {}, { figure: { text: '@', ink: 'player' }, mood: undefined, isCreature: true });
}

function addOverlay(tiles: Tile[], { range, preview, picked, struck }: Overlay): void {
  const tileAt = (square: Square): Partial<Tile> => tiles[square] ?? {};
  for (let square = 0; range && square < SQUARES; square++) {
    const tile = tiles[square] as Tile;
    if (holds(range, square) && tile.kind === 'floor') tile.ground = { ...tile.ground, ink: 'cue' };
  }
  for (const square of [picked, struck]) if (square !== undefined) tileAt(square).wash = 'struck';
  if (!preview) return;
  for (const square of squaresOf(preview.earshot))
    if (tileAt(square).kind !== 'unknown' && square !== picked) tileAt(square).wash = 'earshot';
  for (const square of preview.path) tileAt(square).mark = { text: FLIGHT, ink: 'strong' };
  for (const square of squaresOf(preview.struck)) tileAt(square).wash = 'struck';
  for (const square of preview.hearers) {
    const tile = tileAt(square);
    if (tile.figure) tile.figure = { ...tile.figure, ink: 'chosen' };
  }
}

export function tilesOf(cave: Cave, overlay: Overlay, isAscii: boolean): Tile[] {
  const tiles = groundTiles(cave, isAscii);
  addMarks(tiles, cave, isAscii);
  addFigures(tiles, cave);
  addOverlay(tiles, overlay);
  return tiles;
}
