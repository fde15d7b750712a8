import type { Dice } from '../../../engine/dice';
import { SKILLS } from '../../../engine/game';
import type { Direction } from '../../../engine/grid';
import type { Content } from '../content/content';
import { makeItem, typeWith } from '../items/loot';
import type { Cave, CaveId, CaveMap } from '../map/cave-map';
import { Tunnels } from '../map/routes';
import { siteAnnex } from '../pieces/annex';
import { frontingOn, Placement } from '../pieces/placement';
import type { SetPiece } from '../pieces/set-piece';
import type { CaveData, CavernsSetup, CreatureData, ItemData, State } from '../state';
import { rollMonster } from './creatures';

/** A piece is this many times as likely for each feature that it shares with the cave. */
const FEATURE_WEIGHT = 3;

/** One that is unused, if possible, and most likely one that suits the cave. */
export function choosePiece(
  suited: readonly SetPiece[],
  used: Set<SetPiece>,
  { features }: Cave,
  dice: Dice,
): SetPiece | undefined {
  const fresh = suited.filter((piece) => !used.has(piece));
  const weighted = (fresh.length > 0 ? fresh : suited).flatMap((piece) =>
    new Array<SetPiece>(FEATURE_WEIGHT ** piece.features.filter((feature) => features.includes(feature)).length).fill(
      piece,
    ),
  );
  return weighted.length > 0 ? dice.pick(weighted) : undefined;
}

/** Puts a guard at its post in a set piece, and returns the helpers and beasts at the other posts. */
export function castPiece(
  setup: Pick<CavernsSetup, 'skill' | 'content'>,
  placement: Placement,
  guard: CreatureData,
  firstId: number,
  dice: Dice,
): CreatureData[] {
  const { content, skill } = setup;
  const cast: CreatureData[] = [];
  for (const drawn of placement.piece.posts.filter(({ from }) => SKILLS.indexOf(from) <= SKILLS.indexOf(skill))) {
    const type = content.monsters.find(({ name }) => name === drawn.who);
    const one = type ? rollMonster(type, content, dice) : guard;
    const post = placement.postOf(drawn);
    Object.assign(one, { cave: guard.cave, home: guard.cave, post, mood: post.asleep ? 'asleep' : 'watching' });
    if (type)
      cast.push(Object.assign(one, { id: firstId + cast.length, master: type.role === 'beast' ? null : guard.id }));
  }
  return cast;
}

/** One of the helpers who carry anything has the camp's oil and food. */
function entrustStores({ items }: Content, cast: CreatureData[], dice: Dice): void {
  const bearers = cast.filter(({ carries }) => carries.length > 0);
  const food = items.filter(({ powers }) => powers.includes('food')).slice(0, 1);
  const meals = food.map(({ name }) => ({ type: name, uses: 1, worn: false }));
  if (bearers.length === 0) return;
  Object.assign(dice.pick(bearers), { laden: true, carries: [makeItem(typeWith(items, 'oil'), dice), ...meals] });
}

/** The side that a player is likeliest to come in by. */
export function homewardSide(map: CaveMap, cave: CaveId): Direction {
  const tunnels = Tunnels.of(map);
  const depth = (id: CaveId): number => tunnels.distance(map.entrance, id);
  return tunnels.from(cave).reduce((best, way) => (depth(way.to) < depth(best.to) ? way : best)).direction;
}

/** Builds the cave of each big monster that keeps watch round a set piece, with an annex. */
export function placeGuards(
  setup: Pick<CavernsSetup, 'skill' | 'content'>,
  state: State,
  guards: CreatureData[],
  dice: Dice,
): void {
  const used = new Set<SetPiece>();
  let annexes = setup.content.pieces.filter(({ isAnnex }) => isAnnex);
  for (const guard of guards) {
    if (guard.mood === 'asleep') continue;
    const piece = choosePiece(
      setup.content.pieces.filter((each) => each.guards.includes(guard.type)),
      used,
      Tunnels.of(setup.content.map).cave(guard.cave),
      dice,
    );
    if (!piece) continue;
    const [whole, annex] = siteAnnex(piece, annexes, dice) ?? [piece, null];
    const orientation = dice.pick(frontingOn(piece, homewardSide(setup.content.map, guard.cave)));
    used.add(piece);
    annexes = annexes.filter(({ name }) => name !== annex?.name);
    (state.caves[guard.cave] as CaveData).piece = { name: piece.name, orientation, annex };
    const cast = castPiece(setup, new Placement(whole, orientation), guard, state.creatures.length, dice);
    entrustStores(setup.content, cast, dice);
    state.creatures = [...state.creatures, ...cast];
  }
}

/** Each camp's guard has two charms, nearly spent, of which its slayer may keep one. They are taken from `charms`. */
export function dealSpoils(state: State, guards: CreatureData[], charms: ItemData[]): void {
  for (const guard of guards.filter(({ roams, mood }) => !roams && mood !== 'asleep')) {
    const spoils = charms.splice(0, 2).map((charm) => ({ ...charm, uses: 1 }));
    if (spoils.length < 2) return;
    guard.carries = [...guard.carries, ...spoils];
    state.offerings = [...state.offerings, spoils.map(({ type }) => type)];
  }
}
