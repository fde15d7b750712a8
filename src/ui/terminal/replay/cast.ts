import type { Recording } from '../../../engine/run/recording';
import { heading } from '../../share';
import { Canvas } from '../kit/canvas';
import { Display } from '../kit/display';
import { COLUMNS, type Paint, ROWS, type Stage } from '../kit/terminal';
import { themeNamed } from '../kit/theme';
import { Projector } from './projector';
import { roll } from './viewer';

const LAST_FRAME = 4000;

/** Plays a recording as the viewer would, to a screen that writes asciicast lines and a clock that never waits. */
export async function cast(recording: Recording, from: number, writeLine: (line: string) => void): Promise<void> {
  let clock = 0;
  const write = (text: string): void => writeLine(JSON.stringify([Math.round(clock) / 1000, 'o', text]));
  writeLine(JSON.stringify({ version: 2, width: COLUMNS, height: ROWS, title: heading(recording.setup) }));

  // A cast is for other people's terminals, so this one's settings and limits don't apply.
  const theme = themeNamed(process.env.NO_COLOR ? 'no-colour' : 'dark');
  const display = new Display(false, { columns: COLUMNS, rows: ROWS, write });
  const stage: Stage = {
    settings: { animation: true },
    async pause(paint: Paint, milliseconds = 0): Promise<boolean> {
      const canvas = new Canvas(display.cells, theme, false);
      paint(canvas);
      display.show(canvas.cursor);
      clock += milliseconds;
      return true;
    },
  };

  const projector = new Projector(recording, null);
  projector.seek(from);
  projector.isPlaying = from < recording.length;
  await roll(stage, projector);
  await stage.pause(projector.paint, LAST_FRAME);
  display.close();
}
