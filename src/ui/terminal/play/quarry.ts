import { beside, type Square } from '../../../engine/grid';
import { percent } from '../../../engine/odds';
import { isCreature } from '../../../engine/view';
import { wayOf } from '../keymap';
import type { Hint } from '../kit/text';
import { byNearness } from '../panes/legend';
import type { PlaySession } from './play-session';

/** A creature that an action can be used on. It has no command if it can't be singled out from others of its name. */
interface Quarry {
  name: string;
  action: string;
  command?: string;
}

export function quarryAt({ view, keys }: PlaySession, square: Square): Quarry | undefined {
  const creatures = byNearness(view).filter(isCreature);
  const name = creatures.find(({ at }) => at === square)?.name;
  const commands = view.offers.flatMap(({ label, command }) => (name && label === name ? command : []));
  const named = commands.find((command) => !wayOf(keys.actionFor(command)));
  const action = named && keys.actionFor(named);
  if (!name || !action) return undefined;
  const namesakes = creatures.filter((one) => one.name === name);
  if (namesakes.length === 1) return { name, action, command: named };
  // A step into it means no other, but its name means the nearest who bears it.
  const step = commands.find((command) => {
    const way = wayOf(keys.actionFor(command));
    return way && beside(view.player, way) === square;
  });
  const isNearest = namesakes[0]?.at === square;
  return { name, action, command: step ?? (isNearest ? named : undefined) };
}

export function hintFor({ view: { odds }, keys }: PlaySession, { name, action, command }: Quarry): Hint {
  // A long description covers the odds. Any other foe's, even of the same name, are given in the question.
  const chance = odds?.foe === name && !wayOf(keys.actionFor(command ?? '')) ? ` at ${percent(odds.chance)}` : '';
  return [keys.label(action), `${action} it${chance}`, keys.key(action)];
}
