import { type Area, squaresOf } from '../../../engine/area';
import { beside, DIRECTIONS, type Direction, SIZE, type Square, squareAt, squaredDistance } from '../../../engine/grid';
import { GROUND, type GroundKind, kindOf } from '../../../engine/ground';
import { LIGHT_SOURCES, type Light, type LightSource } from '../../../engine/light';
import { memoized } from '../../../engine/memo';
import { type Figure, isCreature, type Preview, type View } from '../../../engine/view';
import type { Ink, Wash } from '../kit/theme';
import {
  FACINGS,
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

/** All that is drawn on one square. Squares that look alike share a tile, so one whose tile is the same needs no painting. */
export interface Tile {
  readonly kind: GroundKind;
  /** Two columns. */
  readonly ground: Glyph;
  readonly wash: Wash;
  readonly mark?: Glyph;
  readonly figure?: Glyph;
  /** Beside a figure, if it has any. */
  readonly mood?: Glyph;
  /** The sign of a creature that looks this way from the next square, where its ground leaves no room for it. */
  readonly facing?: Glyph;
  readonly isCreature: boolean;
  /** What each effect has made of it. */
  readonly variants: Map<Effect, Tile>;
}

/** How something changes a tile. Each is made once, since a tile's variants are found by it. */
type Effect = (tile: Tile, isAscii: boolean) => Partial<Tile>;

function effectsBy<Key extends string>(keys: readonly Key[], effectOf: (key: Key) => Effect): Record<Key, Effect> {
  return Object.fromEntries(keys.map((key) => [key, effectOf(key)])) as Record<Key, Effect>;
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

function unlitTile(kind: GroundKind, isAscii: boolean): Tile {
  const text = kind === 'wall' && !isAscii ? UNLIT_WALL : groundGlyphs(kind, isAscii);
  const ground: Glyph = { text, ink: GROUND_LOOKS[kind][2] ?? (ROCKS.includes(kind) ? 'unlitRock' : 'unlit') };
  // With every key from the start: V8 makes a new hidden class each time that a spread copy gains one.
  const unmarked = { mark: undefined, figure: undefined, mood: undefined, facing: undefined };
  return { kind, ground, wash: 'page', ...unmarked, isCreature: false, variants: new Map() };
}

/** Whether it has no rule to show. */
export const isBare = ({ kind }: Tile): boolean => kind === 'floor' || kind === 'unknown';

const isWarning = ({ wash }: Tile): boolean => wash === 'blow' || wash === 'watched';

const LIT = effectsBy(LIGHT_SOURCES, (source) => ({ kind }, isAscii) => {
  if (kind === 'unknown') return {};
  const ink = GROUND_LOOKS[kind][2] ?? (ROCKS.includes(kind) ? ON_ROCK[source] : source);
  return { ground: { text: groundGlyphs(kind, isAscii), ink }, wash: source };
});

const marked =
  (mark: FloorMark, way?: Direction): Effect =>
  ({ kind, wash }, isAscii) => {
    if (ROCKS.includes(kind)) return {};
    const glyph = { text: markGlyph(mark, isAscii, way), ink: MARKS[mark].ink };
    return { mark: glyph, wash: mark === 'blow' || mark === 'watched' ? mark : wash };
  };
const MARKED = effectsBy(MARK_KINDS, marked);
const STEPPED_ON = effectsBy(DIRECTIONS, (way) => marked('step', way));

/** By a figure's glyph, its sign, 1 if it is a creature, and its ink, run together. */
const occupiedBy = memoized(256, (look): Effect => {
  const ink = look.slice(3) as Ink;
  const mood = look[1] === ' ' ? undefined : { text: look.charAt(1), ink };
  return () => ({ figure: { text: look.charAt(0), ink }, mood, isCreature: look[2] === '1' });
});

const FACED = effectsBy(DIRECTIONS, (way) => ({ mark }) => {
  const isPressing = mark?.ink === MARKS.blow.ink || mark?.ink === MARKS.step.ink;
  return isPressing ? {} : { facing: { text: FACINGS[way], ink: 'monster' } };
});

const PLAYER: Effect = (tile) => ({
  figure: { text: '@', ink: isWarning(tile) ? 'alert' : 'player' },
  mood: undefined,
  isCreature: true,
});

// A warning matters more than the extent of anything.
const SHADED = effectsBy(
  ['range', 'earshot'],
  (wash) => (tile) => (isWarning(tile) || tile.wash === 'highlit' ? {} : { wash }),
);
const HIGHLIT: Effect = () => ({ wash: 'highlit' });
const FLOWN_OVER: Effect = () => ({ mark: { text: FLIGHT, ink: 'strong' }, facing: undefined });
const ENDED_ON: Effect = (_tile, isAscii) => ({
  mark: { text: markGlyph('goal', isAscii), ink: 'strong' },
  wash: 'highlit',
  facing: undefined,
});
const HEARING: Effect = ({ figure }) => ({ figure: figure && { ...figure, ink: 'chosen' } });

/** Rock with nothing but rock round it is left out, so that a cave shows as its outline. */
function isBuried(ground: string[], x: number, y: number): boolean {
  const { mark } = GROUND.wall;
  for (let row = y - 1; row <= y + 1; row++) {
    for (let column = x - 1; column <= x + 1; column++) if ((ground[row]?.[column] ?? mark) !== mark) return false;
  }
  return true;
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

/** Turns views into tiles. */
export class TileBuilder {
  private readonly bare: Partial<Record<GroundKind, Tile>> = {};
  private readonly unlit: Tile[] = [];
  private ground: string[] = [];
  private tiles: Tile[] = [];

  constructor(private readonly isAscii: boolean) {}

  tilesOf(cave: CaveView, overlay: Overlay): readonly Tile[] {
    if (cave.ground !== this.ground) this.survey(cave.ground);
    this.tiles = this.unlit.slice();
    this.addLight(cave);
    this.addMarks(cave);
    this.addFigures(cave);
    this.addOverlay(overlay);
    return this.tiles;
  }

  /** Only the rows at or beside a change are looked at again. */
  private survey(ground: string[]): void {
    const hasChanged = (y: number): boolean => ground[y] !== this.ground[y];
    for (let y = 0; y < SIZE; y++) {
      if (!hasChanged(y - 1) && !hasChanged(y) && !hasChanged(y + 1)) continue;
      for (let x = 0; x < SIZE; x++) {
        const seen = kindOf(ground[y]?.[x] ?? '');
        const kind = seen === 'wall' && isBuried(ground, x, y) ? 'unknown' : seen;
        this.bare[kind] ??= unlitTile(kind, this.isAscii);
        this.unlit[squareAt(x, y)] = this.bare[kind];
      }
    }
    this.ground = ground;
  }

  private addLight({ sight, lights }: CaveView): void {
    if (lights.every(({ source }) => source === 'lantern')) this.applyOver(sight, LIT.lantern);
    else for (const square of squaresOf(sight)) this.apply(square, LIT[lightOn(lights, square)]);
  }

  private addMarks(cave: CaveView): void {
    for (const { at, mark, way } of marksOf(cave).reverse())
      this.apply(at, mark === 'step' && way ? STEPPED_ON[way] : MARKED[mark]);
  }

  private addFigures({ figures, player }: CaveView): void {
    // Creatures stand on top of whatever lies under them.
    for (const figure of figures) if (!isCreature(figure)) this.addFigure(figure);
    for (const figure of figures) if (isCreature(figure)) this.addFigure(figure);
    this.apply(player, PLAYER);
  }

  private addFigure(figure: Figure): void {
    const { at, mood, facing } = figure;
    this.apply(at, occupiedBy(figureGlyph(figure) + moodSign(figure) + Number(isCreature(figure)) + figureInk(figure)));
    const tile = this.tiles[at];
    if (mood === 'watching' && facing && tile && !isBare(tile)) this.apply(beside(at, facing) ?? at, FACED[facing]);
  }

  private addOverlay({ range, preview, highlit }: Overlay): void {
    if (range) this.applyOver(range, SHADED.range);
    if (highlit !== undefined) this.apply(highlit, HIGHLIT);
    if (!preview) return;
    this.applyOver(preview.earshot, SHADED.earshot);
    this.applyOver(preview.struck, HIGHLIT);
    for (const square of preview.path) this.apply(square, FLOWN_OVER);
    for (const square of preview.ends) this.apply(square, ENDED_ON);
    for (const square of preview.hearers) this.apply(square, HEARING);
  }

  private applyOver(area: Area, effect: Effect): void {
    const squares = squaresOf(area);
    for (let i = 0; i < squares.length; i++) this.apply(squares[i] as Square, effect);
  }

  private apply(square: Square, effect: Effect): void {
    const tile = this.tiles[square];
    if (!tile) return;
    this.tiles[square] = tile.variants.getOrInsertComputed(effect, () => ({
      ...tile,
      ...effect(tile, this.isAscii),
      variants: new Map(),
    }));
  }
}
