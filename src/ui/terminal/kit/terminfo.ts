import Tput from 'blessed/lib/tput.js';

/**
 * blessed can't read today's terminfo files, and compiles some 200 capabilities at every launch. These few are all that
 * it needs, and every terminal since the VT220 shares them. Leaving out the rest also keeps it from switching the
 * keypad's mode and from drawing lines in the alternate character set.
 */
export function useCommonTerminfo(): void {
  Tput.prototype.readTerminfo = (): object => ({
    name: 'ansi',
    names: ['ansi'],
    bools: {},
    numbers: { max_colors: 256 },
    strings: {
      clear_screen: '\x1b[m\x1b[H\x1b[2J',
      cursor_address: '\x1b[%i%p1%d;%p2%dH',
      cursor_invisible: '\x1b[?25l',
      cursor_normal: '\x1b[?25h',
      enter_ca_mode: '\x1b[?1049h',
      exit_ca_mode: '\x1b[?1049l',
    },
  });
}
