import { type Area, squaresOf } from '../../../engine/area';
import { type Direction, SIZE, type Square, squareAt, squaredDistance, xOf, yOf } from '../../../engine/grid';
import { GROUND, type GroundKind, kindOf } from '../../../engine/ground';
import type { Light, LightSource } from '../../../engine/light';
import { isCreature, type Preview, type View } from '../../../engine/view';
import type { Ink, Wash } from '../kit/theme';
import {
  FLIGHT,
  type FloorMark,
  figureGlyph,
  figureInk,
  GROUND_LOOKS,
  groundGlyphs,
  MARK_KINDS,
  MARKS,
  markGlyph,
  moodSign,
  UNLIT_WALL,
} from './glyphs';

export type CaveView = Pick<View, 'ground' | 'sight' | 'lights' | 'watched' | 'portents' | 'player' | 'figures'>;

/** What a screen draws over the cave. */
export interface Overlay {
  /** While aiming, the squares that can be aimed at. */
  range?: Area;
  preview?: Preview;
  /** The square being looked or aimed at, or whoever has just been struck. */
  highlit?: Square;
}

export interface Glyph {
  text: string;
  ink: Ink;
}

/** All that is drawn on one square. None is ever changed, so a square whose tile is the same one needs no painting. */
export interface Tile {
  readonly kind: GroundKind;
  /** Two columns. */
  readonly ground: Glyph;
  readonly wash: Wash;
  readonly mark?: Glyph;
  readonly figure?: Glyph;
  /** Beside a figure, if it has any. */
  readonly mood?: Glyph;
  readonly isCreature?: boolean;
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

const ROCKS: GroundKind[] = ['wall', 'pillar', 'edge'];
const AROUND = [-1, 0, 1].flatMap((east) => [-1, 0, 1].map((south) => [east, south] as const));

/** Bare ground, by one light or by none. */
function groundTile(kind: GroundKind, source: LightSource | null, isAscii: boolean): Tile {
  const isRock = ROCKS.includes(kind);
  const lit = source && (isRock ? ON_ROCK[source] : source);
  const text = kind === 'wall' && !source && !isAscii ? UNLIT_WALL : groundGlyphs(kind, isAscii);
  const ink = GROUND_LOOKS[kind][2] ?? lit ?? (isRock ? 'unlitRock' : 'unlit');
  const wash = source && kind !== 'unknown' ? source : 'page';
  // With every key from the start: V8 makes a new hidden class each time that a spread copy gains one.
  return { kind, ground: { text, ink }, wash, mark: undefined, figure: undefined, mood: undefined, isCreature: false };
}

/** Rock with nothing but rock round it is left out, so that a cave shows as its outline. */
function isBuried(ground: string[], square: Square): boolean {
  const { mark } = GROUND.wall;
  return AROUND.every(([east, south]) => (ground[yOf(square) + south]?.[xOf(square) + east] ?? mark) === mark);
}

/** The light that falls most strongly on a square. The player always sees a little, as if by a lantern. */
function lightOn(lights: readonly Light[], square: Square): LightSource {
  let source: LightSource = 'lantern';
  let least = Infinity;
  for (const light of lights) {
    const reach = squaredDistance(light.at, square) / (light.radius + 1) ** 2;
    if (reach >= Math.min(1, least)) continue;
    least = reach;
    source = light.source;
  }
  return source;
}

interface Marked {
  at: Square;
  mark: FloorMark;
  way?: Direction;
  by?: string;
}

/** Each marked square's marks, the most pressing first. */
export function marksOf({ watched, portents }: CaveView): Marked[] {
  const marks: Marked[] = [];
  for (const mark of MARK_KINDS) {
    if (mark === 'watched') for (const at of squaresOf(watched)) marks.push({ at, mark });
    else for (const { at, kind, way, by } of portents) if (kind === mark) marks.push({ at, mark, way, by });
  }
  return marks;
}

function change(tiles: Tile[], square: Square, changes: (tile: Tile) => Partial<Tile> | false): void {
  const tile = tiles[square];
  const made = tile && changes(tile);
  if (made) tiles[square] = { ...tile, ...made };
}

const isWarning = ({ wash }: Tile): boolean => wash === 'blow' || wash === 'watched';

function addMarks(tiles: Tile[], cave: CaveView, isAscii: boolean): void {
  for (const { at, mark, way } of marksOf(cave).reverse()) {
    const glyph = { text: markGlyph(mark, isAscii, way), ink: MARKS[mark].ink };
    change(
      tiles,
      at,
      ({ kind, wash }) =>
        !ROCKS.includes(kind) && { mark: glyph, wash: mark === 'blow' || mark === 'watched' ? mark : wash },
    );
  }
}

function addFigures(tiles: Tile[], { figures, player }: CaveView): void {
  // Creatures stand on top of whatever lies under them.
  for (const figure of [...figures.filter((each) => !isCreature(each)), ...figures.filter(isCreature)]) {
    const [sign, ink] = [moodSign(figure), figureInk(figure)];
    const mood = sign === ' ' ? undefined : { text: sign, ink };
    change(tiles, figure.at, () => ({
      figure: { text: figureGlyph(figure), ink },
      mood,
      isCreature: isCreature(figure),
    }));
  }
  change(tiles, player, (tile) => ({
    figure: { text: '@', ink: isWarning(tile) ? 'alert' : 'player' },
    mood: undefined,
    isCreature: true,
  }));
}

function addOverlay(tiles: Tile[], { range, preview, highlit }: Overlay): void {
  const shade = (area: Area | undefined, wash: Wash): void => {
    // A warning matters more than the extent of anything.
    for (const square of area ? squaresOf(area) : [])
      change(tiles, square, (tile) => (wash === 'highlit' || !isWarning(tile)) && { wash });
  };
  shade(range, 'range');
  shade(preview?.earshot, 'earshot');
  shade(preview?.struck, 'highlit');
  if (highlit !== undefined) change(tiles, highlit, () => ({ wash: 'highlit' }));
  for (const square of preview?.path ?? []) change(tiles, square, () => ({ mark: { text: FLIGHT, ink: 'strong' } }));
  for (const square of preview?.hearers ?? [])
    change(tiles, square, ({ figure }) => ({ figure: figure && { ...figure, ink: 'chosen' } }));
}

/** Turns views into tiles, and gives the same tile for the same bare ground. */
export class TileBuilder {
  private readonly bare: Partial<Record<GroundKind, Partial<Record<LightSource | 'none', Tile>>>> = {};
  private readonly unlit: Tile[] = [];
  private ground: string[] = [];

