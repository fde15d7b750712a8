import {
  beside,
  DIRECTIONS,
  type Direction,
  isInLine,
  isInside,
  neighboursOf,
  OPPOSITE,
  type Square,
  squareAt,
  stepsApart,
  wayTowards,
  xOf,
  yOf,
} from '../../../engine/grid';
import type { Mood } from '../../../engine/view';
import type { GaitName } from '../content';
import type { Gait, Monster, Surroundings } from '../model/monster';
import { TRAIL } from '../model/player';
import type { MonsterData } from '../state';

const RIGHT_OF: Record<Direction, Direction> = { north: 'east', east: 'south', south: 'west', west: 'north' };
const KNIGHT = [1, -1].flatMap((a) =>
  [2, -2].flatMap((b) => [
    { east: a, south: b },
    { east: b, south: a },
  ]),
);

const LEASH = 7;
const SNIFFING = 4;
const TEMPER = { paces: 4, moves: 5, rest: 3 };
const QUICKENING = 50;
const SPELL = 6;
const GLARE = 5;
const NOSE = 3;
const FRIGHT = { paces: 3, cry: 5 };

const pacesTo = (me: Monster, { player }: Surroundings): number => stepsApart(me.at, player.at);
const isBeat = ({ board }: Surroundings, every: number): boolean => board.moves % every === 0;
const alertOnTimer = ({ timer }: MonsterData): Mood => (timer > 0 ? 'alert' : 'watching');
const isAtRest = ({ idle, isRushing }: Monster): boolean => idle === null && !isRushing;

/** One that is busy with a noise heeds another only if it isn't the player's own, so that it can be given the slip. */
const isNews = ({ goal, timer }: MonsterData, noise: Square, { player }: Surroundings): boolean =>
  (goal === null && timer === 0) || noise !== player.at;

function feelPlayer(me: Monster, scene: Surroundings): void {
  me.data.timer = Number(pacesTo(me, scene) <= SPELL);
}

function lineUp(me: Monster, target: Square, { location }: Surroundings): void {
  const way = wayTowards(me.at, target);
  if (!isInLine(me.at, target) || !location.lane(me.at, way).includes(target)) return;
  me.data.heading = way;
  me.data.timer = 1;
}

function leapsFrom(from: Square, { location }: Surroundings): Square[] {
  const squares: Square[] = [];
  for (const { east, south } of KNIGHT) {
    const x = xOf(from) + east;
    const y = yOf(from) + south;
    if (isInside(x, y) && location.isBare(squareAt(x, y))) squares.push(squareAt(x, y));
  }
  return squares;
}

const patrols: Gait = {
  habit: 'marches to and fro in a straight line, turning back at walls, and turns to face any noise.',
  brief: 'marches a line',
  leash: {
    about: `It also turns back ${LEASH} paces from the key's place, however far the key rings.`,
    brief: `marches up to ${LEASH} from key`,
  },
  move(me, scene) {
    const { heading, name } = me.data;
    const { keeper, cradle } = scene.board.room;
    const isStraying =
      name === keeper &&
      stepsApart(me.at, cradle) >= LEASH &&
      stepsApart(beside(me.at, heading) as Square, cradle) > stepsApart(me.at, cradle);
    if (isStraying || !me.tread(heading, scene)) me.data.heading = OPPOSITE[heading];
    return true;
  },
  ears: {
    keenness: 0,
    // Every sidestep is a turn, so one that heard the grit could never be shaken off.
    missesGrit: true,
    hear(me, at) {
      if (at !== me.at) me.data.heading = wayTowards(me.at, at);
    },
  },
};

const flits: Gait = {
  habit: 'flies corner to corner, two moves in three, and glances off walls.',
  brief: 'flies diagonals',
  move(me, scene) {
    if (isBeat(scene, 3)) return true;
    const ahead = me.data.heading;
    const corner = (way: Direction): Square => beside(beside(me.at, way) as Square, RIGHT_OF[way]) as Square;
    const ways = [ahead, RIGHT_OF[ahead], OPPOSITE[RIGHT_OF[ahead]], OPPOSITE[ahead]];
    const way = ways.find((it) => scene.location.isBare(corner(it)));
    if (way) me.data.heading = me.enter(corner(way), scene) ? way : OPPOSITE[way];
    return true;
  },
};

