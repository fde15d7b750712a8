export const SIZE = 20;
export const SQUARES = SIZE * SIZE;

/** A square's number, counted in reading order from the north-west corner. */
export type Square = number;

/** The terrain of every square, one character each, in reading order. */
export type Grid = string;

export const Terrain = {
  unknown: ' ',
  /** In views only: the outer wall, where it is neither seen nor felt yet and so might be a door. */
  edge: ':',
  wall: '#',
  pillar: '|',
  floor: '.',
  rubble: ',',
  water: '~',
  fungus: '"',
  door: '+',
} as const;

export const TERRAIN_NAMES: Record<string, string> = Object.fromEntries(
  Object.entries(Terrain).map(([name, mark]) => [mark, name]),
);

export const DIRECTIONS = ['north', 'south', 'east', 'west'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const OPPOSITE: Record<Direction, Direction> = { north: 'south', south: 'north', east: 'west', west: 'east' };

export const isDirection = (word: string): word is Direction => (DIRECTIONS as readonly string[]).includes(word);
export const isUpright = (direction: Direction): boolean => direction === 'north' || direction === 'south';
// rot-js hands over floats, whose remainders are several times slower to take.
export const squareAt = (x: number, y: number): Square => (y * SIZE + x) | 0;
export const xOf = (square: Square): number => square % SIZE;
export const yOf = (square: Square): number => (square / SIZE) | 0;
export const isInside = (x: number, y: number): boolean => x >= 0 && y >= 0 && x < SIZE && y < SIZE;
export const isEdge = (square: Square): boolean => xOf(square) % (SIZE - 1) === 0 || yOf(square) % (SIZE - 1) === 0;

/** The next square that way, or null past the edge. */
export function beside(square: Square, direction: Direction): Square | null {
  switch (direction) {
    case 'north':
      return square >= SIZE ? square - SIZE : null;
    case 'south':
      return square < SQUARES - SIZE ? square + SIZE : null;
    case 'east':
      return xOf(square) < SIZE - 1 ? square + 1 : null;
    case 'west':
      return xOf(square) > 0 ? square - 1 : null;
  }
}

/** Steps between two squares, were nothing in the way. */
export const stepsApart = (a: Square, b: Square): number => Math.abs(xOf(a) - xOf(b)) + Math.abs(yOf(a) - yOf(b));

/** Whether a square stops both feet and light. Unknown ground isn't solid: nobody knows yet. */
export function isSolid(grid: Grid, square: Square): boolean {
  const terrain = grid[square];
  return terrain === Terrain.wall || terrain === Terrain.pillar;
}

export const rowsOf = (grid: Grid): string[] =>
  Array.from({ length: SIZE }, (_, y) => grid.slice(y * SIZE, (y + 1) * SIZE));

/** Where one square lies from another, such as "2 north, 3 east". */
export function bearing(from: Square, to: Square): string {
  const south = yOf(to) - yOf(from);
  const east = xOf(to) - xOf(from);
  const legs = [
    south !== 0 && `${Math.abs(south)} ${south > 0 ? 'south' : 'north'}`,
    east !== 0 && `${Math.abs(east)} ${east > 0 ? 'east' : 'west'}`,
  ];
  return legs.filter(Boolean).join(', ') || 'here';
}
