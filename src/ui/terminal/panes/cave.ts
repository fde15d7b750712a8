import { holds } from '../../../engine/area';
import { SIZE, type Square, squareAt, xOf, yOf } from '../../../engine/grid';
import { GROUND } from '../../../engine/ground';
import type { Mood, View } from '../../../engine/view';
import type { Canvas, Point } from '../kit/canvas';
import type { Ink } from '../kit/theme';

/** A square is two columns wide, so that the grid looks square. */
export const CAVE_WIDTH = 2 * SIZE;

export type Cave = Pick<View, 'ground' | 'sight' | 'light' | 'watched' | 'player' | 'figures'>;

/** How each terrain is drawn in the light, and from memory. */
const LOOKS: Record<string, [lit: string, remembered: string, ink?: Ink]> = {
  [GROUND.edge.mark]: ['░░', '░░'],
  [GROUND.wall.mark]: ['▓▓', '▒▒'],
  [GROUND.pillar.mark]: ['()', '()'],
  [GROUND.floor.mark]: ['· ', '· '],
  [GROUND.rubble.mark]: [',;', ', '],
  [GROUND.water.mark]: ['~~', '~ ', 'water'],
  [GROUND.fungus.mark]: ['""', '" ', 'fungus'],
  [GROUND.door.mark]: ['+ ', '+ '],
};

const MOODS: Record<Mood, string> = { asleep: 'z', watching: '?', searching: '?', alert: '!' };
const WATCHED = '×';

export const pointOf = (origin: Point, square: Square): Point => ({
  x: origin.x + 2 * xOf(square),
  y: origin.y + yOf(square),
});

/** Few shades, because every square that changes shade is sent to the terminal again at each step. */
function litInk({ player, light }: Cave, x: number, y: number, isRock: boolean): Ink {
  const reach = ((x - xOf(player)) ** 2 + (y - yOf(player)) ** 2) / Math.max(2, light) ** 2;
  if (!isRock) return reach < 0.3 ? 'floor0' : 'floor1';
  return reach < 0.3 ? 'rock0' : reach < 0.65 ? 'rock1' : 'rock2';
}

function paintGround(canvas: Canvas, origin: Point, cave: Cave, x: number, y: number): void {
  const terrain = cave.ground[y]?.[x] ?? GROUND.unknown.mark;
  const square = squareAt(x, y);
  const look = LOOKS[terrain];
  const isRock = terrain === GROUND.wall.mark || terrain === GROUND.pillar.mark || terrain === GROUND.edge.mark;
  const isWatched = !isRock && holds(cave.watched, square);
  if (!look && !isWatched) return;

  const isLit = holds(cave.sight, square);
  const glyphs = look?.[isLit ? 0 : 1] ?? '  ';
  const remembered = isRock ? 'rememberedRock' : 'remembered';
  const ink = isWatched ? 'watched' : isLit ? (look?.[2] ?? litInk(cave, x, y, isRock)) : remembered;
  const wash = isLit ? 'glow' : 'page';
  // The mark leaves room for rubble and water to show beside it.
  const [first, second] = isWatched ? [WATCHED, terrain === GROUND.floor.mark ? ' ' : glyphs[0]] : glyphs;
  canvas.put(origin.x + 2 * x, origin.y + y, first as string, ink, wash);
  canvas.put(origin.x + 2 * x + 1, origin.y + y, second as string, ink, wash);
}

/** Warm light that fades with distance, cold grey for remembered ground, and nothing beyond. */
export function paintCave(canvas: Canvas, origin: Point, cave: Cave): void {
  for (let y = 0; y < SIZE; y++) for (let x = 0; x < SIZE; x++) paintGround(canvas, origin, cave, x, y);

  const stand = (square: Square, glyph: string, beside: string, ink: Ink): void => {
    const { x, y } = pointOf(origin, square);
    const wash = holds(cave.sight, square) ? 'glow' : 'page';
    canvas.write(x, y, { text: glyph + beside, tone: ink }, 2, wash);
  };
  // Whatever has a mood stands on top of whatever lies under it.
  for (const { at, glyph, kind, mood } of cave.figures) if (!mood) stand(at, glyph, ' ', kind);
  for (const { at, glyph, kind, mood } of cave.figures) if (mood) stand(at, glyph, MOODS[mood], kind);
  stand(cave.player, '@', ' ', 'player');
}
