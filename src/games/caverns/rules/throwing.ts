import { rangeFrom, whyOutOfAim, whyUnsuited } from '../../../engine/aim';
import { type Area, around, holds, overlap } from '../../../engine/area';
import { ALL_SQUARES, type Square, wayTowards } from '../../../engine/grid';
import { groundAt, isOpen, kindAt } from '../../../engine/ground';
import { withPools } from '../../../engine/light';
import { memoized } from '../../../engine/memo';
import { traitAmount } from '../../../heroes/traits';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import { aimableIn, bareFloor, groundWhere, openGround, vacant } from '../encounter/areas';
import { LINGER, rouse } from '../encounter/attention';
import { behavioursOf } from '../encounter/habits';
import { afflict, LASTS } from '../encounter/harm';
import { canBeKnocked, ignite, knock } from '../encounter/hazards';
import { lure, tempt } from '../encounter/hearing';
import { lightsIn } from '../encounter/perception';
import { cover, reshape } from '../encounter/reshaping';
import { floorAround, isDry, splashOf } from '../encounter/squares';
import { spendMove } from '../encounter/time';
import { fallsFor } from '../encounter/word';
import { typeWith } from '../items/loot';
import type { Power } from '../items/powers';
import type { Reason } from '../questions';
import type { ItemData } from '../state';
import { type CaveAction, type CaveVerb, selfHarmOf, whileTrading } from './verb';

export const THROW_RANGE = 6;
const TOOL_RANGE = 4;
/** With the lantern doused, only what stands in some other light can be hit from further off. */
const DARK_RANGE = 4;
export const STONE_REACH = 4;
export const THROWN_GOLD = 5;
export const THROWN_OIL = 10;
export const SMOKE_MOVES = 8;

/** Something that can be thrown. */
interface Missile {
  name: string;
  range: number;
  isAtHand(delve: Delve): boolean;
  /** How it reads in a list, and what it would do. */
  label(delve: Delve): string;
  detail(delve: Delve): string;
  /** Where it could be aimed, were all in range. */
  suits(delve: Delve): Area;
  /** The same in words, to follow "It needs". */
  needs: string;
  /** Pays for it, and lets it land. */
  land(delve: Delve, at: Square): void;
}

const ON_EMPTY_GROUND = { suits: vacant(openGround), needs: 'open ground with nobody on it' };

function strikeWithStone(delve: Delve, victim: Monster): void {
  for (const { struck } of behavioursOf(victim)) struck?.(delve, victim);
  if (victim.isRunner) afflict(delve, victim, 'dazed', LASTS.stone);
  if (!victim.isHostile || victim.isAlert || victim.isSenseless) return;
  // It saw where that came from.
  const { at } = delve.state.player;
  if (fallsFor(delve, victim, 'stones')) lure(delve, victim, at, 'noise', LINGER.noise);
  else rouse(delve, victim, at);
}

function throwStone(delve: Delve, at: Square): void {
  const { player } = delve.state;
  const victim = delve.creatureAt(at);
  player.stones--;
  if (canBeKnocked(delve.grid, at)) knock(delve, at, wayTowards(player.at, at));
  else if (victim) strikeWithStone(delve, victim);
  else delve.noises.push({ at, reach: STONE_REACH, draws: 'nearest', isStone: true });
}

function throwOil(delve: Delve, at: Square): void {
  const { grid } = delve;
  const slick = floorAround(grid, at);
  const isNearFlame = (square: Square): boolean =>
    splashOf(square).some((each) => kindAt(grid, each) === 'fire') || delve.creatureAt(square)?.isAflame === true;
  delve.loseOil(THROWN_OIL);
  reshape(delve, slick, 'oil');
  if (delve.state.player.lit || splashOf(at).some(isNearFlame)) ignite(delve, [at, ...slick]);
  // Whoever is splashed saw where that came from.
  for (const one of delve.company) if (splashOf(at).includes(one.data.at)) rouse(delve, one, delve.state.player.at);
}

/** A tool or a meal from the pack. */
function carried(
  power: Power,
  rest: Pick<Missile, 'range' | 'suits' | 'needs'>,
  land: (delve: Delve, at: Square, item: ItemData) => void,
): Missile {
  const inPack = ({ player }: Delve): ItemData => player.itemWith(power) as ItemData;
  return {
    ...rest,
    name: power,
    isAtHand: ({ player }) => player.has(power),
    label: (delve) => delve.item(inPack(delve)).name,
    detail: (delve) => delve.item(inPack(delve)).effects(),
    land(delve: Delve, at: Square): void {
      const item = inPack(delve);
      delve.player.useUp(item);
      land(delve, at, item);
    },
  };
}

