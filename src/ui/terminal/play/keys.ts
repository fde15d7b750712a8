import { capitalise } from '../../../engine/words';
import { ACTIONS, type Action, type Bindings } from '../../../storage/key-bindings';
import type { Key } from '../kit/keyboard';

const SIGNS: Record<Key, string> = { up: '↑', down: '↓', left: '←', right: '→', ' ': 'Space' };

export const actionOf = (keys: Bindings, key: Key): Action | undefined =>
  ACTIONS.find((action) => keys[action].includes(key.toLowerCase()));

export const keyName = (key: Key): string => SIGNS[key] ?? capitalise(key);

/** How an action's key is written on the screen. */
export const labelOf = (keys: Bindings, action: Action): string => keyName(keys[action][0] ?? '');

export const isStep = (action: Action | undefined): boolean => action?.startsWith('step-') ?? false;

const BY_WORDS = new Map<string, Action>([
  ...ACTIONS.flatMap((action) => [action, action.replace('-', ' ')].map((words) => [words, action] as const)),
  ['eat', 'provisions'],
  ['drink', 'provisions'],
]);

/** The action whose key sends a command. Commands that share a first word share a key, but for the directions. */
export const actionFor = (command: string): Action | undefined =>
  BY_WORDS.get(command) ?? BY_WORDS.get(command.replace(/ .*/, ''));

/** The command that an action sends when it has nothing to choose from. */
export const bareCommand = (action: Action): string => (action === 'provisions' ? 'eat' : action.replace('-', ' '));

/** Fills in the keys of a text that names them as {verb}. */
export function withKeys(keys: Bindings, text: string): string {
  return text.replace(/\{([a-z -]+)\}/g, (whole, verb: string) => {
    const action = actionFor(verb);
    if (action) return action === 'wait' && keys.wait.includes(' ') ? 'Space' : labelOf(keys, action);
    const family = ACTIONS.filter((each) => each.startsWith(`${verb}-`));
    return (
      family.map((each) => labelOf(keys, each)).join(' ') || (/^(yes|no)$/.test(verb) ? keyName(verb.charAt(0)) : whole)
    );
  });
}
