import type { Dice } from '../../../engine/dice';
import { isUpright, OPPOSITE } from '../../../engine/grid';
import type { GroundKind } from '../../../engine/ground';
import { GROUND } from '../../../engine/ground';
import { perObject } from '../../../engine/memo';
import type { Content } from '../content/content';
import type { CaveData } from '../state';
import { Placement } from './placement';
import { flawOfWays, GUARD, groundsOf, LARGEST_PIECE, type SetPiece } from './set-piece';

/** The digit of an annex's beast once it is joined on, which no plan can use. */
const SPARE_MARK = '0';

interface Siting {
  name: string;
  isBelow: boolean;
}

/** A guard's piece with an annex along one flank, level with the guard. An annex is drawn as if it lay above. */
export function withAnnex(piece: SetPiece, annex: SetPiece, isBelow: boolean): SetPiece {
  const guard = piece.posts.find(({ who }) => who === GUARD)?.mark ?? '';
  const column = Math.max(...piece.plan.map((row) => row.indexOf(guard)));
  const width = Math.max(...annex.plan.map((row) => row.length));
  const left = Math.max(0, Math.min(column - (width >> 1), LARGEST_PIECE - width));
  // Behind a wall it would be no use.
  const opened = (row = ''): string =>
    row.slice(0, left) +
    row.slice(left, left + width).replaceAll(GROUND.wall.mark, GROUND.floor.mark) +
    row.slice(left + width);
  const flank = isBelow ? -1 : 0;
  const plan = piece.plan.with(flank, opened(piece.plan.at(flank)));
  const rows = annex.plan.map((row) => ' '.repeat(left) + row.replace(/\d/, SPARE_MARK));
  const posts = annex.posts.map((post) => ({
    ...post,
    mark: SPARE_MARK,
    facing: isBelow && isUpright(post.facing) ? OPPOSITE[post.facing] : post.facing,
  }));
  return {
    ...piece,
    plan: isBelow ? [...plan, ...rows.toReversed()] : [...rows, ...plan],
    posts: [...piece.posts, ...posts],
  };
}

const COMMON: GroundKind[] = ['floor', 'wall', 'pillar', 'rubble', 'thicket', 'ledge'];

/** The ground and the beasts that make it what it is. */
const ideasOf = perObject((piece: SetPiece): string[] => [
  ...[...new Set(piece.plan.join(''))]
    .flatMap((mark) => groundsOf(piece, mark))
    .filter((kind) => !COMMON.includes(kind)),
  ...piece.posts.map(({ who }) => who),
]);

/** An annex with an idea that the piece lacks, on a flank where it fits and shuts nothing in. Null if there is none. */
export function siteAnnex(piece: SetPiece, annexes: readonly SetPiece[], dice: Dice): [SetPiece, Siting] | null {
  for (const annex of dice.shuffle(annexes)) {
    const isNew = !ideasOf(annex).some((idea) => ideasOf(piece).includes(idea));
    if (!isNew || piece.plan.length + annex.plan.length > LARGEST_PIECE) continue;
    const isBelow = dice.chance(50);
    const whole = withAnnex(piece, annex, isBelow);
    if (!flawOfWays(whole)) return [whole, { name: annex.name, isBelow }];
  }
  return null;
}

/** A cave's set piece as it lies there, annex and all. */
export function placementIn({ pieces }: Content, { piece }: CaveData): Placement | undefined {
  const [found, annex] = [piece, piece?.annex].map((each) => pieces.find(({ name }) => name === each?.name));
  if (!piece || !found) return undefined;
  return new Placement(annex ? withAnnex(found, annex, piece.annex?.isBelow === true) : found, piece.orientation);
}
