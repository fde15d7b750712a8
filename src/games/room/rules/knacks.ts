import { beside, isEdge, neighboursOf, type Square, stepsApart, wayTowards } from '../../../engine/grid';
import { withGround } from '../../../engine/ground';
import type { Knack } from '../../../engine/hero';
import { ROOM_KNACKS } from '../../../heroes/knacks';
import { locationOf } from '../model/location';
import type { Monster } from '../model/monster';
import type { Prop } from '../state';
import type { Scene } from './scene';
import { changePlaces, daze, lay, type Tool } from './tool';

// A hero's knack is a tool that each room starts with.

const WIZARD_LIGHT = 5;

function knack(name: Knack, at: 'square' | 'monster' | null, rest: Pick<Tool, 'told' | 'use'> & Partial<Tool>): Tool {
  const { about, range } = ROOM_KNACKS[name];
  return { about, aim: at && { at, range }, isInstant: false, ...rest };
}

const onMonster =
  (deed: (scene: Scene, monster: Monster) => void): Tool['use'] =>
  (scene, at) => {
    const monster = scene.monsterAt(at);
    if (monster) deed(scene, monster);
  };

const isUnaware = (scene: Scene, at: Square): boolean => scene.monsterAt(at)?.mood !== 'alert';
const isFree = (scene: Scene, at: Square): boolean => scene.monsterAt(at)?.data.ailment !== 'snared';
const isVacant = (scene: Scene, at: Square): boolean => scene.location.isBare(at) && !scene.monsterAt(at);

const wallsBeside = ({ player, location }: Scene): Square[] =>
  neighboursOf(player.at).filter((square) => !isEdge(square) && !location.isFloor(square));

const laneAway = ({ player, location }: Scene, { at }: Monster, most: number): Square[] =>
  location.lane(at, wayTowards(player.at, at)).slice(0, most);

/** It loses the move that it was about to make, and so many more. */
function hold(scene: Scene, monster: Monster, moves: number): void {
  if (!monster.isHelpless) monster.afflict('winded', scene, Math.max(moves + 1, monster.data.recovery));
}

function topple(scene: Scene): void {
  const { board, player } = scene;
  board.room = { ...board.room, grid: withGround(board.room.grid, wallsBeside(scene), 'floor') };
  scene.location = locationOf(board.room);
  daze(scene, player.at, ROOM_KNACKS.topple.range);
  scene.sound(player.at, ROOM_KNACKS.topple.amount);
}

function shove(scene: Scene, monster: Monster): void {
  const way = wayTowards(scene.player.at, monster.at);
  for (let left = ROOM_KNACKS.shove.amount; left > 0; left--) {
    const next = beside(monster.at, way) as Square;
    const other = scene.monsterAt(next);
    if (other) monster.brawl(other, scene);
    else if (!scene.location.isBare(next)) monster.afflict('dazed', scene);
    else if (monster.arrive(next, scene)) continue;
    break;
  }
  hold(scene, monster, 0);
}

function tangle(scene: Scene, briars: Prop): void {
  for (const monster of scene.monsters) {
    const isCaught = scene.board.moves % 2 === 0 && stepsApart(monster.at, briars.at) <= ROOM_KNACKS.thicket.amount;
    if (isCaught && monster.isRushing) hold(scene, monster, 0);
  }
}

/** The free square beside the player that is nearest to a monster. */
const sideFor = (scene: Scene, from: Square): Square | undefined =>
  neighboursOf(scene.player.at)
    .filter((square) => square === from || isVacant(scene, square))
    .sort((a, b) => stepsApart(a, from) - stepsApart(b, from))[0];

export const KNACK_TOOLS: Record<Knack, Tool> = {
  topple: knack('topple', null, {
    told: 'You put your shoulder to the stone, and it gives.',
    suits: (scene) => wallsBeside(scene).length > 0,
    use: topple,
  }),
  voice: knack('voice', 'square', {
    told: 'Your voice calls from somewhere that you are not.',
    use: (scene, at) => scene.sound(at, ROOM_KNACKS.voice.amount),
  }),
  hush: knack('hush', 'monster', {
    told: 'You murmur the evening office.',
    suits: isUnaware,
    needs: "a monster that isn't alert",
    use: onMonster((scene, monster) => monster.afflict('dozing', scene)),
  }),
  thicket: knack('thicket', 'square', {
    told: 'Briars split the flagstones.',
    spread: ROOM_KNACKS.thicket.amount,
    use: lay('thicket'),
    lying: { glyph: '*', tick: tangle },
  }),
  shove: knack('shove', 'monster', {
    told: 'You set your feet, and heave.',
    suits: isFree,
    needs: "a monster that isn't snared",
    use: onMonster(shove),
  }),
  leap: knack('leap', 'square', {
    told: 'You spring, and land like a leaf.',
    suits: (scene, at) => !scene.monsterAt(at),
    needs: 'bare floor with nobody on it',
    carries: true,
    use(scene, at) {
      if (isVacant(scene, at)) scene.player.moveTo(at);
    },
  }),
  challenge: knack('challenge', 'monster', {
    told: 'You call it out by name.',
    suits: (scene, at) => isFree(scene, at) && sideFor(scene, at) !== undefined,
    needs: "a monster that isn't snared",
    use: onMonster((scene, monster) => {
      monster.arrive(sideFor(scene, monster.at) ?? monster.at, scene);
      hold(scene, monster, ROOM_KNACKS.challenge.amount);
    }),
  }),
  pin: knack('pin', 'monster', {
    told: 'You shoot by ear, and the arrow strikes home.',
    suits: isFree,
    needs: "a monster that isn't snared",
    use: onMonster((scene, monster) => hold(scene, monster, ROOM_KNACKS.pin.amount)),
  }),
  swap: knack('swap', 'monster', {
    told: 'A step, a turn, and it is where you were.',
    suits: isUnaware,
    needs: "a monster that isn't alert",
    carries: true,
    isInstant: true,
    use: changePlaces,
  }),
  kindle: knack('kindle', 'monster', {
    told: 'You snap your fingers, and something howls.',
    use: onMonster((scene, monster) => {
      monster.data.health = Math.ceil(monster.data.health / 2);
      monster.afflict('dazed', scene, ROOM_KNACKS.kindle.amount);
    }),
  }),
  dread: knack('dread', 'monster', {
    told: 'You show it what stands behind you.',
    suits: (scene, at) => !scene.monsterAt(at)?.isHelpless,
    needs: "a monster that isn't helpless",
    use: onMonster((scene, monster) => {
      monster.data.lure = laneAway(scene, monster, ROOM_KNACKS.dread.amount).at(-1) ?? monster.at;
    }),
  }),
  light: knack('light', 'square', {
    told: 'A small star leaves your hand.',
    spread: 1,
    use(scene, at) {
      lay('light')(scene, at);
      daze(scene, at, 1, ROOM_KNACKS.light.amount);
    },
    lying: { glyph: '&', light: WIZARD_LIGHT },
  }),
};
