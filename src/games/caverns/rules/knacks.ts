import { type Area, areaOf, holds, overlap, squaresOf, union } from '../../../engine/area';
import { isEdge, neighboursOf, type Square, wayTowards } from '../../../engine/grid';
import { kindAt } from '../../../engine/ground';
import type { Knack } from '../../../engine/hero';
import type { Offer } from '../../../engine/view';
import { capitalise } from '../../../engine/words';
import { CAVERNS_KNACKS } from '../../../heroes/knacks';
import type { Delve } from '../delve';
import { groundWhere, under } from '../encounter/areas';
import { LINGER, rouse, sendTo, turnTo } from '../encounter/attention';
import { afflict, LASTS, maulAll } from '../encounter/harm';
import { CRASH_REACH } from '../encounter/hazards';
import { reshape } from '../encounter/reshaping';
import { lineFrom } from '../encounter/squares';
import { ABILITIES, type Ability, abilityActions, dazzling, ON_OPEN_GROUND, onTheUnwary, victimAt } from './abilities';
import type { CaveAction } from './verb';

// A hero's knack is an ability, as a charm's is, with a few uses in place of a drawback.

const onAFoe = under((one) => one.isHostile);
const ON_A_FOE = { suits: onAFoe, needs: 'a foe' };
const onAFoeThatCanMove = under((one) => one.isHostile && !one.isSenseless && one.data.snared === 0);

const lineBeyond = ({ grid, state }: Delve, at: Square, most: number): Square[] =>
  lineFrom(grid, at, wayTowards(state.player.at, at), most);

const isFloor = ({ grid }: Delve, square: Square): boolean => kindAt(grid, square) === 'floor';
const pillars = groundWhere((grid, square) => kindAt(grid, square) === 'pillar');

function canTopple(delve: Delve): Area {
  const besideFoes = squaresOf(onAFoe(delve)).flatMap(neighboursOf);
  return union(pillars(delve), areaOf(besideFoes.filter((square) => kindAt(delve.grid, square) === 'wall')));
}

/** A wall only sheds its face, so no new way is opened through the rock. */
function topple(delve: Delve, at: Square): void {
  const isWhole = holds(pillars(delve), at);
  const fall = isWhole ? lineBeyond(delve, at, CAVERNS_KNACKS.topple.amount) : neighboursOf(at);
  reshape(
    delve,
    [...(isWhole ? [at] : []), ...fall.filter((square) => !isEdge(square) && isFloor(delve, square))],
    'rubble',
  );
  maulAll(delve, fall, 'rockfall', LASTS.rockfall);
  delve.noises.push({ at, reach: CRASH_REACH, draws: 'nearest' });
}

/** The helpers are struck first, so that they don't hear its shout. */
function challenge(delve: Delve, at: Square): void {
  const foe = victimAt(delve, at);
  const helpers = delve.company.filter(({ data }) => data.master === foe.data.id);
  for (const helper of helpers) afflict(delve, helper, 'dazed', CAVERNS_KNACKS.challenge.amount);
  rouse(delve, foe, delve.state.player.at);
}

function pin(delve: Delve, at: Square): void {
  const foe = victimAt(delve, at);
  afflict(delve, foe, 'snared', CAVERNS_KNACKS.pin.amount);
  if (!foe.isAlert) turnTo(foe, delve.state.player.at);
}

function dread(delve: Delve, at: Square): void {
  const foe = victimAt(delve, at);
  sendTo(foe, lineBeyond(delve, at, CAVERNS_KNACKS.dread.amount).at(-1) ?? at, LINGER.noise);
  Object.assign(foe.data, { intent: null, facing: wayTowards(delve.state.player.at, at) });
  delve.tell({ type: 'cowed', foe: foe.title });
}

function light(delve: Delve, at: Square): void {
  dazzling(1, CAVERNS_KNACKS.light.amount)(delve, at);
  if (isFloor(delve, at)) reshape(delve, [at], 'fungus');
}

const KNACKS: Record<Knack, Omit<Ability, 'range'>> = {
  topple: { suits: canTopple, needs: 'a pillar, or a wall beside a foe', act: topple },
  voice: {
    ...ON_OPEN_GROUND,
    passesWalls: true,
    act: ({ noises }, at) => void noises.push({ at, reach: CAVERNS_KNACKS.voice.amount, draws: 'helpers' }),
  },
  hush: ABILITIES.lull,
  thicket: ABILITIES.sprout,
  shove: { ...ABILITIES.gust, ...ON_A_FOE },
  leap: ABILITIES.blink,
  challenge: { ...ON_A_FOE, act: challenge },
  pin: { ...ON_A_FOE, act: pin },
  swap: {
    ...ABILITIES.swap,
    suits: (delve) => overlap(onTheUnwary(delve), ABILITIES.swap.suits(delve)),
    needs: "a foe who isn't alert or the Keeper, and whom you could walk to",
  },
  kindle: ABILITIES.kindle,
  dread: { suits: onAFoeThatCanMove, needs: "a foe who isn't dazed, dazzled or snared", act: dread },
  light: { ...ON_OPEN_GROUND, act: light },
};

const offerFor = (knack: Knack): Offer & { label: string } => ({
  command: `use ${knack}`,
  label: `${capitalise(knack)} knack`,
  detail: CAVERNS_KNACKS[knack].about,
});

export const knackListing = ({ setup: { hero } }: Delve): Offer[] => (hero?.knack ? [offerFor(hero.knack)] : []);

/** None is offered in an empty cave, where it could only be wasted. */
export function knackActions(delve: Delve): CaveAction[] {
  const knack = delve.setup.hero?.knack;
  if (!knack || delve.state.player.knacks === 0 || delve.company.length === 0) return [];
  const { range } = CAVERNS_KNACKS[knack];
  return abilityActions(delve, { ...KNACKS[knack], range }, offerFor(knack), (run) => void run.state.player.knacks--);
}

/** Why the knack can't be used, if the words name it. */
export function knackRefusal({ setup, state }: Delve, words: string): string | null {
  const knack = setup.hero?.knack;
  if (!knack || words.split(' ')[0] !== knack) return null;
  return state.player.knacks === 0 ? 'Your knack is spent.' : `Not here. ${CAVERNS_KNACKS[knack].about}`;
}
