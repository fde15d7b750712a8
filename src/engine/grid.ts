export const SIZE = 20;
export const SQUARES = SIZE * SIZE;

/** A square's number, counted in reading order from the north-west corner. */
export type Square = number;

/** The ground of every square, one character each, in reading order. */
export type Grid = string;

export const DIRECTIONS = ['north', 'south', 'east', 'west'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const OPPOSITE: Record<Direction, Direction> = { north: 'south', south: 'north', east: 'west', west: 'east' };

export const isDirection = (word: string): word is Direction => (DIRECTIONS as readonly string[]).includes(word);
/** By its name or its initial. */
export const directionNamed = (word: string | undefined): Direction | undefined =>
  DIRECTIONS.find((direction) => word === direction || word === direction[0]);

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

/** The square of the straight distance, for comparing. */
export const squaredDistance = (a: Square, b: Square): number => (xOf(a) - xOf(b)) ** 2 + (yOf(a) - yOf(b)) ** 2;

export const isInLine = (a: Square, b: Square): boolean => xOf(a) === xOf(b) || yOf(a) === yOf(b);

/** A square that is not on the edge, and the eight round it. */
export const blockAround = (square: Square): Square[] =>
  [-SIZE, 0, SIZE].flatMap((row) => [-1, 0, 1].map((column) => square + row + column));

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

export const ALL_SQUARES: readonly Square[] = Array.from({ length: SQUARES }, (_, square) => square);

const neighbours = new Array<Square[] | undefined>(SQUARES);

export function neighboursOf(square: Square): readonly Square[] {
  neighbours[square] ??= DIRECTIONS.flatMap((way) => beside(square, way) ?? []);
  return neighbours[square];
}

/** The way that leads most directly from one square to another. A tie goes east or west. */
export function wayTowards(from: Square, to: Square): Direction {
  const [east, south] = [xOf(to) - xOf(from), yOf(to) - yOf(from)];
  if (Math.abs(south) > Math.abs(east)) return south > 0 ? 'south' : 'north';
  return east > 0 ? 'east' : 'west';
}
