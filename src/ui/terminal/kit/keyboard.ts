import type { Point } from './canvas';

/** The character typed, or a name such as `up`, `enter`, `escape`, `pagedown`, `wheelup`, `ctrl-c` or `unknown`. */
export type Key = string;

const ESC = '\x1b';
/** How long a lone Escape waits to see whether it begins a sequence, and how late the rest may still come. */
const ESCAPE_WAIT = 40;
const STRAGGLER_WAIT = 1000;

// What follows Escape: a whole sequence (an old-style mouse report, a Linux console function key, CSI, SS3, or a letter
// with Alt), and the start of one.
const WHOLE = /^(?:\[M[\s\S]{3}|\[\[[A-E]|\[\d+\$|\[(?![M[])[0-?]*[ -/]*[@-~]|O[\d;]*[@-~]|(?![[O])[ -\uffff])/;
const PARTIAL = /^(?:\[M[\s\S]{0,2}|\[\[|\[[0-?]*[ -/]*|O[\d;]*)?$/;

const BY_LETTER: Record<string, Key> = {
  ...{ A: 'up', B: 'down', C: 'right', D: 'left', E: '5', G: '5', F: 'end', H: 'home', Z: 'backtab' },
  // The number pad in application mode.
  ...{ M: 'enter', n: '.', p: '0', q: '1', r: '2', s: '3', t: '4', u: '5', v: '6', w: '7', x: '8', y: '9' },
};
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

function decode(sequence: string): Key | Point | null {
  const mouse = /^\[<(\d+);(\d+);(\d+)([Mm])$/.exec(sequence);
  if (mouse) {
    const [, button, x, y, action] = mouse;
    if (button === '64' || button === '65') return button === '64' ? 'wheelup' : 'wheeldown';
    return button === '0' && action === 'M' ? { x: Number(x) - 1, y: Number(y) - 1 } : null;
  }
  if (/^(?:O[\d;]*.|\[[\d;]*[A-Z])$/.test(sequence)) return BY_LETTER[sequence.slice(-1)] ?? 'unknown';
  return BY_NUMBER[/^\[(\d+)[\d;]*~$/.exec(sequence)?.[1] ?? ''] ?? 'unknown';
}

const keyOf = (character: string): Key =>
  CONTROLS[character] ?? (character < ' ' ? `ctrl-${String.fromCharCode(character.charCodeAt(0) + 96)}` : character);

/** Turns what a terminal sends into keys and clicks. However a sequence is split, no part of it becomes a letter. */
export class Keyboard {
  private pending = '';
  private timer: NodeJS.Timeout | undefined;
  private escapedAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly deliver: (inputs: (Key | Point)[]) => void) {}

  read(text: string): void {
    clearTimeout(this.timer);
    const straggles = /^[[O]/.test(text) && Date.now() - this.escapedAt < STRAGGLER_WAIT;
    this.escapedAt = Number.NEGATIVE_INFINITY;
    let rest = (straggles ? ESC : this.pending) + text.replaceAll('\r\n', '\r');
    const inputs: (Key | Point)[] = [];
    while (rest !== '') {
      if (!rest.startsWith(ESC)) {
        const [character = ''] = rest;
        inputs.push(keyOf(character));
        rest = rest.slice(character.length);
        continue;
      }
      const tail = rest.slice(1);
      const sequence = WHOLE.exec(tail)?.[0];
      if (sequence === undefined && PARTIAL.test(tail)) break;
      // Neither whole nor growing: Escape by itself, or a sequence cut off by a control code.
      const broken = /^(?:[[O][ -?]*)?/.exec(tail)?.[0] ?? '';
      const input = sequence === undefined ? (broken ? null : 'escape') : decode(sequence);
      if (input !== null) inputs.push(input);
      rest = tail.slice((sequence ?? broken).length);
    }
    this.pending = rest;
    if (rest === ESC) this.timer = setTimeout(() => this.escape(), ESCAPE_WAIT);
    if (inputs.length > 0) this.deliver(inputs);
  }

  private escape(): void {
    this.pending = '';
    this.escapedAt = Date.now();
    this.deliver(['escape']);
  }
}
