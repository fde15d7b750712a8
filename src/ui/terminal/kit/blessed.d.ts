// The parts of blessed and blessed-contrib that are imported one by one. Their indexes load every widget there is.

declare module 'blessed/lib/widgets/screen.js' {
  import type Box from 'blessed/lib/widgets/box.js';

  export default class Screen {
    constructor(options: object);
    readonly height: number;
    readonly program: { flush(): void };
    append(element: Box): void;
    /** Renders every element, and draws. */
    render(): void;
    /** Sends the cells of these rows that have changed. */
    draw(top: number, bottom: number): void;
    enter(): void;
    leave(): void;
    destroy(): void;
  }
}

declare module 'blessed/lib/widgets/box.js' {
  export default class Box {
    constructor(options: object);
    position: object;
    hidden: boolean;
    /** In the order in which they are rendered. */
    readonly children: readonly Box[];
    readonly aleft: number;
    readonly atop: number;
    readonly width: number;
    readonly height: number;
    /** The first row in sight of one that scrolls. */
    readonly childBase: number;
    append(child: Box): void;
    detach(): void;
    setBack(): void;
    setContent(content: string, leavesCells?: boolean): void;
    setLabel(text: string): void;
    scroll(rows: number): void;
    render(): void;
    emit(event: 'attach'): void;
  }
}

declare module 'blessed/lib/widgets/list.js' {
  import Box from 'blessed/lib/widgets/box.js';

  export default class List extends Box {
    setItems(items: string[]): void;
    setItem(index: number, content: string): void;
    select(index: number): void;
  }
}

declare module 'blessed/lib/program.js' {
  export default class Program {
    /** What the terminal can do, and a function that sends each of its codes. */
    tput: object;
    put: Record<string, (...numbers: number[]) => void>;
    setupTput(): void;
    write(text: string): void;
  }
}

declare module 'blessed-contrib/lib/widget/charts/line.js' {
  import Box from 'blessed/lib/widgets/box.js';

  export default class LineChart extends Box {
    /** In Braille dots. Each kind of chart sets it in `calcSize`. */
    protected canvasSize: { width: number; height: number };
    protected calcSize(): void;
  }
}