const listens: Gait = {
  habit: `hears 2 paces further than others, and a clap from anywhere. It runs to the noise, 2 squares a move, biting whatever is in its way, and sniffs there for ${SNIFFING} moves.`,
  brief: 'runs to noises',
  move(me, scene) {
    const { data } = me;
    if (data.timer > 0) {
      data.timer--;
      return true;
    }
    if (data.goal === null) return false;
    if (me.approach(data.goal, 2, scene) && me.at !== data.goal) return true;
    data.goal = null;
    data.timer = me.isHelpless ? 0 : SNIFFING;
    return true;
  },
  ears: {
    keenness: 2,
    hearsAnyClap: true,
    hear({ data }, at, scene) {
      if (isNews(data, at, scene)) Object.assign(data, { goal: at, timer: 0 });
    },
  },
  mood: ({ goal, timer }) => (goal !== null ? 'alert' : timer > 0 ? 'searching' : 'watching'),
};

const sleeps: Gait = {
  habit: `sleeps until it hears a noise. If you are within ${TEMPER.paces} paces it gets up and chases you for ${TEMPER.moves} moves, 2 squares a move. If not, it stumbles to the noise and lies down there.`,
  brief: 'sleeps lightly',
  move(me, scene) {
    const { data } = me;
    if (data.timer > 0) {
      if (data.timer-- <= TEMPER.moves) me.approach(scene.player.at, 2, scene);
      if (data.timer === 0 && !me.isHelpless) me.afflict('winded', scene, TEMPER.rest);
    } else if (data.goal !== null && (!me.approach(data.goal, 1, scene) || me.at === data.goal)) data.goal = null;
    return true;
  },
  ears: {
    keenness: 0,
    hear(me, at, scene) {
      const { data } = me;
      if (data.timer > 0) return;
      const isAngry = pacesTo(me, scene) <= TEMPER.paces;
      data.goal = isAngry ? null : at;
      data.timer = isAngry ? TEMPER.moves + 1 : 0;
    },
  },
  mood: ({ goal, timer }) => (timer > 0 ? 'alert' : goal === null ? 'asleep' : 'searching'),
  outruns: ({ timer }) => timer > 0,
  keepsStill: ({ isRushing }) => !isRushing,
  isLoud: true,
};

const follows: Gait = {
  habit: `always comes for you, through whatever is in its way: one move in 4, then from move ${QUICKENING} one in 3, and from move ${2 * QUICKENING} one in 2.`,
  brief: 'plods after you',
  move(me, scene) {
    const every = Math.max(2, 4 - Math.floor(scene.board.moves / QUICKENING));
    if (isBeat(scene, every)) me.approach(scene.player.at, 1, scene);
    return true;
  },
  mood: () => 'alert',
};

const mirrors: Gait = {
  habit: `steps south when you step north, and west when you step east, while you are within ${SPELL} paces. Walls stop it.`,
  brief: 'steps opposite',
  move(me, scene) {
    const { heading } = scene.player.data;
    if (me.data.timer === 0) return false;
    if (heading) me.tread(OPPOSITE[heading], scene);
    return true;
  },
  look: feelPlayer,
  mood: alertOnTimer,
};

const charges: Gait = {
  habit: `charges when you are in line within ${GLARE} paces, or a noise is. It runs until it hits something, and a wall dazes it.`,
  brief: 'charges in line',
  move(me, scene) {
    const { data } = me;
    if (data.timer === 0) return false;
    while (me.tread(data.heading, scene));
    data.timer = 0;
    if (data.ailment === null) me.afflict('dazed', scene);
    return true;
  },
  look(me, scene) {
    if (pacesTo(me, scene) <= GLARE) lineUp(me, scene.player.at, scene);
  },
  ears: { keenness: 0, hear: lineUp },
  mood: alertOnTimer,
  covers: ({ at, data }, { location }) =>
    data.timer > 0
      ? location.lane(at, data.heading)
      : DIRECTIONS.flatMap((way) => location.lane(at, way).slice(0, GLARE)),
  keepsStill: isAtRest,
  isLoud: true,
};

const stalks: Gait = {
  habit: `freezes while you walk. Wait, throw or clap within ${SPELL} paces of it, and it rushes 3 squares at you.`,
  brief: 'comes if you stop',
  move(me, scene) {
    if (me.data.timer === 0) return false;
    if (!scene.player.data.heading) me.approach(scene.player.at, 3, scene);
    return true;
  },
  look: feelPlayer,
  keepsStill: () => true,
  mood: alertOnTimer,
};

