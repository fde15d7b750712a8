import { type Control, controlFor } from '../../engine/controls';
import type { GameId } from '../../engine/game';
import { DIRECTIONS, type Direction } from '../../engine/grid';
import { memoized } from '../../engine/memo';
import { capitalise } from '../../engine/words';
import { answerKeys, boundControls, type ChosenKeys } from '../../storage/key-bindings';
import type { Key } from './kit/keyboard';

const SIGNS: Record<Key, string> = { up: '↑', down: '↓', left: '←', right: '→', ' ': 'Space' };

const WAYS = new Map<string | undefined, Direction>(DIRECTIONS.map((way) => [`step-${way}`, way]));

const keyName = (key: Key): string => SIGNS[key] ?? capitalise(key);

/** The way that an action steps, if it is a step. */
export const wayOf = (action: string | undefined): Direction | undefined => WAYS.get(action);

const layoutWarning = (key: Key): string | undefined =>
  /^(?!\p{Script=Latin})\p{L}$/u.test(key)
    ? `${keyName(key)} is from another keyboard layout. Switch to a Latin one, or set your own keys in settings.toml.`
    : undefined;

/** Which key does what. An action is a control's name. */
export class Keymap {
  private readonly answers: ReturnType<typeof answerKeys>;
  // These are asked several times at every move.
  private readonly actionsByKey = memoized(
    256,
    (key) => this.controls.find(({ keys }) => keys.includes(key.toLowerCase()))?.name,
  );
  private readonly actionsByCommand = memoized(256, (command) => controlFor(this.controls, command)?.name);

  constructor(
    readonly controls: readonly Control[],
    chosen: ChosenKeys,
  ) {
    this.answers = answerKeys(chosen);
  }

  static of(game: GameId, chosen: ChosenKeys): Keymap {
    return new Keymap(boundControls(game, chosen), chosen);
  }

  control(action: string): Control | undefined {
    return this.controls.find(({ name }) => name === action);
  }

  actionOf(key: Key): string | undefined {
    return this.actionsByKey(key);
  }

  /** The action whose key sends a command. */
  actionFor(command: string): string | undefined {
    return this.actionsByCommand(command);
  }

  answerOf(key: Key): 'yes' | 'no' | undefined {
    return (['yes', 'no'] as const).find((answer) => this.answers[answer].includes(key.toLowerCase()));
  }

  /** The first key of an action or an answer. */
  key(action: string): Key {
    return (action === 'yes' || action === 'no' ? this.answers[action] : this.control(action)?.keys)?.[0] ?? '';
  }

  /** How that key is written on the screen. */
  label(action: string): string {
    return keyName(this.key(action));
  }

  /** For the help: keys and what they do. Controls with the same words share a line. */
  summary(): [keys: string, does: string][] {
    return [...new Set(this.controls.map(({ help }) => help))].map((does) => [
      this.controls.flatMap(({ name, help }) => (help === does ? this.label(name) : [])).join(' '),
      does,
    ]);
  }

  /** Fills in the keys of a text that names them as {action}, {command}, or {step} for all four. */
  filledIn(text: string): string {
    return text.replace(/\{([a-z -]+)\}/g, (whole, word: string) => {
      const action = this.actionFor(word) ?? word;
      if (this.control(action)?.keys.includes(' ')) return keyName(' ');
      const family = this.controls.filter(({ name }) => name.startsWith(`${word}-`));
      return this.label(action) || family.map(({ name }) => this.label(name)).join(' ') || whole;
    });
  }

  /** What to say to a key that is bound to nothing. */
  whyIdle(key: Key): string {
    if (key === 'paste') return 'Pasted text is ignored here.';
    const name = key === 'unknown' ? 'That key' : keyName(key);
    return layoutWarning(key) ?? `${name} does nothing. ${this.label('help')} lists the keys.`;
  }

  whyNoAnswer(key: Key): string {
    return layoutWarning(key) ?? `Answer ${this.label('yes')} for yes or ${this.label('no')} for no.`;
  }
}