  constructor(private readonly isAscii: boolean) {}

  tilesOf(cave: CaveView, overlay: Overlay): Tile[] {
    this.survey(cave.ground);
    const tiles = this.unlit.slice();
    for (const square of squaresOf(cave.sight))
      tiles[square] = this.bareTile((tiles[square] as Tile).kind, lightOn(cave.lights, square));
    addMarks(tiles, cave, this.isAscii);
    addFigures(tiles, cave);
    addOverlay(tiles, overlay);
    return tiles;
  }

  /** Only the rows at or beside a change are looked at again. */
  private survey(ground: string[]): void {
    const hasChanged = (y: number): boolean => ground[y] !== this.ground[y];
    for (let y = 0; y < SIZE; y++) {
      if (!hasChanged(y - 1) && !hasChanged(y) && !hasChanged(y + 1)) continue;
      for (let x = 0; x < SIZE; x++) {
        const kind = kindOf(ground[y]?.[x] ?? '');
        const isDrawn = kind !== 'wall' || !isBuried(ground, squareAt(x, y));
        this.unlit[squareAt(x, y)] = this.bareTile(isDrawn ? kind : 'unknown', null);
      }
    }
    this.ground = ground;
  }

  private bareTile(kind: GroundKind, source: LightSource | null): Tile {
    this.bare[kind] ??= {};
    const byLight = this.bare[kind];
    byLight[source ?? 'none'] ??= groundTile(kind, source, this.isAscii);
    return byLight[source ?? 'none'] as Tile;
  }
}
