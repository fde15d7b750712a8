import type { Dice } from '../../../engine/dice';
import type { Content } from '../content/content';
import type { MonsterType } from '../content/creatures';
import { isCharm } from '../items/charms';
import { makeItem, rollLoot, typeWith } from '../items/loot';
import type { CaveId } from '../map/cave-map';
import { Tunnels } from '../map/routes';
import { ORIENTATIONS, Placement } from '../pieces/placement';
import { FINDS, type SetPiece } from '../pieces/set-piece';
import { type CaveData, type ItemData, Known, type State } from '../state';
import { rollMonster } from './creatures';
import { choosePiece } from './guards';

const SHRINES = [2, 3] as const;
/** The caves below that are left bare, so that a find is never quite certain. */
const BARE = 1;

/** In tunnels: what counts against a site for a shrine that would cost nothing to visit. */
const UNSUITED = 20;

const countOf = ({ plan }: SetPiece, mark: string): number => plan.join('').split(mark).length - 1;

/** Builds a cave round an unguarded piece, with its beasts and its finds. Its charms are taken from `charms`. */
function furnish(content: Content, state: State, id: CaveId, piece: SetPiece, charms: ItemData[], dice: Dice): void {
  const orientation = dice.roll(0, ORIENTATIONS - 1);
  const placement = new Placement(piece, orientation);
  const cave = state.caves[id] as CaveData;
  const notes = typeWith(content.items, 'notes');
  const find = (mark: string): ItemData => {
    if (mark === FINDS.charm) return charms.pop() as ItemData;
    return mark === FINDS.notes && notes ? makeItem(notes, dice) : rollLoot(content.items, dice);
  };
  cave.piece = { name: piece.name, orientation, annex: null };
  cave.items = placement.marks
    .filter(([, mark]) => Object.values(FINDS).includes(mark))
    .map(([at, mark]) => ({ item: find(mark), at }));
  const beasts = piece.posts.map((drawn, index) => {
    const beast = rollMonster(content.monsters.find(({ name }) => name === drawn.who) as MonsterType, content, dice);
    return Object.assign(beast, {
      id: state.creatures.length + index,
      cave: id,
      home: id,
      post: placement.postOf(drawn),
    });
  });
  state.creatures = [...state.creatures, ...beasts];
}

/** How many tunnels it adds to a tour of these caves, to take in another. */
function detourTo(tunnels: Tunnels, tour: CaveId[], cave: CaveId): number {
  const legs = tour.map((from, index) => [from, tour[(index + 1) % tour.length] as CaveId] as const);
  return Math.min(
    ...legs.map(([from, to]) => tunnels.distance(from, cave) + tunnels.distance(cave, to) - tunnels.distance(from, to)),
  );
}

/**
 * Gives the empty caves something worth a look. Shrines stand off the tour of the guards, and nearer the entrance by
 * choice, since a charm that is found late changes few plans. The old man's map shows them. Their charms are taken from `charms`.
 */
export function hideCaches(content: Content, state: State, guarded: CaveId[], charms: ItemData[], dice: Dice): void {
  const { map, items } = content;
  const tunnels = Tunnels.of(map);
  const isEmpty = (id: CaveId): boolean =>
    id !== map.entrance &&
    !state.caves[id]?.piece &&
    state.caves[id]?.items.length === 0 &&
    !state.creatures.some(({ cave, roams }) => cave === id && (!roams || guarded.includes(id)));
  const tour = [map.entrance, ...guarded];
  const remoteness = (id: CaveId): number => {
    const [detour, depth] = [detourTo(tunnels, tour, id), tunnels.distance(map.entrance, id)];
    return detour + depth + (detour === 0 || depth === 1 ? UNSUITED : 0);
  };
  const empty = dice.shuffle(Object.keys(state.caves).filter(isEmpty)).sort((a, b) => remoteness(a) - remoteness(b));

  const unguarded = content.pieces.filter(({ guards, isAnnex }) => guards.length === 0 && !isAnnex);
  const used = new Set<SetPiece>();
  const build = (id: CaveId, isWanted: (charms: number) => boolean): boolean => {
    const wanted = unguarded.filter((piece) => isWanted(countOf(piece, FINDS.charm)));
    const piece = choosePiece(wanted, used, tunnels.cave(id), dice);
    if (piece) furnish(content, state, id, piece, charms, dice);
    if (piece) used.add(piece);
    return piece !== undefined;
  };
  for (const id of empty.splice(0, dice.roll(...SHRINES))) {
    if (!build(id, (count) => count > 0 && count <= charms.length)) continue;
    const shrine = state.caves[id] as CaveData;
    shrine.known = Known.scouted;
    const offered = shrine.items
      .map(({ item }) => item.type)
      .filter((type) => items.some((one) => one.name === type && isCharm(one)));
    state.offerings = [...state.offerings, offered];
  }
  for (const id of dice.shuffle(empty).slice(BARE)) build(id, (count) => count === 0);
}