const MISSILES: Missile[] = [
  {
    name: 'stone',
    range: THROW_RANGE,
    isAtHand: ({ state }) => state.player.stones > 0,
    label: ({ state }) => `Stone (${state.player.stones})`,
    detail: () =>
      `A noise of ${STONE_REACH} paces: the nearest goes to look. It also works a prop, a brazier, a gong or a plank.`,
    suits: groundWhere((grid, square) => isOpen(grid, square) || canBeKnocked(grid, square)),
    needs: 'open ground, a prop, a brazier or a gong',
    land: throwStone,
  },
  carried('food', { range: THROW_RANGE, ...ON_EMPTY_GROUND }, (delve, at, { type }) => {
    delve.lay(at, { type, uses: 1, worn: false });
    tempt(delve, at, 'food');
  }),
  {
    name: 'gold',
    range: THROW_RANGE,
    isAtHand: ({ state, setup }) => state.player.gold >= THROWN_GOLD && !!typeWith(setup.content.items, 'gold'),
    label: () => `${THROWN_GOLD} gold`,
    detail: () => 'The greedy go for it, and nobody else.',
    ...ON_EMPTY_GROUND,
    land(delve: Delve, at: Square): void {
      delve.state.player.gold -= THROWN_GOLD;
      delve.lay(at, { type: typeWith(delve.setup.content.items, 'gold').name, uses: THROWN_GOLD, worn: false });
      tempt(delve, at, 'gold');
    },
  },
  {
    name: 'oil',
    range: THROW_RANGE,
    isAtHand: ({ state }) => state.player.oil > 2 * THROWN_OIL,
    label: ({ state }) => `${THROWN_OIL} oil, ${state.player.lit ? 'burning' : 'unlit'}`,
    detail: () =>
      'With the lantern lit, it lands in flames. Unlit, it leaves a slick that a torch sets off. It rouses whom it splashes.',
    suits: groundWhere(isDry),
    needs: 'dry, open ground',
    land: throwOil,
  },
  carried(
    'snare',
    { range: TOOL_RANGE, suits: vacant(bareFloor), needs: 'bare floor with nobody on it' },
    (delve, at) => reshape(delve, [at], 'snare'),
  ),
  carried('smoke', { range: THROW_RANGE, suits: bareFloor, needs: 'bare floor' }, (delve, at) => {
    cover(delve, floorAround(delve.grid, at), 'smoke', SMOKE_MOVES);
  }),
];

const withArm = ({ player }: Delve, range: number): number => range + traitAmount(player, 'long-arm');

/** The squares that it could be aimed at if all were lit. */
const inReachOf = (delve: Delve, { range, suits }: Missile): Area =>
  aimableIn(delve, rangeFrom(delve.grid, delve.state.player.at, withArm(delve, range)), suits(delve));

function aimOf(delve: Delve, missile: Missile): Area {
  const { at, lit } = delve.state.player;
  const reach = inReachOf(delve, missile);
  if (lit) return reach;
  const near = around(at, withArm(delve, DARK_RANGE));
  return overlap(reach, withPools(delve.grid, near, lightsIn(delve)));
}

/** The dark is blamed only where a light would mend it. */
const whyNotAt = (delve: Delve, missile: Missile, target: Square): string =>
  holds(inReachOf(delve, missile), target)
    ? `Too far in the dark: ${withArm(delve, DARK_RANGE)} paces, or anything lit.`
    : (whyOutOfAim(delve.grid, delve.state.player.at, withArm(delve, missile.range), target) ??
      whyUnsuited(delve.state.player.at, target, missile.needs));

/** A search asks for thousands of these and reads none, so the words and the aim wait until they are wanted. */
class Throw implements CaveAction {
  readonly command: string;
  private area: Area | undefined;

  constructor(
    private readonly delve: Delve,
    private readonly missile: Missile,
  ) {
    this.command = `throw ${missile.name}`;
  }

  get label(): string {
    return this.missile.label(this.delve);
  }

  get detail(): string {
    return this.missile.detail(this.delve);
  }

  get aim(): Area {
    this.area ??= aimOf(this.delve, this.missile);
    return this.area;
  }

  whyNot(target: Square): string {
    return whyNotAt(this.delve, this.missile, target);
  }

  confirm(target: Square): Reason | null {
    return selfHarmOf(this.delve, (trial) => new Throw(trial, this.missile).perform(target));
  }

  perform(target: Square): void {
    const { delve, missile } = this;
    spendMove(delve, () => {
      delve.tell({ type: 'threw', thing: missile.name });
      missile.land(delve, target);
    });
  }
}

export const throwing: CaveVerb = {
  barred: whileTrading,
  actions(delve: Delve): CaveAction[] {
    // Nothing is worth throwing where there is nobody, and nothing that a stone would work.
    if (delve.company.length === 0 && !hasFixtures(delve.grid)) return [];
    return MISSILES.filter(({ isAtHand }) => isAtHand(delve)).map((missile) => new Throw(delve, missile));
  },
  refusal: (delve) =>
    throwing.actions(delve).length === 0
      ? 'There is nothing here worth a throw.'
      : 'You have nothing like that to throw.',
};

const hasFixtures = memoized(4, (grid) =>
  ALL_SQUARES.some((square) => canBeKnocked(grid, square) || groundAt(grid, square).burns),
);
