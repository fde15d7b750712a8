import { GROUND } from '../../../engine/ground';
import { cached } from '../../../engine/memo';
import type { View } from '../../../engine/view';
import { ANY_TIME } from '../../../storage/key-bindings';
import type { Keymap } from '../keymap';
import type { Key } from '../kit/keyboard';
import { clickable, clip, rowWidth, type Span, span } from '../kit/text';

/** The key is the capital in its word, as in "eXamine", or else stands before it. */
function entry(key: Key, label: string, word: string): Span[] {
  const at = label.length === 1 ? word.indexOf(label.toLowerCase()) : -1;
  const [before, after] = at < 0 ? ['[', `]${word}`] : [word.slice(0, at), word.slice(at + 1)];
  return clickable([span(before), span(label, 'key'), span(after)], key);
}

/** What can be done now, by its name. Actions such as `go-north` and `go-east` share one entry. */
function entriesOf(keys: Keymap, actions: string[]): Map<string, Span[]> {
  const entries = new Map<string, Span[]>();
  for (const action of actions) {
    const [word = '', way] = action.split('-');
    const [key, label] = [keys.key(action), keys.label(action)];
    const others = entries.get(word)?.slice(0, -1) ?? [];
    entries.set(word, way ? [...others, { ...span(label, 'key'), key }, span(` ${word}`)] : entry(key, label, word));
  }
  return entries;
}

const isPartlyUnknown = ({ ground }: View): boolean => ground.some((row) => row.includes(GROUND.unknown.mark));

const exitsIn = ({ figures }: View): number => figures.reduce((sum, { kind }) => sum + Number(kind === 'exit'), 0);

const actionsAmong = cached((keys: Keymap, commands: string[], canExplore: boolean, ways: string[]) => {
  const offered = new Set(commands.map((command) => keys.actionFor(command)));
  if (canExplore) offered.add('explore');
  const isKept = (name: string): boolean => name.startsWith('step-') || (name.includes('-') && ways.includes(name));
  return keys.controls.map(({ name }) => name).filter((name) => offered.has(name) || isKept(name));
});

/**
 * The actions that a view offers, and any steps or ways on offer `earlier`, so that the line keeps still beside a wall.
 * If an exit has closed since the view `before`, its way is gone for good.
 */
export function offeredActions(keys: Keymap, view: View, earlier: string[], before = view): string[] {
  const ways = exitsIn(view) < exitsIn(before) ? [] : earlier;
  const commands = view.offers.map(({ command }) => command);
  const canExplore = isPartlyUnknown(view) || view.portents.some(({ kind }) => kind === 'route');
  return actionsAmong(keys, commands, canExplore, ways);
}

/** The player's name, and what can be done now. What doesn't fit is left to the help, the least pressing first. */
export function lastLine(keys: Keymap, name: string, actions: string[], width: number): Span[] {
  const entries = entriesOf(keys, [...actions, ...ANY_TIME]);
  const line = (): Span[] => [
    span(`${clip(name, 12)}?`, 'strong'),
    ...[...entries.values()].flatMap((each) => [span(' '), ...each]),
  ];
  for (const spared of ['wait', 'quit', ...actions.toReversed()]) if (rowWidth(line()) > width) entries.delete(spared);
  return line();
}
