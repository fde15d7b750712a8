import type { Dice } from '../../../engine/dice';
import type { Delve } from '../delve';
import { areShieldsUp, shieldOf } from '../encounter/shields';
import type { Rising } from '../events';
import { makeItem, rollLoot, typeWith } from '../items/loot';
import type { CaveId } from '../map/cave-map';
import { Known } from '../state';
import { ofRole, rollMonster } from '../world/creatures';
import { beginCollapse, bury, sealTunnels } from './collapse';
import { isOffered } from './finds';

const FLOODED = 3;
const PATROL = 2;
/** After a cave-in, the caves that were beside it are still within so many tunnels of each other. */
const WAY_ROUND = 4;

/** The caves on the shortest way to the nearest artefact that is still to be had, or else home. */
export function wayAhead(delve: Delve): CaveId[] {
  const { tunnels, state } = delve;
  const [goal = delve.entrance] = delve.artefactCaves
    .filter((cave) => cave !== state.cave)
    .sort((a, b) => tunnels.distance(state.cave, a) - tunnels.distance(state.cave, b));
  return tunnels.path(state.cave, goal).slice(1);
}

/** Doom leaves the guards' caves alone, so that their puzzles stand as they were made. */
export const isOpenToChange = (delve: Delve, cave: CaveId): boolean =>
  cave !== delve.entrance &&
  cave !== delve.state.cave &&
  !delve.state.fallen.includes(cave) &&
  !delve.artefactCaves.includes(cave) &&
  !delve.creatures.some(({ data, isBig }) => isBig && (data.home ?? data.cave) === cave);

/** Where a change would be felt: on the player's way first, and then nearest first. */
function sitesFor(delve: Delve, dice: Dice): CaveId[] {
  const ahead = wayAhead(delve);
  const remoteness = (cave: CaveId): number =>
    ahead.includes(cave) ? 0 : delve.tunnels.distance(delve.state.cave, cave);
  return dice
    .shuffle(Object.keys(delve.state.caves))
    .filter((cave) => isOpenToChange(delve, cave))
    .sort((a, b) => remoteness(a) - remoteness(b));
}

function canCaveIn(delve: Delve, cave: CaveId): boolean {
  const { tunnels, entrance, state } = delve;
  const left = tunnels.without([entrance, cave]);
  const beside = tunnels.from(cave).map(({ to }) => to);
  return (
    beside.every((one) => beside.every((other) => left.distance(one, other) <= WAY_ROUND)) &&
    !delve.cave(cave).items.some((lying) => isOffered(delve, lying.item)) &&
    !state.creatures.some((one) => one.heading === cave || (one.roams && one.cave === cave))
  );
}

/** Each changes the caverns, and returns the caves that the player is told of: none, if there was nothing to change. */
const CHANGES: Record<Rising, (delve: Delve, sites: CaveId[], dice: Dice) => CaveId[]> = {
  flood({ state, tunnels }, sites): CaveId[] {
    const caves = sites.filter((cave) => tunnels.distance(sites[0] as CaveId, cave) <= 1).slice(0, FLOODED);
    state.blights = [...state.blights, ...caves.map((cave) => ({ cave, kind: 'flood' as const, until: null }))];
    return caves;
  },
  patrol(delve, sites, dice): CaveId[] {
    const { content } = delve.setup;
    const minions = ofRole(content, 'minion');
    const strongest = minions.reduce((best, type) => (type.level > best.level ? type : best));
    const caves = sites.filter((cave) => delve.creaturesIn(cave).every((one) => one.isBeast)).slice(0, PATROL);
    for (const cave of caves) {
      delve.spawn({ ...rollMonster(strongest, content, dice), cave, roams: true, spotted: true, rest: 2 });
    }
    return caves;
  },
  wings({ dragon, player }): CaveId[] {
    if (!dragon || player.canFaceDragon) return [];
    Object.assign(dragon.data, { rest: 0, spotted: true });
    return [dragon.data.cave];
  },
  'cave-in'(delve, sites): CaveId[] {
    const cave = sites.find((each) => canCaveIn(delve, each));
    if (!cave) return [];
    bury(delve, cave);
    sealTunnels(delve);
    return [cave];
  },
  bounty({ creatures }): CaveId[] {
    const hunters = creatures.filter((one) => one.has('stalks'));
    for (const { data } of hunters) data.spotted = true;
    return [...new Set(hunters.map(({ data }) => data.cave))];
  },
  windfall(delve, sites, dice): CaveId[] {
    const { items } = delve.setup.content;
    const ahead = wayAhead(delve);
    const cave = sites.find((each) => !ahead.includes(each) && delve.tunnels.distance(delve.state.cave, each) > 1);
    if (!cave) return [];
    const oil = typeWith(items, 'oil');
    const finds = [makeItem(oil, dice), makeItem(oil, dice), rollLoot(items, dice)];
    delve.cave(cave).items = [...delve.cave(cave).items, ...finds.map((item) => ({ item, at: null }))];
    delve.learn(cave, Known.scouted);
    return [cave];
  },
};

function change(delve: Delve, omen: Rising, dice: Dice): boolean {
  const caves = CHANGES[omen](delve, sitesFor(delve, dice), dice).map((cave) => delve.tunnels.cave(cave).name);
  if (caves.length > 0) delve.tell({ type: 'omen', omen, caves, who: delve.dragon?.title ?? '' });
  return caves.length > 0;
}

/** An artefact has been lifted for the first time. */
export function raiseDoom(delve: Delve, artefact: string): void {
  const { state, wrath } = delve;
  const omen = state.omens[state.lifted.length];
  state.lifted = [...state.lifted, artefact];
  const doom = state.lifted.length;
  if (delve.wrath > wrath) delve.tell({ type: 'doom', doom, wound: delve.wrath });
  const isAxe = areShieldsUp(delve.tuning, delve.types, [artefact]);
  if (isAxe && delve.holders.some((one) => shieldOf(one) > 0)) delve.tell({ type: 'shields' });
  const dice = delve.dice('omen', doom);
  if (omen === 'collapse') beginCollapse(delve, dice);
  else if (omen && !change(delve, omen, dice)) change(delve, 'patrol', dice);
}
