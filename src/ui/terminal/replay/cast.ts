import type { Recording } from '../../../engine/run/recording';
import { heading } from '../../run-words';
import { Display } from '../kit/display';
import { SMALLEST } from '../kit/geometry';
import type { Layer } from '../kit/layer';
import type { Animator } from '../kit/terminal';
import { Theme } from '../kit/theme';
import { Playback } from './playback';
import { playOnward } from './viewer';

const LAST_FRAME = 4000;

/** Plays a recording as the viewer would, to a screen that writes asciicast lines and a clock that never waits. */
export async function cast(recording: Recording, from: number, writeLine: (line: string) => void): Promise<void> {
  let clock = 0;
  let frame = '';
  const write = (text: string): void => {
    frame += text;
  };
  const endFrame = (): void => {
    if (frame) writeLine(JSON.stringify([Math.round(clock) / 1000, 'o', frame]));
    frame = '';
  };
  writeLine(JSON.stringify({ version: 2, ...SMALLEST, title: heading(recording.setup) }));

  // A cast is for other people's terminals, so this one's settings and limits don't apply.
  const theme = new Theme(process.env.NO_COLOR ? 'no-colour' : 'dark', false);
  const display = new Display({ columns: SMALLEST.width, rows: SMALLEST.height, write }, theme, false);
  const animator: Animator = {
    settings: { animation: true },
    async pause(layer: Layer, milliseconds = 0): Promise<boolean> {
      display.show(layer);
      endFrame();
      clock += milliseconds;
      return true;
    },
  };

  const playback = new Playback(display, recording, null);
  playback.seek(from);
  playback.isPlaying = from < recording.length;
  await playOnward(animator, playback);
  await animator.pause(playback.layer.showing(), LAST_FRAME);
  display.screen.destroy();
  endFrame();
}
