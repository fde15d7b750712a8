import { memoized } from '../../../engine/memo';
import type { Point } from './geometry';

/** The character typed, or a name such as `up`, `enter`, `escape`, `pagedown`, `wheelup`, `ctrl-c` or `unknown`. */
export type Key = string;

interface Paste {
  pasted: string;
}

export type InputEvent = Key | Point | Paste;

const ESC = '\x1b';
const PASTE_START = '[200~';
const PASTE_END = '\x1b[201~';
const LONGEST_PASTE = 1000;
/** In milliseconds: how long a lone Escape waits for the rest of a sequence, and how late that may still come. */
const ESCAPE_WAIT = 40;
const STRAGGLER_WAIT = 1000;
/** Text that follows an unmarked paste within this many milliseconds is more of it. */
const PASTE_GAP = 30;

// What follows Escape: a whole sequence (an old-style mouse report, a Linux console function key, CSI, SS3, or a letter
// with Alt), and the start of one.
const WHOLE = /^(?:\[M[\s\S]{3}|\[\[[A-E]|\[\d+\$|\[(?![M[])[0-?]*[ -/]*[@-~]|O[\d;]*[@-~]|(?![[O])[ -\uffff])/;
const PARTIAL = /^(?:\[M[\s\S]{0,2}|\[\[|\[[0-?]*[ -/]*|O[\d;]*)?$/;

/** After these have been taken for keys, what would show that they began a sequence after all. */
const STRAGGLERS: Record<string, RegExp> = { [ESC]: /^(?:\[.|O[A-Za-y]$)/, [`${ESC}[`]: /^[\d<?A-Z]/ };

const TEXT = /^[\t\r\n -~\u00a0-\uffff]*/;

const BY_LETTER: Record<string, Key> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  E: '5',
  G: '5',
  F: 'end',
  H: 'home',
  Z: 'backtab',
  // The number pad in application mode.
  M: 'enter',
  n: '.',
  p: '0',
  q: '1',
  r: '2',
  s: '3',
  t: '4',
  u: '5',
  v: '6',
  w: '7',
  x: '8',
  y: '9',
};
/** Most keys of a game are these, each sent alone, and they need no parsing. */
const ARROWS = new Map([...'ABCD'].map((letter) => [`${ESC}[${letter}`, BY_LETTER[letter] as Key]));
const BY_NUMBER: Record<string, Key> = {
  1: 'home',
  3: 'delete',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
  7: 'home',
  8: 'end',
};
const CONTROLS: Record<string, Key> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
};

const decode = memoized(64, (sequence): Key | Point | null => {
  const mouse = /^\[<(\d+);(\d+);(\d+)([Mm])$/.exec(sequence);
  if (mouse) {
    const [, button, x, y, action] = mouse;
    if (button === '64' || button === '65') return button === '64' ? 'wheelup' : 'wheeldown';
    return button === '0' && action === 'M' ? { x: Number(x) - 1, y: Number(y) - 1 } : null;
  }
  if (/^(?:O[\d;]*.|\[[\d;]*[A-Z])$/.test(sequence)) return BY_LETTER[sequence.slice(-1)] ?? 'unknown';
  return BY_NUMBER[/^\[(\d+)[\d;]*~$/.exec(sequence)?.[1] ?? ''] ?? 'unknown';
});

const keyOf = (character: string): Key =>
  CONTROLS[character] ?? (character < ' ' ? `ctrl-${String.fromCharCode(character.charCodeAt(0) + 96)}` : character);

/** Turns what a terminal sends into keys, clicks and pastes. No part of a sequence or of a paste becomes a key. */
export class Keyboard {
  /** The start of a sequence whose end hasn't come. */
  private pending = '';
  /** What was last delivered as keys, but might be the start of a slow sequence. */
  private maybePrefix = '';
  /** The text so far of a paste that the terminal has marked. */
  private paste: string | null = null;
  private isAfterUnmarkedPaste = false;
  private lastRead = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly deliver: (inputs: InputEvent[]) => void) {}

  read(chunk: string): void {
    const gap = Date.now() - this.lastRead;
    this.lastRead += gap;
    const isIdle = !this.pending && !this.maybePrefix && this.paste === null && !this.isAfterUnmarkedPaste;
    const arrow = isIdle && ARROWS.get(chunk);
    if (arrow) this.deliver([arrow]);
    else this.parse(chunk, gap);
  }

  private parse(chunk: string, gap: number): void {
    clearTimeout(this.timer);
    // Whatever was cut off for good must not swallow the keys that follow.
    if (gap > STRAGGLER_WAIT) [this.pending, this.maybePrefix, this.paste] = ['', '', null];
    const start = STRAGGLERS[this.maybePrefix]?.test(chunk) ? this.maybePrefix : this.pending;
    const text = start + chunk.replaceAll('\r\n', '\r');
    this.maybePrefix = this.maybePrefix === ESC && chunk === '[' ? `${ESC}[` : '';

    this.isAfterUnmarkedPaste &&= gap < PASTE_GAP;
    const inputs = this.split(text);
    if (this.pending === ESC && this.paste === null) this.timer = setTimeout(() => this.escape(), ESCAPE_WAIT);
    if (inputs.length > 0) this.deliver(inputs);
  }

  /** Leaves in `pending` whatever isn't whole yet. */
  private split(text: string): InputEvent[] {
    const inputs: InputEvent[] = [];
    let rest = text;
    while (rest !== '') {
      const [input, length] = this.paste === null ? this.nextKey(rest) : this.nextPasted(rest);
      if (length === 0) break;
      if (input !== null) inputs.push(input);
      rest = rest.slice(length);
    }
    this.pending = rest;
    return inputs;
  }

  private nextKey(text: string): [input: InputEvent | null, length: number] {
    if (text.startsWith(ESC)) return this.nextSequence(text.slice(1));
    // Some terminals don't mark a paste. But no hand presses two different keys in the same instant.
    const burst = TEXT.exec(text)?.[0] ?? '';
    this.isAfterUnmarkedPaste = new Set(burst).size > (this.isAfterUnmarkedPaste ? 0 : 1);
    if (this.isAfterUnmarkedPaste) return [{ pasted: burst.slice(0, LONGEST_PASTE) }, burst.length];
    const [character = ''] = text;
    return [keyOf(character), character.length];
  }

  /** Takes what follows an Escape, and counts that in the length. */
  private nextSequence(tail: string): [input: InputEvent | null, length: number] {
    this.isAfterUnmarkedPaste = false;
    const sequence = WHOLE.exec(tail)?.[0];
    if (sequence === PASTE_START) this.paste = '';
    if (sequence !== undefined) return [sequence === PASTE_START ? null : decode(sequence), 1 + sequence.length];
    if (PARTIAL.test(tail)) return [null, 0];
    // Neither whole nor growing: Escape by itself, or a sequence cut off by a control code.
    const broken = /^(?:[[O][ -?]*)?/.exec(tail)?.[0] ?? '';
    return [broken ? null : 'escape', 1 + broken.length];
  }

  private nextPasted(text: string): [input: InputEvent | null, length: number] {
    const end = text.indexOf(PASTE_END);
    // The last few characters wait, in case they are the start of the end mark.
    const length = end < 0 ? Math.max(0, text.length - PASTE_END.length) : end;
    const pasted = (this.paste + text.slice(0, length)).slice(0, LONGEST_PASTE);
    this.paste = end < 0 ? pasted : null;
    return end < 0 ? [null, length] : [{ pasted }, end + PASTE_END.length];
  }

  private escape(): void {
    [this.pending, this.maybePrefix] = ['', ESC];
    this.deliver(['escape']);
  }
}
