import { type Square, stepsApart, wayTowards } from '../../../engine/grid';
import { groundAt } from '../../../engine/ground';
import { passTime, STEP_TICKS } from '../../../engine/schedule';
import { Hunter } from '../creatures/kinds';
import type { Monster } from '../creatures/monster';
import type { Delve } from '../delve';
import type { CreatureData } from '../state';
import { LINGER, rile, sendTo } from './attention';
import { behavioursOf } from './habits';
import { takeBait } from './hearing';
import { CHARGE_RANGE, STRIKES } from './moves';
import { nextStep } from './pathfinding';
import { couldSee } from './perception';
import { lineFrom } from './squares';

/** Within so many paces of its goal, it has arrived if others fill the rest. */
const CROWD = 2;
/** A runner stumbles, and so loses a step in seven to the player. */
const RUNNERS_PACE = 14;
/** How many times as long a keeper takes over a step from bad ground. */
const BOGGED = 2;
/** The same for any other chaser, of one who wears the Boots. */
const OUTPACED = 4 / 3;

/** The alert look all round, and go to where they last saw the player. */
function track(delve: Delve, monster: Monster): void {
  const { data, senses } = monster;
  const { at } = delve.state.player;
  const paces = stepsApart(data.at, at);
  if (paces <= Math.max(1, senses.footsteps) || couldSee(delve, monster, at)) data.goal = at;
}

/** It has got where it was going, or as near as it can. */
function lookAbout(delve: Delve, monster: Monster): void {
  const { data } = monster;
  if (monster.isAlert) {
    if (data.goal === delve.state.player.at) return;
    delve.tell({ type: 'calmed', foe: monster.title });
    rile(delve, monster);
    sendTo(monster, data.at, LINGER.lost);
  } else if (data.linger > 0) {
    takeBait(delve, monster);
    data.linger--;
  } else {
    data.goal = null;
    data.mood = 'watching';
  }
}

/** Its post, or the next square of its beat. */
function stationOf({ data }: Monster): Square {
  if (!data.post || data.home !== data.cave) return data.at;
  const { at, beat, facing } = data.post;
  if (beat.length === 0) {
    if (data.at === at) data.facing = facing;
    return at;
  }
  if (data.at === (beat[data.leg] ?? at)) data.leg = (data.leg + 1) % (beat.length + 1);
  return beat[data.leg] ?? at;
}

function aimStrike(delve: Delve, monster: Monster, wasClose: boolean): boolean {
  if (!monster.isHostile || monster.data.goal === null) return false;
  for (const move of [...(monster.data.recovering > 0 ? [] : monster.type.moves), 'swipe' as const]) {
    const squares = STRIKES[move].aim(delve, monster);
    if (!squares) continue;
    monster.data.intent = { move, squares };
    if (move !== 'swipe') delve.tell({ type: 'winds-up', foe: monster.title, move });
    else if (!wasClose) challenge(delve, monster);
    return true;
  }
  return false;
}

function challenge(delve: Delve, monster: Monster): void {
  if (monster instanceof Hunter && !monster.data.spent) {
    monster.data.spent = true;
    delve.tell({ type: 'spoke', who: monster.name, words: monster.type.greeting });
  }
  delve.tell({ type: 'challenged', foe: monster.title });
}

/** A fellow in the way is no reason to give up, except in the crowd round the goal itself. */
function isAsNearAsCanBe(delve: Delve, monster: Monster, goal: Square, taken: Square[]): boolean {
  const { at } = monster.data;
  return at === goal || nextStep(delve, monster, at, goal, stepsApart(at, goal) <= CROWD ? taken : []) === null;
}

/** It changes places with a fellow who is in its way, and who has no way on that it would be taking. */
function pushPast(delve: Delve, monster: Monster, goal: Square, taken: Square[]): void {
  const { data } = monster;
  const next = stepsApart(data.at, goal) > CROWD ? nextStep(delve, monster, data.at, goal, []) : null;
  const fellow = next === null ? undefined : delve.creatureAt(next);
  if (!fellow?.isHostile || !fellow.canAct || fellow.data.intent || !monster.isHostile) return;
  const own = fellow.data.goal;
  if (own === goal || (own !== null && nextStep(delve, fellow, fellow.data.at, own, taken) !== null)) return;
  data.intent = { move: 'walk', squares: [fellow.data.at] };
  fellow.data.intent = { move: 'walk', squares: [data.at] };
}

