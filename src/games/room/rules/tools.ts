import { flightOf } from '../../../engine/aim';
import { type Square, stepsApart } from '../../../engine/grid';
import { isKnack } from '../../../engine/hero';
import type { ToolName } from '../content';
import { RECOVERY } from '../model/monster';
import { type Prop, removeProp } from '../state';
import { KNACK_TOOLS } from './knacks';
import type { Scene } from './scene';
import { changePlaces, daze, lay, type Tool } from './tool';

export const WHETTED = 3;
const PEBBLE = { noise: 4, shows: 2 };
const MEAT_SMELL = 6;
const GLARE = 2;
const SQUIB = { fuse: 5, noise: 9 };
const FELT = 20;

/** What hits a wall or a chest drops on the near side. */
export const landingOf = ({ location, player }: Scene, target: Square): Square =>
  [...flightOf(player.at, target), target].findLast((square) => location.isBare(square)) ?? player.at;

function tempt(scene: Scene, meat: Prop): void {
  const able = scene.monsters.filter((monster) => !monster.isHelpless);
  const eater = able.find(({ at }) => at === meat.at);
  if (eater) {
    eater.afflict('feeding', scene);
    removeProp(scene.board, meat);
  } else for (const { at, data } of able) if (stepsApart(at, meat.at) <= MEAT_SMELL) data.lure = meat.at;
}

/** The moves until a squib bangs. */
export const fuseLeft = ({ board }: Scene, squib: Prop): number => squib.since + SQUIB.fuse - board.moves;

function burnFuse(scene: Scene, squib: Prop): void {
  if (fuseLeft(scene, squib) > 0) return;
  removeProp(scene.board, squib);
  scene.events.push({ type: 'bang' });
  scene.sound(squib.at, SQUIB.noise);
  daze(scene, squib.at, GLARE);
}

export const TOOLS: Record<ToolName, Tool> = {
  ...KNACK_TOOLS,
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
    about:
      'Set at your feet, it holds the next monster there for good. A hunting keeper is too wary. Step back on it to take it up.',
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
    about: `For ${FELT} moves your steps, loose boards, lids and the key's ring are silent. Takes no time.`,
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
    carries: true,
    use: changePlaces,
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

export const verbFor = (tool: ToolName): 'throw' | 'use' =>
  TOOLS[tool].aim?.at === 'square' && !isKnack(tool) ? 'throw' : 'use';

export const rangeOf = ({ player }: Scene, tool: ToolName): number =>
  (TOOLS[tool].aim?.range ?? 0) + (verbFor(tool) === 'throw' ? player.talents.arm : 0);

export function canUse(scene: Scene, tool: ToolName, target: Square): boolean {
  const { aim, suits } = TOOLS[tool];
  const { player, location } = scene;
  if (!player.data.tools.includes(tool)) return false;
  const isTarget = aim?.at === 'square' ? location.isBare(target) : scene.monsterAt(target) !== undefined;
  if (aim && (!isTarget || target === player.at || stepsApart(target, player.at) > rangeOf(scene, tool))) return false;
  return suits?.(scene, target) ?? true;
}
