import { flightOf } from '../../../engine/aim';
import { type Square, stepsApart } from '../../../engine/grid';
import type { ToolName } from '../content';
import { RECOVERY } from '../model/monster';
import type { Prop } from '../state';
import type { Scene } from './scene';

/** Something that the player carries and uses up. Each gives one `throw NAME` or `use NAME`. */
export interface Tool {
  about: string;
  /** The log's line when it is used. */
  told: string;
  /** What its chest smells of. */
  smell: string;
  /** A thrown tool is lobbed over walls at a square. One that is pointed needs a placed monster. */
  aim: { at: 'square' | 'monster'; range: number } | null;
  /** The paces round its target that it works on, besides any noise. */
  spread?: number;
  /** Whether the monsters get no move. */
  isInstant: boolean;
  use(scene: Scene, target: Square): void;
  /** For one that lies on the floor: its mark, its light, and what it does once the monsters have moved. */
  lying?: { glyph: string; light?: number; tick?(scene: Scene, prop: Prop): void };
}

export const WHETTED = 3;
const PEBBLE = { noise: 4, shows: 2 };
const MEAT_SMELL = 6;
const GLARE = 2;
const SQUIB = { fuse: 5, noise: 9 };
const FELT = 20;

/** What hits a wall or a chest drops on the near side. */
export const landingOf = ({ location, player }: Scene, target: Square): Square =>
  [...flightOf(player.at, target), target].findLast((square) => location.isBare(square)) ?? player.at;

const lay =
  (tool: ToolName) =>
  ({ board }: Scene, at: Square): void => {
    board.props = [...board.props, { tool, at, since: board.moves }];
  };

function remove({ board }: Scene, prop: Prop): void {
  board.props = board.props.filter((other) => other !== prop);
}

function daze(scene: Scene, at: Square, paces: number): void {
  for (const monster of scene.monsters) if (stepsApart(monster.at, at) <= paces) monster.afflict('dazed', scene);
}

function tempt(scene: Scene, meat: Prop): void {
  const able = scene.monsters.filter((monster) => !monster.isHelpless);
  const eater = able.find(({ at }) => at === meat.at);
  if (eater) {
    eater.afflict('feeding', scene);
    remove(scene, meat);
  } else for (const { at, data } of able) if (stepsApart(at, meat.at) <= MEAT_SMELL) data.lure = meat.at;
}

function burnFuse(scene: Scene, squib: Prop): void {
  if (scene.board.moves < squib.since + SQUIB.fuse) return;
  remove(scene, squib);
  scene.events.push({ type: 'bang' });
  scene.sound(squib.at, SQUIB.noise);
  daze(scene, squib.at, GLARE);
}

export const TOOLS: Record<ToolName, Tool> = {
  pebble: {
    about: `Its clatter carries ${PEBBLE.noise} paces, and shows what lies within ${PEBBLE.shows}.`,
    told: 'The pebble clatters in the dark.',
    smell: 'dust',
    aim: { at: 'square', range: 6 },
    isInstant: false,
    use(scene, at) {
      scene.sound(at, PEBBLE.noise);
      scene.echo(at, PEBBLE.shows);
    },
  },
  snare: {
    about: 'Set at your feet, it holds the next monster there for good. A hunting keeper is too wary.',
    told: 'You set the snare at your feet. Now bring something over it.',
    smell: 'rope',
    aim: null,
    isInstant: false,
    use: lay('snare'),
    lying: { glyph: 'v' },
  },
  meat: {
    about: `Monsters within ${MEAT_SMELL} paces run to it. The first feeds for ${RECOVERY.feeding} moves, deaf; the next fights it.`,
    told: 'The meat lands with a slap.',
    smell: 'meat',
    aim: { at: 'square', range: 4 },
    isInstant: false,
    use: lay('meat'),
    lying: { glyph: '%', tick: tempt },
  },
  flare: {
    about: `Dazes every monster within ${GLARE} paces for ${RECOVERY.dazed} moves, and lights the place.`,
    told: 'The flare bursts, white as noon.',
    smell: 'pitch',
    spread: GLARE,
    aim: { at: 'square', range: 5 },
    isInstant: false,
    use(scene, at) {
      lay('flare')(scene, at);
      daze(scene, at, GLARE);
    },
    lying: { glyph: '&', light: 5 },
  },
  squib: {
    about: `Bangs ${SQUIB.fuse} moves later. That carries ${SQUIB.noise} paces, and dazes monsters within ${GLARE}.`,
    told: 'The squib rolls away, fizzing.',
    smell: 'sulphur',
    spread: GLARE,
    aim: { at: 'square', range: 6 },
    isInstant: false,
    use: lay('squib'),
    lying: { glyph: '[', tick: burnFuse },
  },
  felt: {
    about: `For ${FELT} moves your steps are silent, and so is the key. Takes no time.`,
    told: 'You bind your feet and hands in felt.',
    smell: 'wool',
    aim: null,
    isInstant: true,
    use({ board }) {
      board.player.muffledUntil = board.moves + FELT;
    },
  },
  glass: {
    about: 'Changes your place with that of a monster within 7 paces. Takes no time.',
    told: 'You look in the glass, and are on its other side.',
    smell: 'polish',
    aim: { at: 'monster', range: 7 },
    isInstant: true,
    use(scene, at) {
      const other = scene.monsterAt(at);
      if (other) other.data.at = scene.player.at;
      scene.player.moveTo(at);
    },
  },
  whetstone: {
    about: `+${WHETTED} attack in your next fight. Takes no time.`,
    told: 'You put an edge on your blade.',
    smell: 'oil',
    aim: null,
    isInstant: true,
    use({ player }) {
      player.data.isWhetted = true;
    },
  },
};

export function canUse(scene: Scene, tool: ToolName, target: Square): boolean {
  const { aim } = TOOLS[tool];
  const { player, location } = scene;
  if (!player.data.tools.includes(tool)) return false;
  if (!aim) return true;
  const suits = aim.at === 'square' ? location.isBare(target) : scene.monsterAt(target) !== undefined;
  return suits && target !== player.at && stepsApart(target, player.at) <= aim.range;
}

export const verbFor = (tool: ToolName): 'throw' | 'use' => (TOOLS[tool].aim?.at === 'square' ? 'throw' : 'use');