/** Where it means to walk; its own square if it will stand, or strike. */
function destinationOf(delve: Delve, monster: Monster, taken: Square[]): Square {
  const { data } = monster;
  const wasClose = data.intent?.move === 'swipe';
  data.intent = null;
  if (!monster.canAct) return data.at;
  if (data.bolthole !== null) return data.bolthole;
  if (delve.frightened.includes(data)) {
    data.spent = true;
    data.intent = { move: 'charge', squares: lineFrom(delve.grid, data.at, data.facing, CHARGE_RANGE) };
    delve.tell({ type: 'winds-up', foe: monster.title, move: 'charge' });
    return data.at;
  }
  if (monster.isAlert) track(delve, monster);
  for (const { duty } of behavioursOf(monster)) {
    const square = duty?.(delve, monster);
    if (square !== undefined) return square;
  }
  if (aimStrike(delve, monster, wasClose)) return data.at;
  if (data.goal !== null && isAsNearAsCanBe(delve, monster, data.goal, taken)) {
    if (data.goal !== data.at) data.facing = wayTowards(data.at, data.goal);
    lookAbout(delve, monster);
  }
  return data.goal ?? stationOf(monster);
}

function paceOf(delve: Delve, monster: Monster): number {
  if (monster.isRunner) return RUNNERS_PACE;
  const own = behavioursOf(monster).reduce((pace, each) => each.pace?.(monster) ?? pace, monster.type.pace);
  if (monster.isKeeper) return (groundAt(delve.grid, monster.data.at).stance?.attack ?? 0) < 0 ? own * BOGGED : own;
  return monster.isAlert && delve.player.has('swift') ? Math.round(own * OUTPACED) : own;
}

/** Settles what everyone will do during the player's next move. No two choose the same square. */
export function planMoves(delve: Delve): void {
  const { company } = delve;
  const taken = company.map(({ data }) => data.at);
  const walkers = new Map<CreatureData, [Monster, Square]>();
  for (const monster of company) {
    const goal = destinationOf(delve, monster, taken);
    if (goal === monster.data.at) monster.data.wait = STEP_TICKS;
    else walkers.set(monster.data, [monster, goal]);
  }
  delve.frightened.length = 0;
  if (walkers.size > 0) planWalks(delve, walkers, taken);
}

/** Each walker comes with the square that it is making for. */
function planWalks(delve: Delve, walkers: Map<CreatureData, [Monster, Square]>, taken: Square[]): void {
  const { at: player } = delve.state.player;
  const facing = new Set<CreatureData>();
  const stuck: CreatureData[] = [];
  const advance = (data: CreatureData, isDue: boolean): void => {
    const [monster, goal] = walkers.get(data) as [Monster, Square];
    const path = data.intent?.squares ?? [];
    const from = path.at(-1) ?? data.at;
    const next = from === goal ? null : nextStep(delve, monster, from, goal, taken);
    if (next === null) {
      if (isDue && path.length === 0) stuck.push(data);
      return;
    }
    // It looks where it is going, even while it gathers itself for the step.
    if (!facing.has(data)) data.facing = wayTowards(from, next);
    facing.add(data);
    if (!isDue || (next === player && (monster.isAlert || !monster.isHostile))) return;
    data.intent = { move: 'walk', squares: [...path, next] };
    taken.push(next);
  };
  passTime([...walkers.keys()], STEP_TICKS, (data) => {
    advance(data, true);
    return paceOf(delve, (walkers.get(data) as [Monster, Square])[0]);
  });
  for (const data of stuck) if (!data.intent) pushPast(delve, ...(walkers.get(data) as [Monster, Square]), taken);
  for (const data of walkers.keys()) if (!facing.has(data)) advance(data, false);
}