const tracks: Gait = {
  habit: `smells your last ${TRAIL} steps from ${NOSE} paces, and follows them, two moves in three.`,
  brief: 'trails your steps',
  move(me, scene) {
    if (me.data.goal === null) return false;
    if (!isBeat(scene, 3)) me.approach(me.data.goal, 1, scene);
    return true;
  },
  look(me, { player }) {
    me.data.goal = player.data.trail.findLast((square) => stepsApart(square, me.at) <= NOSE) ?? null;
  },
  mood: ({ goal }) => (goal === null ? 'watching' : 'alert'),
  isFitful: true,
};

const leaps: Gait = {
  habit:
    'hears 2 paces further than others. It crouches for a move, then leaps towards the noise as a chess knight does, over walls, and at you if it can.',
  brief: 'leaps like a knight',
  move(me, scene) {
    const { data } = me;
    const { goal } = data;
    if (goal === null) return false;
    if (data.timer === 0) {
      data.timer = 1;
      return true;
    }
    const gap = (square: Square): number => (square === scene.player.at ? -1 : stepsApart(square, goal));
    const best = leapsFrom(me.at, scene).reduce((a, b) => (gap(b) < gap(a) ? b : a), me.at);
    if (best === me.at || !me.enter(best, scene)) data.goal = null;
    data.timer = 0;
    return true;
  },
  ears: {
    keenness: 2,
    hear({ data }, at, scene) {
      if (isNews(data, at, scene)) data.goal = at;
    },
  },
  mood: ({ goal, timer }) => (timer > 0 ? 'alert' : goal === null ? 'watching' : 'searching'),
  covers: (me, scene) => (me.data.timer > 0 ? leapsFrom(me.at, scene) : []),
  keepsStill: isAtRest,
};

const flees: Gait = {
  habit: `runs from you within ${FRIGHT.paces} paces, two moves in three, with a shriek that carries ${FRIGHT.cry}.`,
  brief: 'flees, shrieking',
  move(me, scene) {
    if (me.data.timer === 0) return false;
    if (isBeat(scene, 3)) return true;
    const { location, player } = scene;
    const away = neighboursOf(me.at).filter(
      (it) => location.isBare(it) && stepsApart(it, player.at) > pacesTo(me, scene),
    );
    me.enter(away.find((it) => it === beside(me.at, me.data.heading)) ?? away[0] ?? null, scene);
    scene.sound(me.at, FRIGHT.cry);
    return true;
  },
  look(me, scene) {
    me.data.timer = Number(pacesTo(me, scene) <= FRIGHT.paces);
  },
  mood: alertOnTimer,
};

const lurks: Gait = {
  habit: 'keeps still, and bites whoever is beside it: you, or a monster in a hurry. It rests on every third move.',
  brief: 'bites neighbours',
  move(me, scene) {
    if (isBeat(scene, 3)) return true;
    const prey = scene.monsters.find(
      (it) => stepsApart(it.at, me.at) === 1 && it.isRushing && me.wouldBrawl(it, scene),
    );
    if (pacesTo(me, scene) === 1) me.enter(scene.player.at, scene);
    else if (prey) me.brawl(prey, scene);
    return true;
  },
  covers: ({ at }, { location }) => neighboursOf(at).filter((square) => location.isBare(square)),
  keepsStill: () => true,
};

const prowls: Gait = {
  habit: 'prowls, every other move, turning right at walls.',
  brief: 'prowls',
  move(me, scene) {
    if (isBeat(scene, 2) && !me.tread(me.data.heading, scene)) me.data.heading = RIGHT_OF[me.data.heading];
    return true;
  },
};

/** What every keeper does when it has nothing else to do. */
export const GUARDS: Gait = {
  habit: 'walks back to the key, every other move.',
  brief: 'guards the key',
  move(me, scene) {
    const { cradle } = scene.board.room;
    if (!isBeat(scene, 2) || stepsApart(me.at, cradle) <= 1) return true;
    me.approach(cradle, 1, scene);
    return true;
  },
};

export const GAITS: Record<GaitName, Gait> = {
  patrols,
  flits,
  listens,
  sleeps,
  follows,
  mirrors,
  charges,
  stalks,
  tracks,
  leaps,
  flees,
  lurks,
  prowls,
};
