import Program from 'blessed/lib/program.js';

/** All that blessed asks of a terminal here. Every terminal since the VT220 shares these. */
const CAPABILITIES: Record<string, (...numbers: number[]) => string> = {
  clear: () => '\x1b[m\x1b[H\x1b[2J',
  cup: (row = 0, column = 0) => `\x1b[${row + 1};${column + 1}H`,
  civis: () => '\x1b[?25l',
  cnorm: () => '\x1b[?25h',
  smcup: () => '\x1b[?1049h',
  rmcup: () => '\x1b[?1049l',
  // The saved cursor, the keypad's mode and the scrolling region are left as they are.
  sc: () => '',
  rc: () => '',
  keypad_xmit: () => '',
  keypad_local: () => '',
  csr: () => '',
};

/** blessed can't read today's terminfo files, and would compile some 200 capabilities at every launch. */
export function useCommonTerminfo(): void {
  Program.prototype.setupTput = function (this: Program): void {
    this.tput = { ...CAPABILITIES, colors: 256, unicode: true, features: {}, bools: {}, numbers: {}, strings: {} };
    this.put = {};
    for (const [name, codeOf] of Object.entries(CAPABILITIES)) {
      this.put[name] = (...numbers: number[]): void => this.write(codeOf(...numbers));
    }
  };
}
