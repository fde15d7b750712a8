import type { Dice } from '../../../engine/dice';
import { beside, DIRECTIONS, OPPOSITE, type Square } from '../../../engine/grid';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { planMoves } from '../encounter/planning';
import { reshape } from '../encounter/reshaping';
import { redirectRunners } from '../encounter/rout';
import { footholdNear } from '../encounter/squares';
import type { CaveId } from '../map/cave-map';
import type { Tunnel } from '../map/routes';
import { Known, type Post } from '../state';
import { ofRole, rollMonster } from '../world/creatures';
import { oilThrough } from './blights';

/** The most tunnels by which the back way is longer than the shortest, and the most of its caves that flood. */
const LONGER = 4;
const FLOODED = 4;
const FALLS_A_TURN = 2;

/** A cave holds for as long as the quest needs it: to stand in, or as the only way to the player or an artefact. */
function isNeeded(delve: Delve, cave: CaveId): boolean {
  const left = delve.tunnels.without([cave]);
  return [delve.state.cave, ...delve.artefactCaves].some((each) => left.distance(delve.entrance, each) === Infinity);
}

/** Takes a cave off the map, with all that is in it. */
export function bury(delve: Delve, cave: CaveId): void {
  const { state } = delve;
  state.fallen = [...state.fallen, cave];
  state.falls = state.falls.filter((fall) => fall.cave !== cave);
  state.blights = state.blights.filter((blight) => blight.cave !== cave);
  state.creatures = state.creatures.filter((one) => one.cave !== cave);
  delve.cave(cave).items = [];
  delve.learn(cave, Known.heard);
}

/** Walls up this cave's tunnels to any that have fallen. */
export function sealTunnels(delve: Delve): void {
  const { here, state } = delve;
  const [open] = here.sides;
  const blocked = DIRECTIONS.filter((side) => here.layout.mouths[side] !== undefined && !here.sides.includes(side));
  if (blocked.length === 0) return;
  reshape(
    delve,
    blocked.map((side) => here.mouth(side)),
    'wall',
  );
  const mouths = Object.fromEntries(here.sides.map((side) => [side, here.mouth(side)]));
  here.data.layout = { ...here.layout, mouths };
  if (open && blocked.includes(state.back)) state.back = open;
  redirectRunners(delve);
}

/** Lets every cave fall whose time has come. */
export function crumble(delve: Delve): void {
  const { state } = delve;
  const caves: string[] = [];
  for (const { cave } of state.falls.filter(({ turn }) => turn <= state.turn)) {
    if (isNeeded(delve, cave)) continue;
    bury(delve, cave);
    caves.push(delve.tunnels.cave(cave).name);
  }
  if (caves.length > 0) delve.tell({ type: 'fallen', caves });
  sealTunnels(delve);
}

/** With its back to the tunnel that leads home: a keeper in the very mouth, and a minion a pace inside. */
export function postAtGate(delve: Delve, keeper: Monster): Post | undefined {
  const { data } = keeper;
  const gate = delve.tunnels.from(delve.state.cave).find(({ to }) => to === delve.entrance);
  if (!gate) return undefined;
  const facing = OPPOSITE[gate.direction];
  data.at = 0;
  const mouth = delve.here.threshold(gate.direction);
  const at = footholdNear(delve, keeper.isKeeper ? mouth : (beside(mouth, facing) as Square));
  return { at, facing, beat: [], asleep: false };
}

/** The caves from this one to each that is beside the entrance, the shortest way first. */
function waysHome({ tunnels, state, entrance }: Delve, gates: CaveId[], dice: Dice): CaveId[][] {
  return dice
    .shuffle(gates)
    .map((gate) =>
      tunnels
        .without([entrance, ...gates.filter((other) => other !== gate && other !== state.cave)])
        .path(state.cave, gate),
    )
    .filter((path) => path.length > 0)
    .sort((a, b) => a.length - b.length);
}

/** Where there is no Doom, or the tables have no keeper, a minion does its work. */
function postKeeper(delve: Delve, cave: CaveId, dice: Dice): string {
  const { content } = delve.setup;
  const keepers = delve.state.wrath.length > 0 ? ofRole(content, 'keeper') : [];
  const type = dice.pick(keepers.length > 0 ? keepers : ofRole(content, 'minion'));
  const keeper = delve.spawn({ ...rollMonster(type, content, dice), cave, mood: 'watching' });
  delve.learn(cave, Known.scouted);
  const post = cave === delve.state.cave && postAtGate(delve, keeper);
  if (post) {
    Object.assign(keeper.data, { home: cave, post, at: post.at, facing: post.facing });
    if (delve.company.length === 1) planMoves(delve);
  }
  return keeper.title;
}

/**
 * All but the shortest way home will fall, the deepest caves first, and the keeper wakes at the end of that. A back way, if
 * there is one, floods, stands just long enough, and ends at a keeper who must wade. The other caves beside the entrance fall too
 * soon to be reached.
 */
export function beginCollapse(delve: Delve, dice: Dice): void {
  const { tunnels, state, entrance } = delve;
  const gates = tunnels.from(entrance).map(({ to }: Tunnel) => to);
  const [way, ...others] = waysHome(delve, gates, dice) as [CaveId[], ...CaveId[][]];
  const gate = way.at(-1) as CaveId;
  const backWay = others.find(({ length }) => length <= way.length + LONGER) ?? [];
  const doomed = dice
    .shuffle(Object.keys(state.caves))
    .filter((cave) => ![entrance, ...state.fallen, gate, ...way.slice(1)].includes(cave))
    .sort((a, b) => tunnels.distance(entrance, b) - tunnels.distance(entrance, a));
  const turnsOf = (cave: CaveId, rank: number): number => {
    if (backWay.indexOf(cave) > 0) return backWay.indexOf(cave);
    const inOrder = 1 + Math.floor(rank / FALLS_A_TURN);
    return gates.includes(cave) ? Math.min(inOrder, tunnels.distance(state.cave, cave) - 1) : inOrder;
  };
  state.falls = doomed
    .map((cave, rank) => ({ cave, turn: state.turn + turnsOf(cave, rank) }))
    .sort((a, b) => a.turn - b.turn);
  // All water drains to the back way, so that the short one costs only its tunnels.
  const flooded = backWay.filter((cave) => !way.includes(cave)).slice(-FLOODED);
  state.blights = flooded.map((cave) => ({ cave, kind: 'flood', until: null }));
  const caves = [gate, ...backWay.slice(-1)].map((cave) => tunnels.cave(cave).name);
  const oil = oilThrough(delve, [...backWay.slice(1), entrance]);
  const who = postKeeper(delve, gate, dice);
  delve.tell({ type: 'omen', omen: 'collapse', caves, who, oil });
  for (const backGate of backWay.slice(-1)) postKeeper(delve, backGate, dice);
  crumble(delve);
}
