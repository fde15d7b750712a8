// The parts of blessed and blessed-contrib that are imported one by one. Their indexes load every widget there is.

declare module 'blessed/lib/widgets/screen.js' {
  export default class Screen {
    constructor(options: object);
    lines: (import('./canvas').Cell[] & { dirty: boolean })[];
    program: { cup(y: number, x: number): void; showCursor(): void; hideCursor(): void; flush(): void };
    draw(top: number, bottom: number): void;
    destroy(): void;
  }
}

declare module 'blessed/lib/tput.js' {
  const Tput: { prototype: { readTerminfo(): object } };
  export default Tput;
}

declare module 'blessed/lib/unicode.js' {
  export function charWidth(text: string): number;
}

declare module 'blessed-contrib/lib/widget/charts/line.js' {
  export default class LineChart {
    constructor(options: object);
    screen: { append(widget: LineChart): void };
    /** A byte of Braille dots and a colour's code for each cell; `width` is in dots. */
    ctx: { _canvas: { content: Uint8Array; colors: (string | undefined)[]; width: number } };
    setData(series: object[]): void;
    detach(): void;
  }
}
