import { DIRECTIONS, type Direction, OPPOSITE } from '../../../engine/grid';
import type { CaveId, CaveMap, Flaw } from './cave-map';

type Picture = readonly string[];
type Spot = readonly [row: number, column: number];

const STEP: Record<Direction, Spot> = { north: [-1, 0], south: [1, 0], east: [0, 1], west: [0, -1] };
const LINE_ENDS: Record<string, readonly Direction[]> = {
  '-': ['east', 'west'],
  '|': ['north', 'south'],
  '+': DIRECTIONS,
  '<': ['east'],
  '>': ['west'],
};

const markAt = (picture: Picture, spot: Spot): string => picture[spot[0]]?.[spot[1]] ?? ' ';
const next = (spot: Spot, way: Direction): Spot => [spot[0] + STEP[way][0], spot[1] + STEP[way][1]];
const isCave = (mark: string): boolean => mark >= 'A' && mark <= 'T';
const endsOf = (mark: string): readonly Direction[] => (isCave(mark) ? DIRECTIONS : (LINE_ENDS[mark] ?? []));

/** Whether the mark at a spot joins the next one that way. */
export function joins(picture: Picture, spot: Spot, way: Direction): boolean {
  return (
    endsOf(markAt(picture, spot)).includes(way) && endsOf(markAt(picture, next(spot, way))).includes(OPPOSITE[way])
  );
}

/** Follows the line that leaves a cave, to the cave where it ends. A broken or forked line leads nowhere. */
function trace(picture: Picture, start: Spot, side: Direction, traced: Set<string>): CaveId | undefined {
  let spot = start;
  let way: Direction | undefined = side;
  while (way && joins(picture, spot, way)) {
    spot = next(spot, way);
    traced.add(String(spot));
    const mark = markAt(picture, spot);
    if (isCave(mark)) return mark;
    if (mark === '<' || mark === '>') {
      spot = [spot[0], picture[spot[0]]?.indexOf(mark === '<' ? '>' : '<') ?? -1];
    } else if (mark === '+') {
      const back: Direction = OPPOSITE[way];
      const onward: Direction[] = DIRECTIONS.filter((arm) => arm !== back && joins(picture, spot, arm));
      if (onward.length < 3) way = onward.length === 1 ? onward[0] : undefined;
    }
  }
  return undefined;
}

function markProblem(picture: Picture, spot: Spot): string | undefined {
  const mark = markAt(picture, spot);
  const row = picture[spot[0]] ?? '';
  const column = spot[1];
  if (isCave(mark)) {
    const isFirst = picture.findIndex((other) => other.includes(mark)) === spot[0] && row.indexOf(mark) === column;
    return isFirst ? undefined : `the picture shows cave ${mark} twice`;
  }
  if (!LINE_ENDS[mark])
    return `column ${column + 1} of the picture is not a space, a letter from A to T, or one of - | + < >`;
  const isWrapped = /^ *<[^<>]*> *$/.test(row);
  return '<>'.includes(mark) && !isWrapped ? 'a row that wraps round must start with < and end with >' : undefined;
}

/** The first place where the picture and the caves' exits disagree. */
export function pictureFlaw({ picture, caves }: CaveMap): Flaw | undefined {
  const spots = picture
    .flatMap((marks, row) => Array.from(marks, (_, column): Spot => [row, column]))
    .filter((spot) => markAt(picture, spot) !== ' ');
  for (const spot of spots) {
    const problem = markProblem(picture, spot);
    if (problem) return { at: ['picture', spot[0]], problem };
  }
  const undrawn = caves.find(({ id }) => !picture.some((row) => row.includes(id)));
  if (undrawn) return { at: ['picture'], problem: `the picture doesn't show cave ${undrawn.id}` };

  const traced = new Set<string>();
  for (const spot of spots.filter((each) => isCave(markAt(picture, each)))) {
    const cave = caves.find(({ id }) => id === markAt(picture, spot));
    const side = cave && DIRECTIONS.find((way) => trace(picture, spot, way, traced) !== cave.exits[way]);
    if (!side) continue;
    const [drawn, written] = [trace(picture, spot, side, traced), cave.exits[side]];
    const shown = drawn ? `a line ${side} to ${drawn}` : `no unbroken line ${side}`;
    const listed = written ? `its ${side} exit is ${written}` : `it has no ${side} exit`;
    return { at: ['picture', spot[0]], problem: `cave ${cave.id}: the picture shows ${shown}, but ${listed}` };
  }
  const loose = spots.find((spot) => !traced.has(String(spot)));
  return (
    loose && { at: ['picture', loose[0]], problem: `the line in column ${loose[1] + 1} of the picture joins no caves` }
  );
}
