import { flightOf } from '../../../engine/aim';
import { areaOf, around, nowhere, union } from '../../../engine/area';
import { isRefusal, type Refusal } from '../../../engine/game';
import type { Square } from '../../../engine/grid';
import { earshotOf, isHeard } from '../../../engine/noise';
import type { Line, Preview } from '../../../engine/view';
import { counted } from '../../../engine/words';
import { TOOL_NAMES } from '../content';
import type { Monster } from '../model/monster';
import { configOf, type Scene } from '../rules/scene';
import { TOOLS, verbFor } from '../rules/tools';
import { tried, WAIT } from '../rules/turn';
import { COMMANDS, contextOf } from '../rules/verbs';
import { knownScene } from '../senses/knowledge';
import type { RoomSetup, State } from '../state';

/** How a monster would differ from what it would be if the player only waited; null if in no way. */
function effectOn({ data, mood }: Monster, otherwise: Scene): string | null {
  const plain = otherwise.monsterNamed(data.name)?.data;
  if (!plain) return null;
  if (data.health < plain.health) return `loses ${plain.health - data.health} health`;
  if (data.ailment && data.ailment !== 'winded' && data.recovery !== plain.recovery) return `is ${data.ailment}`;
  if (data.recovery > plain.recovery) return `is held for ${counted(data.recovery, 'move')}`;
  if (data.lure !== plain.lure) return data.at === plain.at ? 'runs to it' : 'runs';
  if (data.at !== plain.at) return 'is moved';
  if (data.goal !== plain.goal && data.goal !== null) return 'goes to look';
  if (data.timer !== plain.timer && mood === 'alert')
    return data.heading === plain.heading ? 'is roused' : `turns ${data.heading}, roused`;
  return data.heading === plain.heading ? null : `turns ${data.heading}`;
}

/** Why a noise would change nothing, where the player might well expect it to. */
function unheeded(after: Scene, target: Square): string {
  if (after.isThundering) return 'Thunder will drown any noise.';
  const { grid } = after.board.room;
  const near = after.monsters.find(({ at, gait }) =>
    after.sounds.some((sound) => sound.at === target && isHeard(grid, sound, at, gait.ears?.keenness)),
  );
  if (!near) return 'Nothing that you have placed heeds it yet.';
  if (!near.gait.ears) return `The ${near.name} heeds no noise.`;
  if (near.isHelpless) return `The ${near.name} is ${near.data.ailment}, and deaf.`;
  return near.data.goal === target
    ? `The ${near.name} is going there already.`
    : `The ${near.name} hears it, but carries on.`;
}

/** Tries an aimed tool out on what the player knows. */
export function preview(setup: RoomSetup, state: State, command: string): Preview | Refusal {
  const found = COMMANDS.find(contextOf(setup, state), command);
  if (isRefusal(found)) return found;
  const { action, target } = found;
  const tool = TOOL_NAMES.find((it) => action.aim && action.command === `${verbFor(it)} ${it}`);
  if (!tool) return { refused: 'That is not aimed.' };
  const { isInstant, spread, aim, carries } = TOOLS[tool];
  const known = knownScene(configOf(setup), state);
  const after = tried(known, { kind: 'tool', tool, target });
  const otherwise = isInstant ? known : tried(known, WAIT);
  const isSwapped = ({ at }: Monster): boolean => !!carries && aim?.at === 'monster' && at === known.player.at;
  const moved = after.monsters.flatMap((monster) => {
    const effect = isSwapped(monster) ? 'takes your place' : effectOn(monster, otherwise);
    const { at } = known.monsterNamed(monster.name) as Monster;
    return effect
      ? { at, line: { tone: monster.outruns ? 'bad' : 'good', text: `The ${monster.name} ${effect}.` } as Line }
      : [];
  });
  const blows = after.events.flatMap((event): Line[] =>
    event.type === 'struck' ? [{ tone: 'danger', text: `You are struck by the ${event.foe}.` }] : [],
  );
  const lines = [...moved.map(({ line }) => line), ...blows];
  return {
    path: flightOf(known.player.at, target),
    struck: spread ? around(target, spread) : areaOf([target]),
    earshot: after.sounds
      .filter(({ at }) => at === target)
      .map((sound) => earshotOf(known.board.room.grid, sound))
      .reduce(union, nowhere()),
    hearers: moved.map(({ at }) => at),
    ends: after.monsters.filter(isSwapped).map(({ at }) => at),
    harms: blows.length,
    lines: lines.length > 0 ? lines : [{ tone: 'quiet', text: unheeded(after, target) }],
  };
}
